import type { ReactNode } from "react";
import { describeScene } from "@/components/board/scene";
import { TypingBox } from "@/components/board/typing-box";
import { parseCell } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";
import type { Aim } from "./use-aim";

export function CellBox({ position, aim }: { position: Position; aim: Aim }): ReactNode {
  function run(typed: string): string | undefined {
    if (typed === "board") return describeScene(position);
    const cell = parseCell(typed);
    if (!cell.ok) return cell.message;
    aim.controls.onPress(cell.value, "keyboard");
  }
  return <TypingBox label="Type a cell to fire at. Or ask: board" example="Type a cell: B4" onCommand={run} />;
}
