import { counted, listed, longDate } from "@/components/ui/words";
import { type Position, shipsAfloat } from "@/engine/rules/position";
import type { Theme } from "@/engine/training/themes";
import type { DailyResult } from "@/server/site/api-types";

export const themeTitles: Record<Theme, string> = {
  finishing: "Finishing a ship",
  touching: "Touching ships",
  gap: "The biggest gap",
  last: "The last small ship",
};

/** With their lengths, which are what a player counts with. */
export function afloatText(position: Position): string {
  const afloat = shipsAfloat(position);
  const kinds = [...new Map(afloat.map(({ ship, length }) => [ship, length]))].map(([ship, length]) => {
    const count = afloat.filter((other) => other.ship === ship).length;
    return `${count > 1 ? counted(count, ship) : ship}\u00a0(${length})`;
  });
  return `Afloat: ${listed(kinds)}.`;
}

/** A day of the site has the same name wherever it is read. */
export function dayText(date: string): string {
  return longDate(date, "UTC");
}

export function againstPar({ shots, par }: Pick<DailyResult, "shots" | "par">): string {
  return shots === par ? "level with par" : `${Math.abs(shots - par)} ${shots < par ? "under" : "over"} par`;
}

export function streakText(streak: number): string {
  return `${streak}-day streak`;
}
