// What the staff pages, reports and the log know of tournaments.

import { desc, eq, inArray } from "drizzle-orm";
import { entrants, tournaments } from "@/db/schema/tournaments";
import type { ActionKind, ModeratedThing } from "@/server/features/moderation/hooks";
import { moderatedThings, staffActionKinds } from "@/server/features/moderation/hooks";
import { onUser } from "@/server/features/moderation/on-user";
import { changeTournamentEvenIfRemoved } from "./change-tournament";
import { tournamentRefusals } from "./refusals";
import type { StaffChange } from "./staff-actions";
import { renameTournament, setEntrantRemoved, setTournamentRemoved } from "./staff-actions";
import { readTournament } from "./stored-tournament";

declare module "@/server/features/moderation/hooks" {
  interface ThingKinds {
    tournament: true;
  }
}

const named = { id: tournaments.id, name: tournaments.name };

const asThing: ModeratedThing = {
  kind: "tournament",
  ownerOf: async (runtime, id) => (await readTournament(runtime, id)).row.organiserId,
  otherOwner: tournamentRefusals.reportOfOtherTournament,
  byIds: (db, ids) => db.select(named).from(tournaments).where(inArray(tournaments.id, ids)),
  ownedBy: (db, userId, most) =>
    db
      .select(named)
      .from(tournaments)
      .where(eq(tournaments.organiserId, userId))
      .orderBy(desc(tournaments.createdAt))
      .limit(most),
  nicknames: {
    async of(db, userId) {
      const entries = await db.select().from(entrants).where(eq(entrants.userId, userId));
      return entries.flatMap(({ tournamentId: thingId, nickname }) => (nickname === null ? [] : { thingId, nickname }));
    },
    holders: (db, test) => db.select({ id: entrants.userId }).from(entrants).where(test(entrants.nickname)),
    async replace(runtime, id, { userId, from, to }) {
      await changeTournamentEvenIfRemoved(runtime, id, (stored) => {
        const entrant = stored.entrants.find((one) => one.userId === userId && one.nickname === from);
        if (entrant) entrant.nickname = to;
      });
    },
  },
};

type Named = Extract<StaffChange, { name: string }>;

const onTournament: ActionKind<Named> = {
  subject: ({ id }) => `tournament ${id}`,
  details: ({ id, name }) => ({ tournament: { id, name } }),
  undo: (runtime, request, { action, id }) =>
    setTournamentRemoved(runtime, request, id, action === "restore-tournament"),
};

const onEntrant: ActionKind<Named> = {
  ...onUser("entrant", (runtime, request, playerId, { action, id }) =>
    setEntrantRemoved(runtime, request, { id, playerId }, action === "readmit-entrant"),
  ),
  subject: ({ id }, userId) => `entrant ${id} ${userId}`,
  details: onTournament.details,
};

export const moderationHooks = [
  moderatedThings.on(asThing),
  staffActionKinds<StaffChange>({
    "rename-tournament": {
      subject: ({ id }) => `tournament's name ${id}`,
      details: ({ id, from, to }) => ({ from, tournament: { id, name: to } }),
      undo: (runtime, request, { id, from }) => renameTournament(runtime, request, id, from),
    },
    "remove-tournament": onTournament,
    "restore-tournament": onTournament,
    "remove-entrant": onEntrant,
    "readmit-entrant": onEntrant,
  }),
];
