import type { ReactNode } from "react";
import { useWords } from "#words";
import { lastingText, reasonsIn } from "@/components/review/finding-words";
import { Button } from "@/components/ui/button";
import { huntsInATrial, usualShots } from "@/engine/review/findings";
import type { RuleSet } from "@/engine/rules/rule-set";
import type { Trial } from "./use-trial";

/** A bar for each hunt, as tall as it was long. The line is what a random fleet takes. */
function HuntBars({ rules, hunts }: { rules: RuleSet; hunts: Trial["hunts"] }): ReactNode {
  const lengths = hunts.map(({ length }) => length);
  const usual = usualShots(rules);
  const tallest = usual === null ? rules.size ** 2 : 1.6 * usual;
  return (
    <svg
      viewBox={`0 0 ${huntsInATrial} ${tallest}`}
      preserveAspectRatio="none"
      aria-hidden="true"
      className="h-8 w-full"
    >
      <path
        d={lengths.map((length, hunt) => `M${hunt + 0.1} ${tallest}v${-length}h.8v${length}z`).join("")}
        className="fill-splash"
      />
      {usual !== null && (
        <path
          d={`M0 ${tallest - usual}H${huntsInATrial}`}
          vectorEffect="non-scaling-stroke"
          className="stroke-ink"
          strokeDasharray="3 3"
        />
      )}
    </svg>
  );
}

type TrialReportProps = { rules: RuleSet; trial: Trial; children?: ReactNode };

/** How long a fleet lasts, and why. `children` stand between the two. */
export function TrialReport({ rules, trial: { hunts, findings, retry }, children }: TrialReportProps): ReactNode {
  const t = useWords();
  const lengths = hunts.map(({ length }) => length);
  return (
    <div className="grid grid-cols-1 gap-1.5 text-sm">
      <p role="status" className="font-semibold empty:sr-only">
        {findings && t.text(lastingText(rules, findings))}
        {retry && t("trials.failed")}
      </p>
      {retry && <Button onClick={retry}>{t("trials.tryAgain")}</Button>}
      {!findings && !retry && (
        <p className="text-muted tabular-nums">{t("trials.hunting", { done: hunts.length, count: huntsInATrial })}</p>
      )}
      {children}
      <HuntBars rules={rules} hunts={hunts} />
      {findings && (
        <>
          <p className="-mt-1 text-xs text-muted">
            {t("trials.shortestToLongest", {
              count: hunts.length,
              least: Math.min(...lengths),
              most: Math.max(...lengths),
            })}
          </p>
          {reasonsIn(findings).map((reason) => (
            <p key={reason.key}>{t.text(reason)}</p>
          ))}
        </>
      )}
    </div>
  );
}
