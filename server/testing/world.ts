import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { claimedNames, users } from "@/db/schema/accounts";
import { liveness } from "@/db/schema/liveness";
import { searches } from "@/db/schema/lobby";
import { ratings } from "@/db/schema/ratings";
import { emptyDatabase } from "@/db/testing/test-database";
import { cellsOfFleet, north, south, waterOf } from "@/engine/testing/fixtures";
import { appRouter } from "../api/root";
import { pairPlayers } from "../lobby/pair-players";
import { accountForDowntime } from "../matches/downtime";
import { endOverdueMatches } from "../matches/end-overdue";
import { openBus } from "../runtime/bus";
import { readSettings } from "../runtime/config";

export const classic = { rules: ["classic"] };

/** An empty site on a real database, with a clock that moves only when a test moves it. */
export async function newWorld() {
  const { db, relay } = await emptyDatabase();
  const log = pino({ level: "silent" });
  const config = readSettings({ AUTH_SECRET: "a secret for the tests alone" });
  let time = Date.UTC(2030, 0, 1);
  let playersMade = 0;

  /** Another app process on the same database. A deaf one hears no other's events. */
  async function newProcess({ isDeaf = false } = {}) {
    return { config, db, log, bus: await openBus(isDeaf ? null : relay, log), now: () => time };
  }
  const runtime = await newProcess();
  const callerFor = (viewer, on = runtime) => appRouter.createCaller({ runtime: on, viewer: async () => viewer });

  const world = {
    db,
    runtime,
    newProcess,
    callerFor,
    visitor: callerFor(null),

    /** Time passes with no server running. */
    goDownFor(ms) {
      time += ms;
    },

    /** Time passes with the server running. */
    async pass(ms) {
      await accountForDowntime(runtime);
      time += ms;
      await db.update(liveness).set({ seenAt: time });
      await endOverdueMatches(runtime);
    },

    async newPlayer({ rating, ...standing } = {}) {
      playersMade += 1;
      const username = `Player${playersMade}`;
      await db.insert(claimedNames).values({ name: username.toLowerCase() });
      const [{ id }] = await db.insert(users).values({ kind: "member", username, createdAt: time }).returning();
      if (rating) {
        const usual = {
          ladder: "classic",
          deviation: 60,
          volatility: 0.03,
          games: 20,
          wins: 10,
          opponents: [randomUUID(), randomUUID(), randomUUID()],
          placed: true,
        };
        await db.insert(ratings).values({ userId: id, rating, playedAt: time, ...usual, ...standing });
      }
      const viewer = { id, kind: "member", username };
      return { ...viewer, api: callerFor(viewer), on: (process) => callerFor(viewer, process) };
    },

    /** Through the lobby. `players` come back in seat order. */
    async newMatch(pair, request = classic) {
      const both = pair ?? [await world.newPlayer(), await world.newPlayer()];
      for (const player of both) await player.api.lobby.join(request);
      await db.update(searches).set({ joinedAt: time - 30_000 });
      await pairPlayers(runtime);
      const { matchId: id } = await both[0].api.lobby.status();
      const { you } = await both[0].api.match.get({ id });
      return { id, players: you === 0 ? both : both.toReversed() };
    },

    async newBattle(pair, request = classic, fleets = [north, south]) {
      const match = await world.newMatch(pair, request);
      for (const [seat, player] of match.players.entries())
        await player.api.match.place({ id: match.id, fleet: fleets[seat] });
      return match;
    },

    /** A ranked match that the loser resigns. */
    async beat(winner, loser) {
      const { id } = await world.newBattle([winner, loser]);
      await world.pass(1000);
      return loser.api.match.resign({ id });
    },
  };
  return world;
}

/** The cells of a classic match between `north` and `south` that seat 0 wins without a miss. */
export const sweep = cellsOfFleet(south)
  .flatMap((cell, turn) => [cell, waterOf(north)[turn]])
  .slice(0, -1);

export async function playShots({ id, players }, cells) {
  for (const [index, cell] of cells.entries()) await players[index % 2].api.match.fire({ id, cell, index });
}

/** The reason that a call was refused with, or "accepted". */
export function reasonOf(call) {
  return call.then(
    () => "accepted",
    (error) => error.cause?.reason ?? (error.code === "BAD_REQUEST" ? "bad_input" : Promise.reject(error)),
  );
}

/** Returns a function that gives a subscription's next message. */
export async function listenTo(subscription) {
  const iterator = (await subscription)[Symbol.asyncIterator]();
  onTestFinished(() => void iterator.return());
  return async () => (await iterator.next()).value;
}
