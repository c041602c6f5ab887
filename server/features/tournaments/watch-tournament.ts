import { isDeepStrictEqual } from "node:util";
import { and, between, eq } from "drizzle-orm";
import { entrants, pairings } from "@/db/schema/tournaments";
import { toTrpcError } from "@/server/core/procedures/trpc";
import { comeOnline } from "@/server/core/users/presence";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { sharedRead } from "@/server/runtime/shared-read";
import { sharedWatch } from "@/server/runtime/shared-watch";
import { Refusal } from "@/server/words/refusal";
import { currentView, type View } from "./current-view";
import { readPairings, withNewer } from "./history";
import { tournamentTopic } from "./schedule-step";
import { type Tournament, viewPairings } from "./view-tournament";

/** For one entrant of an arena, or for all of them. */
export async function markPresent({ db, now }: Runtime, id: string, userId?: string): Promise<void> {
  const who = userId === undefined ? undefined : eq(entrants.userId, userId);
  await db
    .update(entrants)
    .set({ seenAt: now() })
    .where(and(eq(entrants.tournamentId, id), who));
}

/** At most once a second for each entrant, however often they ask. */
const notePresence = sharedRead(1000, (runtime, key: string) => {
  const [id = "", userId = ""] = key.split(" ");
  return markPresent(runtime, id, userId);
});

/** Asking counts as being present in an arena. */
export async function getTournament(runtime: Runtime, viewer: Viewer | null, id: string): Promise<Tournament> {
  const { tournament, stored } = await currentView(runtime, id);
  const entrant = stored.entrants.find(({ userId }) => userId === viewer?.id);
  if (entrant && tournament.format === "arena" && tournament.endedAt === null)
    await notePresence(runtime, `${id} ${entrant.userId}`);
  return tournament;
}

const sharedView = sharedWatch<View>({
  topicOf: tournamentTopic,
  async read(runtime, id, last) {
    const view = await currentView(runtime, id);
    const isSame =
      last?.stored.row.version === view.stored.row.version && isDeepStrictEqual(view.tournament, last.tournament);
    return isSame ? last : view;
  },
  // Larger fields wait longer between messages, since their results are frequent and each message is long.
  restMs: ({ tournament }) => 4 * tournament.standings.length,
});

/** With `changedOnly`, a message after the first has only the pairings that are new or have changed. */
export async function watchTournament(
  runtime: Runtime,
  viewer: Viewer | null,
  { id, changedOnly }: { id: string; changedOnly?: boolean },
  signal: AbortSignal | undefined,
): Promise<AsyncGenerator<Tournament>> {
  await currentView(runtime, id);
  return (async function* () {
    const goOffline = viewer && (await comeOnline(runtime, viewer.id));
    try {
      let last: View | undefined;
      for await (const view of sharedView(runtime, id, signal)) {
        yield changedOnly && last ? await changesSince(runtime, last, view) : view.tournament;
        last = view;
      }
    } catch (error) {
      // Staff have removed it meanwhile.
      throw error instanceof Refusal ? toTrpcError(error) : error;
    } finally {
      goOffline?.();
    }
  })();
}

/** Watchers who had the same message last are sent the very same one next, so that it is made and turned into text once. */
const changesAfter = new WeakMap<View, WeakMap<View, Promise<Tournament>>>();

function changesSince(runtime: Runtime, last: View, next: View): Promise<Tournament> {
  const known = changesAfter.get(next) ?? new WeakMap<View, Promise<Tournament>>();
  const changes = known.get(last) ?? findChanges(runtime, last, next);
  changesAfter.set(next, known.set(last, changes));
  return changes;
}

async function findChanges({ db }: Runtime, last: View, { tournament, stored }: View): Promise<Tournament> {
  const earlier = new Map(last.tournament.pairings.map((pairing) => [pairing.number, pairing]));
  const changed = tournament.pairings.filter((pairing) => !isDeepStrictEqual(pairing, earlier.get(pairing.number)));
  if (tournament.pairings.length === tournament.pairingCount) return { ...tournament, pairings: changed };
  // More of an arena's pairings can change between two messages than its view holds.
  const versions = between(pairings.version, last.stored.row.version + 1, stored.row.version);
  const sinceLast = viewPairings(stored, await readPairings(db, tournament.id, versions));
  return { ...tournament, pairings: withNewer(sinceLast, changed) };
}
