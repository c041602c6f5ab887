"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import { useServerNow } from "@/app/_shell/server-now";
import type { Seat } from "@/engine/rules/seat";
import type { MatchState } from "./use-match";
import { answersFor } from "./words";

type TypingBoxProps = {
  live: MatchState;
  you: Seat;
  label: string;
  example: string;
  /** Gets what was typed, and the usual answer if it is a question. Returns what to say, if anything. */
  onCommand(text: string, answer: string | undefined): string | undefined;
};

/** Playing by typing, for those who cannot see the board or would rather not leave the keys. */
export function TypingBox({ live, you, label, example, onCommand }: TypingBoxProps): ReactNode {
  const [text, setText] = useState("");
  const [answer, setAnswer] = useState({ text: "", count: 0, index: 0 });
  const now = useServerNow();
  const index = live.view.shots.length;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = text.trim().toLowerCase();
    if (!typed) return;
    const answered = onCommand(typed, answersFor(live.view, you, live.isDisconnected ? null : now).get(typed));
    setAnswer({ text: answered ?? "", count: answer.count + 1, index });
    setText("");
  }

  return (
    <form onSubmit={submit} className="relative min-w-0 grow basis-32">
      <input
        data-commands
        aria-label={`${label}. Or ask: hits, ships, clock, last`}
        placeholder={example}
        className="text-box sm:text-sm"
        value={text}
        maxLength={60}
        autoCapitalize="none"
        autoComplete="off"
        enterKeyHint="send"
        spellCheck={false}
        onChange={(event) => setText(event.target.value)}
        onBlur={() => setAnswer({ ...answer, text: "" })}
      />
      <div role="status" className="absolute inset-x-0 bottom-full z-10 mb-1">
        {/* The key has the same answer read out again. */}
        {answer.text && answer.index === index && (
          <p key={answer.count} className="card border-edge px-3 py-2 text-sm shadow-lg">
            {answer.text}
          </p>
        )}
      </div>
    </form>
  );
}
