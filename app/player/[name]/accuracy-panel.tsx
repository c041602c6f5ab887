import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { LineChart } from "@/components/charts/line-chart";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { counted } from "@/components/ui/words";
import type { HuntPhase } from "@/engine/training/phases";
import type { Theme } from "@/engine/training/themes";
import type { Accuracy } from "@/server/site/api-types";
import { DateSpan } from "./date-span";

const phaseLooks: Record<HuntPhase, { title: string; theme: Theme }> = {
  searching: { title: "Searching", theme: "gap" },
  finishing: { title: "Finishing a ship", theme: "finishing" },
  last: { title: "The last ship", theme: "last" },
};

export function AccuracyPanel({ history, phases, phaseMatches }: Accuracy): ReactNode {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const lowest = Math.min(...phases.map(({ accuracy }) => accuracy));
  const weakest = phases.find(({ accuracy }) => accuracy === lowest);
  return (
    <Panel
      title="Accuracy"
      aside={`By phase, in the last ${counted(phaseMatches, "reviewed match", "reviewed matches")}`}
    >
      <dl className="grid grid-cols-3 gap-3 tabular-nums max-[19rem]:grid-cols-1">
        {phases.map(({ phase, accuracy, shots }) => (
          <div key={phase} className="grid grid-cols-1 content-between">
            <dt className="text-xs font-semibold text-muted sm:text-sm">{phaseLooks[phase].title}</dt>
            <dd>
              <span className="text-2xl font-semibold">{Math.round(accuracy)}</span>
              <span className="block h-1.5 rounded-full bg-raised">
                <span
                  style={{ width: `${accuracy}%` }}
                  className={`block h-full rounded-full ${phase === weakest?.phase ? "bg-signal" : "bg-splash"}`}
                />
              </span>
              <span className="text-xs text-muted">{counted(shots, "shot")}</span>
            </dd>
          </div>
        ))}
      </dl>
      {weakest && (
        <p className="mt-2 text-sm">
          Weakest: {phaseLooks[weakest.phase].title.toLowerCase()}.{" "}
          <Link href={withQuery("/puzzles", { theme: phaseLooks[weakest.phase].theme })} className="link font-semibold">
            Practise it with puzzles
          </Link>
        </p>
      )}
      {history.length > 1 && (
        <>
          <div className="mt-5 mr-1 ml-10 h-28">
            <LineChart
              label={`Accuracy in each of the last ${history.length} reviewed matches, from ${Math.round(first.accuracy)} to ${Math.round(last.accuracy)}`}
              values={history.map(({ accuracy }) => accuracy)}
              marked={history.length - 1}
            />
          </div>
          <DateSpan from={first.at} to={last.at} />
        </>
      )}
    </Panel>
  );
}
