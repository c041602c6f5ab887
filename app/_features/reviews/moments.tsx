import type { ReactNode } from "react";
import { costFigure } from "@/components/review/amounts";
import { signed } from "@/components/ui/words";
import type { PlayerReview, ReviewedShot } from "@/engine/review/review";

const kinds: {
  name: string;
  indexesOf(player: PlayerReview): (number | null)[];
  figureOf(shot: ReviewedShot): string;
}[] = [
  { name: "Costliest", indexesOf: ({ costliest }) => costliest, figureOf: ({ aimCost }) => `+${costFigure(aimCost)}` },
  { name: "Luckiest", indexesOf: ({ luckiest }) => [luckiest], figureOf: ({ luck }) => signed(-luck, 1) },
  { name: "Unluckiest", indexesOf: ({ unluckiest }) => [unluckiest], figureOf: ({ luck }) => signed(-luck, 1) },
];

type MomentsProps = {
  hunts: readonly { name: string; player: PlayerReview }[];
  shots: readonly ReviewedShot[];
  onPick(number: number): void;
};

/** Each hunt's costliest, luckiest and unluckiest shots. A row that nobody has is left out. */
export function Moments({ hunts, shots, onPick }: MomentsProps): ReactNode {
  const rows = kinds
    .map((kind) => ({
      ...kind,
      cells: hunts.map(({ player }) => kind.indexesOf(player).flatMap((index) => index ?? [])),
    }))
    .filter(({ cells }) => cells.flat().length > 0);
  if (rows.length === 0) return null;
  return (
    <table className="wrap-anywhere w-full table-fixed text-sm tabular-nums">
      <caption className="pt-2 text-left text-xs text-muted">
        Single shots, and what each added to its hunt or saved
      </caption>
      <thead>
        <tr className="text-right text-xs *:py-1">
          <th className="w-[34%]">
            <span className="sr-only">Kind</span>
          </th>
          {hunts.map(({ name }, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two players may have one name, and the columns never move
            <th key={place} title={name} className="truncate pl-3">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="*:border-t *:border-line">
        {rows.map(({ name, cells, figureOf }) => (
          <tr key={name} className="align-top">
            <th scope="row" className="py-1 text-left font-semibold leading-6">
              {name}
            </th>
            {cells.map((indexes, place) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: the columns never move
              <td key={place} className="py-1 text-right leading-6">
                {indexes.map((index) => {
                  const shot = shots[index];
                  return (
                    shot && (
                      <button
                        key={index}
                        type="button"
                        title={`Shot ${index + 1}`}
                        className="ml-auto block h-6"
                        onClick={() => onPick(index + 1)}
                      >
                        <span className="link">{shot.cell}</span>{" "}
                        <span className="text-xs text-muted">{figureOf(shot)}</span>
                      </button>
                    )
                  );
                })}
                {indexes.length === 0 && <span className="text-muted">None</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
