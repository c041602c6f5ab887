import clsx from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { type Level, levelNames, levelTitle } from "@/engine/computer/levels";

type LevelButtonProps = { level: Level; ranked: boolean; isBusy: boolean; onPress(): void };

export function LevelButton({ level, ranked, isBusy, onPress }: LevelButtonProps): ReactNode {
  const t = useWords();
  const isUnrankable = ranked && level.rating === null;
  return (
    <button
      type="button"
      disabled={isBusy || isUnrankable}
      onClick={onPress}
      className="flex items-center gap-3 rounded-control border border-edge px-3 py-1.5 text-left transition-colors enabled:hover:border-signal enabled:hover:bg-raised disabled:opacity-50 sm:py-2.5"
    >
      <Stripes count={levelNames.indexOf(level.name) + 1} />
      <span className="min-w-0 grow">
        <span className="block font-semibold">{t.text(levelTitle(level.name))}</span>{" "}
        <span className="block text-xs text-muted sm:text-sm">
          {isUnrankable ? t("computer.unrankedOnly") : t(`level.summary.${level.name}`)}
        </span>
      </span>
      <span className="text-sm text-muted tabular-nums">{level.rating}</span>
    </button>
  );
}

/** A stripe for each step in strength, as on a sleeve. */
function Stripes({ count }: { count: number }): ReactNode {
  return (
    <span className="flex w-5 shrink-0 flex-col-reverse gap-0.5">
      {levelNames.map((name, index) => (
        <span key={name} className={clsx("h-1 rounded-full", index < count ? "bg-signal" : "bg-line")} />
      ))}
    </span>
  );
}
