// A shot that has not landed must leave no trace, so it does not raise the match's version. Writes to an anytime match
// are guarded by the number of shots in its hunts as well.

import { and, eq, type SQL, sql } from "drizzle-orm";
import { matches } from "@/db/schema/matches";
import { progressOf } from "@/engine/rules/hunts";
import type { HuntingMatch, Match } from "@/engine/rules/match";
import { seats } from "@/engine/rules/seat";
import type { Shot } from "@/engine/rules/shot";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { indexesOf } from "./match-row";
import type { StoredMatch } from "./stored-match";

/** Null in a live match. */
export const storedHuntLength = sql`cardinality(${matches.hunt0}) + cardinality(${matches.hunt1})`;

export function huntLength({ hunts }: Match): number | null {
  return hunts ? hunts[0].length + hunts[1].length : null;
}

/** How many versions a change takes: one for each shot that lands, and one for whatever else others can see. */
export function versionsTaken(before: HuntingMatch, after: Match): number {
  const { rules } = before.terms;
  const hasNews =
    after.phase !== "hunting" ||
    seats.some((seat) => progressOf(rules, before.hunts[seat]) !== progressOf(rules, after.hunts[seat]));
  return after.shots.length - before.shots.length + Number(hasNews);
}

const appendToHunts = perRuntime(({ movesDb }) => {
  const given = (name: string): SQL => sql`${sql.placeholder(name)}`;
  const list = (name: string): SQL => sql`string_to_array(${given(name)}, ',')::smallint[]`;
  return movesDb
    .update(matches)
    .set({
      version: given("nextVersion"),
      hunt0: sql`${matches.hunt0} || ${list("added0")}`,
      hunt1: sql`${matches.hunt1} || ${list("added1")}`,
      shots: sql`${matches.shots} || ${list("landed")}`,
      thinkMs: sql`${matches.thinkMs} || ${list("thinkMs")}::integer[]`,
    })
    .where(
      and(eq(matches.id, given("id")), eq(matches.version, given("version")), eq(storedHuntLength, given("length"))),
    )
    .returning({ version: matches.version })
    .prepare("append_to_hunts");
});

/** False when someone else has changed the match first. */
export async function writeHunt(
  runtime: Runtime,
  before: StoredMatch,
  match: HuntingMatch,
  nextVersion: number,
): Promise<boolean> {
  const { hunts, shots } = before.match;
  const added = (all: readonly Shot[], earlier: readonly Shot[] = []): string =>
    indexesOf(all.slice(earlier.length)).join();
  const written = await appendToHunts(runtime).execute({
    id: before.id,
    version: before.version,
    length: huntLength(before.match),
    nextVersion,
    added0: added(match.hunts[0], hunts?.[0]),
    added1: added(match.hunts[1], hunts?.[1]),
    landed: added(match.shots, shots),
    thinkMs: match.thinkMs.slice(shots.length).join(),
  });
  return written.length > 0;
}
