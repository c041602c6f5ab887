import { shipName } from "@/engine/rules/names";
import { type Position, shipsAfloat } from "@/engine/rules/position";
import type { Theme } from "@/engine/training/themes";
import type { DailyResult } from "@/server/site/api-types";
import { longDate } from "@/words/dates";
import type { Message } from "@/words/message";
import { message } from "@/words/message";
import type { Words } from "@/words/words";

export const themeTitles: Record<Theme, Message> = {
  finishing: message("training.finishingAShip"),
  touching: message("training.touchingShips"),
  gap: message("training.theBiggestGap"),
  last: message("training.theLastSmallShip"),
};

/** Lists the ships still afloat, with the lengths that a player needs to work out where they fit. */
export function afloatText(t: Words, position: Position): string {
  const afloat = shipsAfloat(position);
  const kinds = [...new Map(afloat.map(({ ship, length }) => [ship, length]))].map(([ship, length]) => {
    const count = afloat.filter((other) => other.ship === ship).length;
    return t("training.shipsOfLength", { count, ship: shipName(ship), length });
  });
  return t("training.afloatList", { list: { list: kinds } });
}

/** Formatted in UTC, so that the reader's time zone cannot shift the date to another day. */
export function dayText(t: Words, date: string): string {
  return longDate(t, date, "UTC");
}

export function againstPar(t: Words, { shots, par }: Pick<DailyResult, "shots" | "par">): string {
  return shots === par
    ? t("training.levelWithPar")
    : shots < par
      ? t("training.underPar", { shots: Math.abs(shots - par) })
      : t("training.overPar", { shots: Math.abs(shots - par) });
}

export function streakText(t: Words, streak: number): string {
  return t("training.streak", { days: streak });
}
