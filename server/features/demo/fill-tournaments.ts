import { pick, type Random } from "@/engine/random";
import { isLive } from "@/engine/rules/match";
import { accountForDowntime } from "@/server/core/matches/downtime";
import { readMatches } from "@/server/core/matches/read-matches";
import { saveMatch } from "@/server/core/matches/save-match";
import { createTournament } from "@/server/features/tournaments/create-tournament";
import { joinTournament } from "@/server/features/tournaments/entry";
import { hasTournaments } from "@/server/features/tournaments/list-tournaments";
import { startTournament } from "@/server/features/tournaments/organise";
import { stepTournament } from "@/server/features/tournaments/step";
import { markPresent } from "@/server/features/tournaments/watch-tournament";
import { dayMs } from "@/server/runtime/calendar";
import type { Runtime } from "@/server/runtime/runtime";
import { fillLeague } from "./fill-league";
import type { DemoPlayer } from "./play-match";
import { playThrough } from "./play-match";

const matchMs = 6 * 60_000;

/** Unranked, since they are played after the ladders' matches and dated among them. */
const usualSettings = {
  rules: "classic",
  ranked: false,
  clock: "fast",
  listed: true,
  bots: false,
  pace: "live",
  days: 3,
  skipsWeekends: false,
  repeat: null,
  timeZone: "UTC",
  startsAt: null,
  minutes: 25,
  rounds: 5,
  bestOf: 1,
  breakSeconds: 20,
} as const;

const finished = [
  { name: "Harbour Cup", format: "knockout", size: 12 },
  { name: "Lunchtime arena", format: "arena", size: 8 },
  { name: "Wardroom round", format: "roundRobin", size: 6 },
  { name: "Club night", format: "swiss", size: 11 },
] as const;

/** One finished tournament of each format, a league, and one to come. */
export async function fillTournaments(runtime: Runtime, players: readonly DemoPlayer[], random: Random): Promise<void> {
  const [organiser] = players;
  if (!organiser || (await hasTournaments(runtime))) return;
  // After this beat, the jumps of the clocks below lie in the past, and are not taken for downtime.
  await accountForDowntime(runtime);
  for (const [index, { size, ...settings }] of finished.entries()) {
    const clock = { time: runtime.now() - 2 * (finished.length - index) * dayMs };
    const then: Runtime = { ...runtime, now: () => clock.time };
    const { id } = await createTournament(then, organiser.viewer, { ...usualSettings, ...settings });
    const field = players.filter((_, place) => place === 0 || place > index).slice(0, size);
    for (const { viewer } of field) await joinTournament(then, viewer, { id });
    await startTournament(then, organiser.viewer, id);
    await playToPodium(then, clock, id, field, random);
  }

  await fillLeague(runtime, usualSettings, players.slice(0, 6), random);

  const startsAt = Math.ceil(runtime.now() / dayMs) * dayMs + 0.75 * dayMs;
  const { id } = await createTournament(runtime, pick(players.slice(1), random).viewer, {
    ...usualSettings,
    name: "Weekly Swiss",
    format: "swiss",
    repeat: "weekly",
    startsAt,
  });
  for (const { viewer } of players.slice(3, 8)) await joinTournament(runtime, viewer, { id });
}

async function playToPodium(
  then: Runtime,
  clock: { time: number },
  id: string,
  field: readonly DemoPlayer[],
  random: Random,
): Promise<void> {
  for (
    let event = await stepTournament(then, id);
    event.row.state === "running";
    event = await stepTournament(then, id)
  ) {
    const inPlay = event.pairings.flatMap(({ isPlaying, matchIds }) => (isPlaying ? matchIds.slice(-1) : []));
    clock.time += inPlay.length > 0 ? matchMs : 10_000;
    for (const stored of await readMatches(then.db, inPlay)) {
      const [first, second] = stored.holders.map((holder) => field.find(({ viewer }) => viewer.id === holder.id));
      if (first && second && isLive(stored.match))
        await saveMatch(then, stored, playThrough(stored.match, [first, second], random), clock.time);
    }
    if (event.row.format === "arena") await markPresent(then, id);
  }
}
