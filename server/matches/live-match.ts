import { and, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { seats } from "@/db/schema/matches";
import { Refusal } from "../runtime/refusal";

export async function liveMatchId(db: Database, userId: string, kind: "clocked" | "clockless"): Promise<string | null> {
  const [seat] = await db
    .select({ matchId: seats.matchId })
    .from(seats)
    .where(and(eq(seats.userId, userId), eq(seats.live, kind)));
  return seat?.matchId ?? null;
}

/** Holds for the rest of the transaction if the user is locked. */
export async function refuseIfPlaying(tx: Database, userId: string): Promise<void> {
  if (await liveMatchId(tx, userId, "clocked")) throw alreadyPlaying();
}

export function alreadyPlaying(): Refusal {
  return new Refusal("already_playing", "You are already in a match. Finish it first.");
}

/** Those of these users who are in a match with a clock. */
export async function playingAmong(db: Database, userIds: readonly string[]): Promise<(string | null)[]> {
  const rows = await db
    .select({ userId: seats.userId })
    .from(seats)
    .where(and(inArray(seats.userId, userIds), sql`${seats.live} = 'clocked'`))
    .prepare("playing")
    .execute();
  return rows.map(({ userId }) => userId);
}

export async function refuseIfOtherPlaying(tx: Database, { id, name }: { id: string; name: string }): Promise<void> {
  if (await liveMatchId(tx, id, "clocked")) {
    throw new Refusal("already_playing", `${name} is in a match just now. Try again when it has ended.`);
  }
}
