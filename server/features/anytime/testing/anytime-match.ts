import { eq } from "drizzle-orm";
import { users } from "@/db/schema/users";
import { north, south } from "@/engine/testing/fixtures";

export const dayMs = 24 * 60 * 60_000;

export async function leave(player, request = {}) {
  return (await player.api.anytime.leave({ rules: "classic", fleet: north, for: "pool", ...request })).id;
}

export function take(player, request = { rules: "classic" }) {
  return player.api.anytime.take({ fleet: south, ...request });
}

/** A ranked match by a link. Its owner has seat 0 and the fleet `north`. `hunt` fires a seat's next shots. */
export async function newAnytime(world, pair, { rules = "classic", fleets = [north, south] } = {}) {
  const players = pair ?? [await world.newPlayer(), await world.newPlayer()];
  await world.db.update(users).set({ firedFirst: 0, firedSecond: 1000 }).where(eq(users.id, players[0].id));
  const fleetId = await leave(players[0], { rules, fleet: fleets[0], for: "link", ranked: true });
  const { matchId: id } = await take(players[1], { id: fleetId, fleet: fleets[1] });
  const fired = [0, 0];
  return {
    id,
    players,
    view: (seat = 0) => players[seat].api.match.get({ id }),
    async hunt(seat, cells, api = players[seat].api) {
      for (const cell of cells) await api.match.hunt({ id, cell, index: fired[seat]++ });
    },
  };
}

export async function toldTo(player) {
  return (await player.api.inbox.list()).map(({ text }) => text);
}
