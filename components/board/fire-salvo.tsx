import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";

type FireSalvoProps = { aimed: number; size: number; isBusy?: boolean; onFire(): void };

export function FireSalvo({ aimed, size, isBusy, onFire }: FireSalvoProps): ReactNode {
  const t = useWords();
  const isFull = aimed === size;
  return (
    <Button
      className={clsx("shrink-0 tabular-nums", isFull ? "bg-ink! text-paper" : "text-ink opacity-100!")}
      aria-disabled={!isFull || isBusy}
      onClick={onFire}
    >
      {t("board.fireSalvo", { aimed, size })}
    </Button>
  );
}
