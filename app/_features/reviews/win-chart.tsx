import type { MouseEvent, ReactNode } from "react";
import { LineChart } from "@/components/charts/line-chart";
import { percent } from "@/components/ui/words";
import { chanceText } from "@/engine/review/chance-text";
import type { BySeat, Seat } from "@/engine/rules/seat";
import type { Playhead } from "./use-playhead";

type WinChartProps = {
  names: BySeat<string>;
  /** Whose chance is drawn. */
  seat: Seat;
  firstPlayerChances: readonly number[] | undefined;
  playhead: Playhead;
  onPick(number: number): void;
};

/** The scrubber is its twin for the keyboard. */
export function WinChart({ names, seat, firstPlayerChances, playhead, onPick }: WinChartProps): ReactNode {
  const { position, total, isStepping, moveTo } = playhead;
  const chances = firstPlayerChances?.map((value) => (seat === 0 ? value : 1 - value));
  const chance = chances?.[position];
  const everyTenth = chances?.flatMap((value, shot) =>
    shot % 10 === 0 || shot === total ? `shot ${shot}, ${percent(value)}` : [],
  );

  function shotUnder({ currentTarget, clientX }: MouseEvent<HTMLElement>): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.round(((clientX - left) / width) * total);
  }

  // From the summary it takes a click, or a finger that only scrolls past would leave it.
  const scrub = (event: MouseEvent<HTMLElement>): unknown =>
    isStepping && event.buttons === 1 && moveTo(shotUnder(event));

  return (
    <figure className="card shrink-0 px-3 py-2 max-sm:order-5">
      <figcaption className="flex justify-between gap-2 text-sm">
        <span className="truncate">{names[seat]}’s chance to win</span>
        <span className="font-semibold tabular-nums">{chance !== undefined && chanceText(chance)}</span>
      </figcaption>
      <div
        className="mt-2.5 mb-1.5 ml-9 h-16 cursor-pointer touch-pan-y select-none"
        onPointerDown={scrub}
        onPointerMove={scrub}
        onPointerUp={(event) => isStepping || onPick(shotUnder(event))}
      >
        {chances && (
          <LineChart
            label={`Chance to win: ${everyTenth?.join("; ")}`}
            values={chances}
            range={[0, 1]}
            baseline={0.5}
            marked={position}
            tickText={percent}
          />
        )}
      </div>
    </figure>
  );
}
