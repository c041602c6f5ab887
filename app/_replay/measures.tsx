import type { ReactNode } from "react";
import { percent, signed } from "@/components/ui/words";
import { explain } from "@/engine/review/grade";
import type { PlayerReview, Review } from "@/engine/review/review";
import type { Audience } from "@/engine/review/voice";
import { seats } from "@/engine/rules/seat";

const measures: { name: string; meaning: string; textFor(player: PlayerReview): string }[] = [
  { name: "Hit rate", meaning: "Shots that hit", textFor: ({ hits, shots }) => percent(hits / shots) },
  {
    name: "Accuracy",
    meaning: "Aim: the solver gets 100",
    textFor: ({ accuracy }) => String(Math.round(accuracy ?? 0)),
  },
  { name: "Luck", meaning: "Hits beyond the odds", textFor: ({ luck }) => signed(luck, 1) },
];

type MeasuresProps = { audience: Audience; review: Review | null; onPick(number: number): void };

export function Measures({ audience: { names, you }, review, onPick }: MeasuresProps): ReactNode {
  return (
    <table className="wrap-anywhere w-full table-fixed text-sm tabular-nums">
      <thead>
        <tr className="text-right text-xs *:py-1.5">
          <th className="w-[49%]">
            <span className="sr-only">Measure</span>
          </th>
          {seats.map((seat) => (
            <th key={seat} title={names[seat]} className="truncate pl-3">
              {seat === you ? "You" : names[seat]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="*:border-t *:border-line">
        {measures.map(({ name, meaning, textFor }) => (
          <tr key={name}>
            <Heading name={name} meaning={meaning} />
            {seats.map((seat) => (
              <td key={seat} className="text-right text-lg font-semibold">
                {review?.players[seat].shots ? textFor(review.players[seat]) : "–"}
              </td>
            ))}
          </tr>
        ))}
        <tr className="align-top">
          <Heading name="Costliest shots" meaning="Most chance given up" />
          {seats.map((seat) => (
            <td key={seat} className="h-20 py-1 text-right">
              {review?.players[seat].costliest.map((index) => {
                const shot = review.shots[index];
                return (
                  shot && (
                    <button
                      key={index}
                      type="button"
                      title={explain(shot)}
                      className="link ml-auto block h-6"
                      onClick={() => onPick(index + 1)}
                    >
                      {shot.cell} <span className="text-xs text-muted">shot {index + 1}</span>
                    </button>
                  )
                );
              })}
              {review?.players[seat].costliest.length === 0 && <span className="text-muted">None</span>}
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function Heading({ name, meaning }: { name: string; meaning: string }): ReactNode {
  return (
    <th scope="row" className="py-1 text-left font-semibold">
      {name} <span className="block text-xs font-normal text-muted">{meaning}</span>
    </th>
  );
}
