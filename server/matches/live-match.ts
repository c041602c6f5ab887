import { and, eq } from "drizzle-orm";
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
  if (await liveMatchId(tx, userId, "clocked")) {
    throw new Refusal("already_playing", "You are already in a match. Finish it first.");
  }
}

export async function refuseIfOtherPlaying(tx: Database, { id, name }: { id: string; name: string }): Promise<void> {
  if (await liveMatchId(tx, id, "clocked")) {
    throw new Refusal("already_playing", `${name} is in a match just now. Try again when it has ended.`);
  }
}
