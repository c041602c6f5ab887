import { type ReactNode, type SubmitEvent, useState } from "react";
import { describeScene } from "@/components/board/scene";
import { parseCell } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";
import type { Aim } from "./use-aim";

/** Firing by typing, for those who cannot see the board or would rather not leave the keys. */
export function CellBox({ position, aim }: { position: Position; aim: Aim }): ReactNode {
  const [text, setText] = useState("");
  const [answer, setAnswer] = useState("");

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const cell = parseCell(text);
    if (cell.ok) aim.controls.onPress(cell.value, "keyboard");
    setAnswer(cell.ok ? "" : text.trim().toLowerCase() === "board" ? describeScene(position) : cell.message);
    setText("");
  }

  return (
    <form onSubmit={submit}>
      <input
        data-commands
        aria-label="Type a cell to fire at. Or ask: board"
        placeholder="Type a cell: B4"
        className="text-box sm:text-sm"
        value={text}
        maxLength={20}
        autoCapitalize="none"
        autoComplete="off"
        enterKeyHint="send"
        spellCheck={false}
        onChange={(event) => setText(event.target.value)}
      />
      <p role="status" className="text-sm not-empty:mt-1">
        {answer}
      </p>
    </form>
  );
}
