import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";
import type { KeyShot } from "@/engine/review/key-shots";

type WalkBarProps = {
  keyShots: readonly KeyShot[];
  step: number;
  /** Of the shot at `step`. */
  title: string;
  /** Called with `undefined` past the first or last key shot. */
  onWalk(to: KeyShot | undefined): void;
};

export function WalkBar({ keyShots, step, title, onWalk }: WalkBarProps): ReactNode {
  const t = useWords();
  const isLast = step === keyShots.length - 1;
  return (
    <div className="mx-auto flex w-full max-w-md items-center gap-2 max-[19rem]:flex-wrap">
      <Button icon={ChevronLeft} aria-label={t("reviews.back")} onClick={() => onWalk(keyShots[step - 1])} />
      <p role="status" className="min-w-0 grow basis-24 text-center text-xs text-muted">
        <span className="block truncate text-sm font-semibold text-ink">{title}</span>
        {t("reviews.numberOfCount", { number: step + 1, count: keyShots.length })}
        {" · "}
        {t("reviews.shotNumberInline", { number: (keyShots[step]?.index ?? 0) + 1 })}
      </p>
      <Button autoFocus tone="main" className="min-w-18" onClick={() => onWalk(keyShots[step + 1])}>
        {isLast ? t("reviews.done") : t("reviews.next")}
      </Button>
    </div>
  );
}
