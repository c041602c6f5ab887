"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { serverNow } from "@/app/_api/server-clock";
import { TypingBox } from "@/components/board/typing-box";
import type { Seat } from "@/engine/rules/seat";
import type { MatchState } from "./use-match";
import { answersFor } from "./words";

type MatchBoxProps = {
  live: MatchState;
  you: Seat;
  label: string;
  example: string;
  /** Gets what was typed, and the usual answer if it is a question. Returns what to say, if anything. */
  onCommand(text: string, answer: string | undefined): string | undefined;
};

/** The typing box of a match, which also answers questions about it. */
export function MatchBox({ live: { view, isDisconnected }, you, onCommand, ...box }: MatchBoxProps): ReactNode {
  const t = useWords();
  return (
    <TypingBox
      {...box}
      floatKey={view.shots.length}
      onCommand={(typed) => onCommand(typed, answersFor(t, view, you, isDisconnected ? null : serverNow()).get(typed))}
    />
  );
}
