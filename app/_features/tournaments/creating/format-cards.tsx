import type { ReactNode } from "react";
import { useWords } from "#words";
import { formatWords } from "@/app/_features/tournaments/words";
import { type Format, mostPlayers, roundCount } from "@/engine/tournament/formats";
import type { Plan, Tempo } from "@/engine/tournament/plan";
import { estimatedMinutes } from "@/engine/tournament/plan";
import type { Words } from "@/words/words";

type FormatCardsProps = {
  plan: Plan;
  suggested: Format;
  players: number;
  tempo: Tempo;
  onChange(format: Format): void;
};

const shownOrder = ["swiss", "arena", "roundRobin", "knockout"] as const;

function lengthOf(t: Words, plan: Plan, players: number, tempo: Tempo): string {
  const { format, rounds, minutes } = plan;
  if (players > mostPlayers[format]) return t("tournaments.tooManyForFormat", { most: mostPlayers[format] });
  const size =
    format === "arena"
      ? t("tournaments.minutesOfPairing", { minutes })
      : t("tournaments.rounds", { rounds: roundCount(format, players, rounds) });
  return t("tournaments.estimate", { size, minutes: estimatedMinutes(plan, players, tempo) });
}

export function FormatCards({ plan, suggested, players, tempo, onChange }: FormatCardsProps): ReactNode {
  const t = useWords();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-semibold">{t("tournaments.format")}</legend>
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
                {t.text(formatWords[format].title)}{" "}
                {format === suggested && <span className="caption text-good!">{t("tournaments.suggested")}</span>}
              </span>
              <span className="text-muted">{t.text(formatWords[format].summary)}</span>
              <span>{lengthOf(t, { ...plan, format }, players, tempo)}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
