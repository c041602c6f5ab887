import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import { entrants } from "@/db/schema/tournaments";
import { toTrpcError } from "@/server/core/procedures/trpc";
import { comeOnline } from "@/server/core/users/presence";
import type { Viewer } from "@/server/core/users/session";
import { Refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import { sharedWatch } from "@/server/runtime/shared-watch";
import { requireTournament } from "./list-tournaments";
import { readEvent } from "./stored-event";
import type { Tournament } from "./view-tournament";
import { viewTournament } from "./view-tournament";

/** Asking counts as being present in an arena. */
export async function getTournament(runtime: Runtime, viewer: Viewer | null, id: string): Promise<Tournament> {
  const event = await readEvent(runtime, id);
  const entrant = event.entrants.find(({ userId }) => userId === viewer?.id);
  const now = runtime.now();
  if (entrant && event.row.format === "arena" && event.row.endedAt === null && now - entrant.seenAt >= 1000) {
    await runtime.db
      .update(entrants)
      .set({ seenAt: now })
      .where(and(eq(entrants.tournamentId, id), eq(entrants.number, entrant.number)));
  }
  return viewTournament(runtime, event);
}

const sharedTournament = sharedWatch<Tournament>({
  topicOf: (id) => `tournament:${id}`,
  async read(runtime, id, last) {
    const read = viewTournament(runtime, await readEvent(runtime, id));
    if (!last) return read;
    // A pairing that has not changed stays the same object, so that each watcher can tell cheaply what is new.
    const pairings = read.pairings.map((pairing, index) => {
      const earlier = last.pairings[index];
      return earlier && isDeepStrictEqual(pairing, earlier) ? earlier : pairing;
    });
    const next = { ...read, pairings };
    return isDeepStrictEqual(next, last) ? last : next;
  },
  // A large field has a result every moment, and a message about it is long.
  restMs: ({ standings }) => 4 * standings.length,
});

/** With `changedOnly`, a message after the first has only the pairings that are new or have changed. */
export async function watchTournament(
  runtime: Runtime,
  viewer: Viewer | null,
  { id, changedOnly }: { id: string; changedOnly?: boolean },
  signal: AbortSignal | undefined,
): Promise<AsyncGenerator<Tournament>> {
  await requireTournament(runtime.db, id);
  return (async function* () {
    const goOffline = viewer && (await comeOnline(runtime, viewer.id));
    try {
      let last: Tournament | undefined;
      for await (const tournament of sharedTournament(runtime, id, signal)) {
        yield changedOnly && last ? changesSince(last, tournament) : tournament;
        last = tournament;
      }
    } catch (error) {
      // Staff have removed it meanwhile.
      throw error instanceof Refusal ? toTrpcError(error) : error;
    } finally {
      goOffline?.();
    }
  })();
}

/** Watchers who had the same message last are sent the very same one next, so that it is turned into text once. */
const changesAfter = new WeakMap<Tournament, WeakMap<Tournament, Tournament>>();

function changesSince(last: Tournament, next: Tournament): Tournament {
  const known = changesAfter.get(next) ?? new WeakMap<Tournament, Tournament>();
  const changes = known.get(last) ?? {
    ...next,
    pairings: next.pairings.filter((pairing, index) => pairing !== last.pairings[index]),
  };
  changesAfter.set(next, known.set(last, changes));
  return changes;
}
