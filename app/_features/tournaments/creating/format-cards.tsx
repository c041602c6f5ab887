import type { ReactNode } from "react";
import { formatWords } from "@/app/_features/tournaments/words";
import { counted } from "@/components/ui/words";
import type { ClockName } from "@/engine/rules/clock";
import { type Format, mostPlayers, roundCount } from "@/engine/tournament/formats";
import type { Plan } from "@/engine/tournament/plan";
import { estimatedMinutes } from "@/engine/tournament/plan";

type FormatCardsProps = {
  plan: Plan;
  suggested: Format;
  players: number;
  clock: ClockName;
  onChange(format: Format): void;
};

const shownOrder = ["swiss", "arena", "roundRobin", "knockout"] as const;

function lengthOf(plan: Plan, players: number, clock: ClockName): string {
  const { format, rounds, minutes } = plan;
  if (players > mostPlayers[format]) return `Not for over ${mostPlayers[format]} players`;
  const size =
    format === "arena"
      ? `${counted(minutes, "minute")} of pairing`
      : counted(roundCount(format, players, rounds), "round");
  return `${size}, about ${counted(estimatedMinutes(plan, players, clock), "minute")} in all`;
}

export function FormatCards({ plan, suggested, players, clock, onChange }: FormatCardsProps): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">Format</legend>
      <div className="grid gap-2 sm:grid-cols-2">
        {shownOrder.map((format) => (
          <label
            key={format}
            className="flex cursor-pointer items-start gap-2 rounded-control border border-line p-3 text-sm hover:bg-raised has-checked:border-signal has-checked:bg-raised"
          >
            <input
              type="radio"
              name="format"
              className="mt-1 size-4 shrink-0"
              checked={plan.format === format}
              onChange={() => onChange(format)}
            />
            <span className="grid gap-0.5">
              <span className="text-base font-semibold">
                {formatWords[format].title}{" "}
                {format === suggested && <span className="caption text-good!">Suggested</span>}
              </span>
              <span className="text-muted">{formatWords[format].summary}</span>
              <span>{lengthOf({ ...plan, format }, players, clock)}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
