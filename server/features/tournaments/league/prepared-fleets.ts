// The fleet that an entrant has laid out for their next match. It goes to them, and to that match, and nowhere else.

import type { SQL } from "drizzle-orm";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { entrants, preparedFleets } from "@/db/schema/tournaments";
import type { Fleet } from "@/engine/rules/fleet";
import { makeFleetText, parseFleetText } from "@/engine/rules/fleet";
import { unwrap } from "@/engine/rules/result";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import type { TournamentRow } from "../stored-tournament";

function heldBy(id: string, numbers: number[]): SQL | undefined {
  return and(eq(preparedFleets.tournamentId, id), inArray(preparedFleets.entrant, numbers));
}

export async function keepFleet(tx: Transaction, tournamentId: string, entrant: number, fleet: Fleet): Promise<void> {
  const placements = makeFleetText(fleet);
  await tx
    .insert(preparedFleets)
    .values({ tournamentId, entrant, placements })
    .onConflictDoUpdate({ target: [preparedFleets.tournamentId, preparedFleets.entrant], set: { placements } });
}

export async function hasPrepared({ db }: Runtime, viewer: Viewer, id: string): Promise<boolean> {
  return (await db.$count(preparedFleets, and(eq(preparedFleets.tournamentId, id), isOf(viewer.id)))) > 0;
}

function isOf(userId: string): SQL {
  return sql`(${preparedFleets.tournamentId}, ${preparedFleets.entrant}) in
    (select ${entrants.tournamentId}, ${entrants.number} from ${entrants} where ${entrants.userId} = ${userId})`;
}

/** A fleet for each of these entrants, by their number. A prepared one is used up, and the others get one of the `spares`. */
export async function takeFleets(
  tx: Transaction,
  { id, rules }: TournamentRow,
  numbers: number[],
  spares: readonly Fleet[],
): Promise<Map<number, Fleet>> {
  const taken = await tx.delete(preparedFleets).where(heldBy(id, numbers)).returning();
  return new Map([
    ...spares.map((fleet, place): [number, Fleet] => [numbers[place] ?? 0, fleet]),
    ...taken.map(({ entrant, placements }): [number, Fleet] => [
      entrant,
      unwrap(parseFleetText(rulesNamed(rules), placements)),
    ]),
  ]);
}

/** Once a league has ended. `numbers` says who is which entrant of the next season, where their fleet is still good. */
export async function passFleetsOn(
  tx: Transaction,
  id: string,
  next?: { id: string; numbers: ReadonlyMap<number, number> },
): Promise<void> {
  const unused = await tx.delete(preparedFleets).where(eq(preparedFleets.tournamentId, id)).returning();
  const kept = unused.flatMap(({ entrant, placements }) => {
    const number = next?.numbers.get(entrant);
    return next && number ? { tournamentId: next.id, entrant: number, placements } : [];
  });
  if (kept.length > 0) await tx.insert(preparedFleets).values(kept);
}

export function preparedFleetsOf(
  db: Database,
  userId: string,
): Promise<{ tournamentId: string; placements: string }[]> {
  return db
    .select({ tournamentId: preparedFleets.tournamentId, placements: preparedFleets.placements })
    .from(preparedFleets)
    .where(isOf(userId));
}

export async function deletePreparedFleets(tx: Transaction, userId: string): Promise<void> {
  await tx.delete(preparedFleets).where(isOf(userId));
}
