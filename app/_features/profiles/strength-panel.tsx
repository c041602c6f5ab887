import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { LineChart } from "@/components/charts/line-chart";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { counted, listed, signed } from "@/components/ui/words";
import { leastCostOfAdvice } from "@/engine/review/advice";
import { ruleSets } from "@/engine/rules/rule-set";
import { sum } from "@/engine/statistics";
import type { HuntPhase } from "@/engine/training/phases";
import type { Theme } from "@/engine/training/themes";
import type { Strength } from "@/server/site/api-types";
import { DateSpan } from "./date-span";

const phaseLooks: Record<HuntPhase, { title: string; weakness: string; theme: Theme }> = {
  searching: { title: "Searching", weakness: "Searching costs you most.", theme: "gap" },
  finishing: { title: "Finishing a ship", weakness: "Finishing a ship costs you most.", theme: "finishing" },
  last: { title: "The last ship", weakness: "Finding the last ship costs you most.", theme: "last" },
};

type Reader = { username: string; isOwn: boolean };

export function StrengthPanel({
  rules,
  par,
  shots,
  matches,
  phases,
  history,
  username,
  isOwn,
}: Strength & Reader): ReactNode {
  const [first, last] = [history[0], history.at(-1)];
  // The headline is the sum of what is shown, so that the figures add up.
  const costs = phases.map(({ phase, cost }) => ({ phase, cost: Math.round(cost * 10) / 10 }));
  const total = (par + sum(costs.map(({ cost }) => cost))).toFixed(1);
  const most = Math.max(...costs.map(({ cost }) => cost));
  const weakest = most >= leastCostOfAdvice ? costs.find(({ cost }) => cost === most) : undefined;
  return (
    <Panel
      title="Strength"
      aside={`${listed(rules.map((name) => ruleSets[name].title))} · ${counted(matches, "reviewed match", "reviewed matches")}`}
    >
      <p className="wrap-anywhere text-lg leading-snug">
        {isOwn
          ? `With average luck you sink a fleet in ${total} shots; the solver needs ${par.toFixed(1)}.`
          : `With average luck ${username} sinks a fleet in ${total} shots; the solver needs ${par.toFixed(1)}.`}
      </p>
      <p className="mt-3 text-xs text-muted">Where the extra shots go</p>
      <dl className="mt-1 grid grid-cols-3 gap-3 tabular-nums max-[19rem]:grid-cols-1">
        {costs.map(({ phase, cost }) => (
          <div key={phase} className="grid grid-cols-1 content-between">
            <dt className="text-xs font-semibold text-muted sm:text-sm">{phaseLooks[phase].title}</dt>
            <dd>
              <span className="text-2xl font-semibold">{signed(cost, 1)}</span>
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
          {phaseLooks[weakest.phase].weakness}{" "}
          <Link href={withQuery("/puzzles", { theme: phaseLooks[weakest.phase].theme })} className="link font-semibold">
            Practise it with puzzles
          </Link>
        </p>
      )}
      {first && last && history.length > 1 && (
        <>
          <p className="mt-4 text-xs text-muted">The same, match by match. Lower is better.</p>
          <div className="mt-3 mr-1 ml-10 h-28">
            <LineChart
              label={`Shots with average luck in each of the last ${history.length} reviewed matches, from ${first.shots.toFixed(1)} to ${last.shots.toFixed(1)}`}
              values={history.map((match) => match.shots)}
              range={[par, Math.max(par + 3, ...history.map((match) => match.shots))]}
              marked={history.length - 1}
            />
          </div>
          <DateSpan from={first.at} to={last.at} />
        </>
      )}
    </Panel>
  );
}

export function OutdatedNote({ matches }: { matches: number }): ReactNode {
  return (
    <p className="text-sm text-muted">
      {`Strength leaves out ${counted(matches, "recent match", "recent matches")} until a new review is made. Look again in a minute.`}
    </p>
  );
}
