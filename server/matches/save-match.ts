import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { matches } from "@/db/schema/matches";
import { isLive, type Match, turnOf } from "@/engine/rules/match";
import { viewClock } from "@/engine/rules/view";
import type { Runtime } from "../runtime/runtime";
import { rememberMatch } from "./load-match";
import { computerDueAt, makeMatchColumns } from "./match-row";
import { settleMatch } from "./settle-match";
import { type StoredMatch, userIdsOf } from "./stored-match";

/** Commits the next state, and only then announces it. Null when someone else has changed the match first. */
export async function saveMatch(
  runtime: Runtime,
  before: StoredMatch,
  match: Match,
  now: number,
): Promise<StoredMatch | null> {
  const next = { ...before, match, version: before.version + 1 };
  const saved = isLive(match)
    ? await writeGuarded(runtime.db, next, computerDueAt(match, runtime.config.botPauseMs))
    : await runtime.db.transaction(async (tx) => {
        const ended = await writeGuarded(tx, { ...next, endedAt: now }, null);
        return ended && settleMatch(tx, ended, now);
      });
  if (saved) {
    rememberMatch(runtime, saved);
    announce(runtime, before, saved);
  }
  return saved;
}

async function writeGuarded(db: Database, next: StoredMatch, turnDueAt: number | null): Promise<StoredMatch | null> {
  const written = await db
    .update(matches)
    .set({ ...makeMatchColumns(next.match), version: next.version, endedAt: next.endedAt, computerDueAt: turnDueAt })
    .where(and(eq(matches.id, next.id), eq(matches.version, next.version - 1)))
    .returning({ id: matches.id });
  return written.length > 0 ? next : null;
}

function announce({ bus }: Runtime, before: StoredMatch, saved: StoredMatch): void {
  const { id, version, match } = saved;
  const index = before.match.shots.length;
  const shot = match.shots[index];
  if (shot)
    bus.publish(`match:${id}`, { type: "shot", version, index, shot, turn: turnOf(match), clock: viewClock(match) });
  else bus.publish(`match:${id}`, { type: "changed", version });
  if (!isLive(match)) for (const userId of userIdsOf(saved)) bus.publish(`lobby:${userId}`);
}
