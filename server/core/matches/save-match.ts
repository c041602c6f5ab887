import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { instantText } from "@/db/schema/columns";
import { matches } from "@/db/schema/matches";
import { indexOfCell } from "@/engine/rules/cell";
import { isLive, type LiveMatch, type Match, matchDeadline, turnOf } from "@/engine/rules/match";
import { viewClock } from "@/engine/rules/view";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction, type Transaction } from "@/server/runtime/transaction";
import { matchSaved } from "./hooks";
import { rememberMatch } from "./load-match";
import { computerDueAt, makeMatchColumns } from "./match-row";
import { settleMatch } from "./settle-match";
import type { StoredMatch } from "./stored-match";
import { huntLength, storedHuntLength, versionsTaken, writeHunt } from "./write-hunt";

/** Commits the next state, and only then announces it. Null when someone else has changed the match first. */
export async function saveMatch(
  runtime: Runtime,
  before: StoredMatch,
  match: Match,
  now: number,
): Promise<StoredMatch | null> {
  const taken = before.match.phase === "hunting" ? versionsTaken(before.match, match) : 1;
  const saved = await write(runtime, before, { ...before, match, version: before.version + taken }, now);
  if (saved) {
    rememberMatch(runtime, saved);
    announce(runtime, before, saved);
    for (const handler of matchSaved.handlers(runtime)) handler(runtime, saved);
  }
  return saved;
}

async function write(
  runtime: Runtime,
  before: StoredMatch,
  next: StoredMatch,
  now: number,
): Promise<StoredMatch | null> {
  const { match } = next;
  if (isLive(match)) return writeLive(runtime, before, next, match);
  if (match.phase === "hunting") return (await writeHunt(runtime, before, match, next.version)) ? next : null;
  async function end(tx: Transaction): Promise<StoredMatch | null> {
    const ended = await writeGuarded(tx, before, { ...next, endedAt: now }, null);
    return ended && settleMatch(runtime, tx, ended, now);
  }
  return inTransaction(runtime, end, "matchEnding");
}

/** Nearly every write is this one, so it is built and planned once, and sends only what a shot changes. */
const appendShot = perRuntime(({ movesDb }) => {
  const given = (name: string): SQL => sql`${sql.placeholder(name)}`;
  return movesDb
    .update(matches)
    .set({
      version: sql`${matches.version} + 1`,
      shots: sql`array_append(${matches.shots}, ${given("cell")}::smallint)`,
      thinkMs: sql`array_append(${matches.thinkMs}, ${given("thinkMs")}::integer)`,
      turnStartedAt: given("startedAt"),
      reserveMs0: given("reserveMs0"),
      reserveMs1: given("reserveMs1"),
      dueAt: given("dueAt"),
      downtimeMs: given("downtimeMs"),
      computerDueAt: given("computerDueAt"),
    })
    .where(and(eq(matches.id, given("id")), eq(matches.version, given("version"))))
    .returning({ version: matches.version })
    .prepare("append_shot");
});

async function writeLive(
  runtime: Runtime,
  before: StoredMatch,
  next: StoredMatch,
  match: LiveMatch,
): Promise<StoredMatch | null> {
  const turnDueAt = computerDueAt(match, runtime.config.botPauseMs);
  const shot = match.shots[before.match.shots.length];
  if (!shot || match.shots.at(-1) !== shot) return writeGuarded(runtime.movesDb, before, next, turnDueAt);
  const written = await appendShot(runtime).execute({
    id: next.id,
    version: before.version,
    cell: indexOfCell(shot.cell),
    thinkMs: match.thinkMs.at(-1),
    startedAt: instantText(match.clock.startedAt),
    reserveMs0: match.clock.reserveMs[0],
    reserveMs1: match.clock.reserveMs[1],
    dueAt: instantText(matchDeadline(match)),
    downtimeMs: next.downtimeMs,
    computerDueAt: turnDueAt === null ? null : instantText(turnDueAt),
  });
  return written.length > 0 ? next : null;
}

async function writeGuarded(
  db: Database,
  before: StoredMatch,
  next: StoredMatch,
  turnDueAt: number | null,
): Promise<StoredMatch | null> {
  const written = await db
    .update(matches)
    .set({
      ...makeMatchColumns(next.match),
      version: next.version,
      endedAt: next.endedAt,
      downtimeMs: next.downtimeMs,
      computerDueAt: turnDueAt,
    })
    .where(
      and(
        eq(matches.id, next.id),
        eq(matches.version, before.version),
        sql`${storedHuntLength} is not distinct from ${huntLength(before.match)}`,
      ),
    )
    .returning({ id: matches.id })
    .prepare("write_match")
    .execute();
  return written.length > 0 ? next : null;
}

function announce({ bus }: Runtime, before: StoredMatch, saved: StoredMatch): void {
  const { id, version, match } = saved;
  const earlier = before.match.shots.length;
  // A salvo is one change, so that nobody sees half of it.
  const landed = match.terms.rules.turns.firesTogether ? [] : match.shots.slice(earlier);
  for (const [place, shot] of landed.entries()) {
    bus.publish(`match:${id}`, {
      type: "shot",
      version: before.version + place + 1,
      index: earlier + place,
      shot,
      turn: turnOf(match),
      clock: viewClock(match),
    });
  }
  if (version > before.version + landed.length) bus.publish(`match:${id}`, { type: "changed", version });
}
