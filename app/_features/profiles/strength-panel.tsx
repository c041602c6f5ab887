import type { ReactNode } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { LessonLink } from "@/app/_features/lessons/lesson-link";
import { LineChart } from "@/components/charts/line-chart";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { lessonForPhase } from "@/engine/lessons/names";
import { leastCostOfAdvice } from "@/engine/review/advice";
import { rulesTitle } from "@/engine/rules/names";
import { usualRules } from "@/engine/rules/rule-set";
import { sum } from "@/engine/statistics";
import type { HuntPhase } from "@/engine/training/phases";
import type { Theme } from "@/engine/training/themes";
import type { Strength } from "@/server/site/api-types";
import type { Message } from "@/words/message";
import { message } from "@/words/message";
import { fixed, signed } from "@/words/numbers";
import { DateSpan } from "./date-span";

const phaseLooks: Record<HuntPhase, { title: Message; weakness: Message; theme: Theme }> = {
  searching: {
    title: message("profiles.searching"),
    weakness: message("profiles.searchingCostsYouMost"),
    theme: "gap",
  },
  finishing: {
    title: message("profiles.finishingAShip"),
    weakness: message("profiles.weakAtFinishing"),
    theme: "finishing",
  },
  last: { title: message("profiles.theLastShip"), weakness: message("profiles.weakAtLastShip"), theme: "last" },
};

type Reader = { username: string; isOwn: boolean };

export function StrengthPanel({ rules, par, shots, matches, phases, username, isOwn }: Strength & Reader): ReactNode {
  const t = useWords();
  // The headline is the sum of what is shown, so that the figures add up.
  const costs = phases.map(({ phase, cost }) => ({ phase, cost: Math.round(cost * 10) / 10 }));
  const total = fixed(t, par + sum(costs.map(({ cost }) => cost)), 1);
  const most = Math.max(...costs.map(({ cost }) => cost));
  const weakest = most >= leastCostOfAdvice ? costs.find(({ cost }) => cost === most) : undefined;
  return (
    <Panel
      title={t("profiles.strength")}
      aside={`${t.text({ list: rules.map((name) => t.text(rulesTitle(name))) })} · ${t("profiles.reviewedMatches", { matches })}`}
    >
      <p className="wrap-anywhere text-lg leading-snug">
        {isOwn
          ? t("profiles.ownStrength", { total, par: fixed(t, par, 1) })
          : t("profiles.othersStrength", { username, total, par: fixed(t, par, 1) })}
      </p>
      <p className="mt-3 text-xs text-muted">{t("profiles.extraShots")}</p>
      <dl className="mt-1 grid grid-cols-3 gap-3 tabular-nums max-[19rem]:grid-cols-1">
        {costs.map(({ phase, cost }) => (
          <div key={phase} className="grid grid-cols-1 content-between">
            <dt className="text-xs font-semibold text-muted sm:text-sm">{t.text(phaseLooks[phase].title)}</dt>
            <dd>
              <span className="text-2xl font-semibold">{signed(t, cost, 1)}</span>
              <span className="block h-1.5 rounded-full bg-raised">
                <span
                  style={{ width: `${(100 * cost) / Math.max(most, shots - par, 3)}%` }}
                  className={`block h-full rounded-full ${phase === weakest?.phase ? "bg-signal" : "bg-splash"}`}
                />
              </span>
            </dd>
          </div>
        ))}
      </dl>
      {isOwn && weakest && (
        <p className="mt-3 text-sm">
          {t.text(phaseLooks[weakest.phase].weakness)}{" "}
          {rules.includes(usualRules) && (
            <>
              <LessonLink name={lessonForPhase[weakest.phase]} />
              {" · "}
            </>
          )}
          <Link href={withQuery("/puzzles", { theme: phaseLooks[weakest.phase].theme })} className="link font-semibold">
            {t("profiles.practiseItWithPuzzles")}
          </Link>
        </p>
      )}
    </Panel>
  );
}

export function StrengthGraph({ rules, par, history }: Strength): ReactNode {
  const t = useWords();
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last || history.length < 2) return null;
  return (
    <Panel title={t("profiles.strengthByMatch")} aside={t.text({ list: rules.map(rulesTitle) })}>
      <p className="text-xs text-muted">{t("profiles.strengthHistory")}</p>
      <div className="mt-3 mr-1 ml-10 h-28">
        <LineChart
          label={t("profiles.strengthChart", {
            count: history.length,
            from: fixed(t, first.shots, 1),
            to: fixed(t, last.shots, 1),
          })}
          values={history.map((match) => match.shots)}
          range={[par, Math.max(par + 3, ...history.map((match) => match.shots))]}
          marked={history.length - 1}
        />
      </div>
      <DateSpan from={first.at} to={last.at} />
    </Panel>
  );
}

export function OutdatedNote({ matches }: { matches: number }): ReactNode {
  const t = useWords();
  return <p className="text-sm text-muted">{t("profiles.strengthOutdated", { matches })}</p>;
}
