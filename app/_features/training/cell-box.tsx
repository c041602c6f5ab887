import type { ReactNode } from "react";
import { useWords } from "#words";
import { describeScene } from "@/components/board/scene";
import { TypingBox } from "@/components/board/typing-box";
import { parseCell } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";
import type { Aim } from "./use-aim";

export function CellBox({ position, aim }: { position: Position; aim: Aim }): ReactNode {
  const t = useWords();
  function run(typed: string): string | undefined {
    if (typed === "board") return describeScene(t, position);
    const cell = parseCell(typed, position.rules.size);
    if (!cell.ok) return t.text(cell.message);
    aim.controls.onPress(cell.value, "keyboard");
  }
  return <TypingBox label={t("training.boxLabel")} example={t("training.typeACellB")} onCommand={run} />;
}
