import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Game } from "@/engine/record/game";
import { warningAbout } from "@/engine/record/likely-slip";
import { turnsOf } from "@/engine/record/turns";
import { ruleSets } from "@/engine/rules/rule-set";
import { seats } from "@/engine/rules/seat";

/** Above the review of a game that nobody won by sinking, which a slip in the record would also look like. */
export function CheckShots({ game }: { game: Game }): ReactNode {
  const warning = warningAbout(ruleSets[game.rules], game);
  if (!warning) return null;
  return (
    <details open={!game.by} className="card mx-auto mt-3 w-[calc(100%-1rem)] max-w-3xl border-signal p-3 text-sm">
      <summary className="cursor-pointer">
        <TriangleAlert size={16} aria-hidden="true" className="mr-1.5 inline align-text-bottom text-signal" />
        <strong>Check the shots.</strong> {warning}
      </summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard */}
      <section tabIndex={0} aria-label="Shots by player" className="mt-2 max-h-44 overflow-y-auto">
        <table translate="no" className="w-full table-fixed text-left tabular-nums">
          <thead className="sticky top-0 bg-raised">
            <tr>
              {seats.map((seat) => (
                <th key={seat} className="truncate px-2 py-1">
                  {game.names[seat]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {turnsOf(game.shots).map((round) => (
              <tr key={round[0]}>
                {seats.map((seat) => (
                  <td key={seat} className="px-2">
                    {round[seat]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </details>
  );
}
