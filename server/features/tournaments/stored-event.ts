import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { entrants, pairings, tournaments } from "@/db/schema/tournaments";
import { users } from "@/db/schema/users";
import type { Pairing } from "@/engine/tournament/event";
import { takesLatecomers } from "@/engine/tournament/event";
import { type Place, standingsAfter } from "@/engine/tournament/standings";
import type { User } from "@/server/core/users/lock-users";
import { shownName } from "@/server/core/users/username";
import { refusal } from "@/server/refusals/refusal";
import { idPattern } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";

export type TournamentRow = typeof tournaments.$inferSelect;
export type PairingRow = typeof pairings.$inferSelect;
type Person = Pick<User, "kind" | "username" | "nickname" | "bannedAt">;
export type Entrant = typeof entrants.$inferSelect & { user: Person };

/** A whole tournament. Entrants and pairings are in the order of their numbers. */
export type StoredEvent = { row: TournamentRow; organiser: Person | null; entrants: Entrant[]; pairings: PairingRow[] };

const person = { kind: users.kind, username: users.username, nickname: users.nickname, bannedAt: users.bannedAt };

/** As it stood at one moment. */
export async function readEvent(runtime: Runtime, id: string): Promise<StoredEvent> {
  return unlessRemoved(await readEventAsStaff(runtime, id));
}

export function unlessRemoved(event: StoredEvent): StoredEvent {
  if (event.row.removedAt !== null) throw refusal("noSuchTournament");
  return event;
}

export function readEventAsStaff({ db }: Runtime, id: string): Promise<StoredEvent> {
  return db.transaction((tx) => readParts(tx, id), { isolationLevel: "repeatable read", accessMode: "read only" });
}

export async function lockEvent(tx: Database, id: string): Promise<StoredEvent> {
  if (idPattern.test(id))
    await tx.select({ id: tournaments.id }).from(tournaments).where(eq(tournaments.id, id)).for("no key update");
  return readParts(tx, id);
}

async function readParts(tx: Database, id: string): Promise<StoredEvent> {
  const [found] = idPattern.test(id)
    ? await tx
        .select({ row: tournaments, organiser: person })
        .from(tournaments)
        .leftJoin(users, eq(users.id, tournaments.organiserId))
        .where(eq(tournaments.id, id))
    : [];
  if (!found) throw refusal("noSuchTournament");
  const entered = await tx
    .select({ entrant: entrants, user: person })
    .from(entrants)
    .innerJoin(users, eq(users.id, entrants.userId))
    .where(eq(entrants.tournamentId, id))
    .orderBy(entrants.number);
  return {
    ...found,
    entrants: entered.map(({ entrant, user }) => ({ ...entrant, user })),
    pairings: await tx.select().from(pairings).where(eq(pairings.tournamentId, id)).orderBy(pairings.number),
  };
}

export function entrantNumbered({ entrants: all }: StoredEvent, number: number): Entrant {
  const entrant = all.find((one) => one.number === number);
  if (!entrant) throw new Error(`A pairing names entrant ${number}, who is not in the tournament.`);
  return entrant;
}

export function entrantName({ nickname, user }: Entrant): string {
  return (user.kind !== "deleted" && nickname) || shownName(user);
}

export function activeIn({ entrants: all }: StoredEvent): Entrant[] {
  return all.filter(({ state }) => state === "active");
}

export function hasWithdrawn({ state }: Entrant): boolean {
  return state === "left" || state === "removed";
}

/** The best seed comes first, and latecomers last. */
export function bySeed(among: readonly Entrant[]): Entrant[] {
  const place = ({ seed, number }: Entrant): number => seed ?? 1000 + number;
  return among.toSorted((one, other) => place(one) - place(other));
}

/** The pairings that count, as the engine takes them. */
export function countedPairings({ pairings: all }: StoredEvent): Pairing[] {
  return all
    .filter(({ decidedBy }) => decidedBy !== "unplayed")
    .map(({ round, first, second, decidedBy, winner }) => ({
      round,
      players: [first, second],
      done: decidedBy !== null,
      winner,
    }));
}

/** Whoever withdrew without ever being paired is left out. */
export function placesIn(event: StoredEvent): Place[] {
  const paired = new Set(event.pairings.flatMap(({ first, second }) => [first, second]));
  const listed = bySeed(event.entrants).filter((entrant) => !hasWithdrawn(entrant) || paired.has(entrant.number));
  return standingsAfter(
    event.row.format,
    listed.map(({ number }) => number),
    countedPairings(event),
  );
}

/** When an arena stops pairing. */
export function arenaEnd({ format, startedAt, minutes }: TournamentRow): number | null {
  return format === "arena" && startedAt !== null ? startedAt + minutes * 60_000 : null;
}

/** Until the start, and where latecomers are taken, for as long as there is a pairing to come. */
export function takesEntries(row: TournamentRow, now: number): boolean {
  const hasPairingsToCome = row.format === "arena" ? now < (arenaEnd(row) ?? 0) : row.round !== row.lastRound;
  return row.state === "open" || (row.state === "running" && takesLatecomers(row.format) && hasPairingsToCome);
}

export function tournamentPath(id: string): string {
  return `/tournament/${id}`;
}
