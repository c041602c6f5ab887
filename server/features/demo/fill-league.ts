import type { Random } from "@/engine/random";
import { hunt } from "@/engine/rules/hunts";
import type { Match } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import { seats } from "@/engine/rules/seat";
import { sinksFleet } from "@/engine/rules/shot";
import { readMatches } from "@/server/core/matches/read-matches";
import { saveMatch } from "@/server/core/matches/save-match";
import type { TournamentSettings } from "@/server/features/tournaments/create-tournament";
import { createTournament } from "@/server/features/tournaments/create-tournament";
import { joinTournament } from "@/server/features/tournaments/entry";
import { roundEndOf } from "@/server/features/tournaments/league/rounds";
import { startTournament } from "@/server/features/tournaments/organise";
import { stepTournament } from "@/server/features/tournaments/step";
import { dayMs } from "@/server/runtime/calendar";
import type { Runtime } from "@/server/runtime/runtime";
import type { DemoPlayer } from "./play-match";
import { shooterOf } from "./play-match";

/** Five rounds of three days, three days between seasons, and a round and a half of the second. */
const startedDaysAgo = 22.5;

/** Each plays a whole hunt, unless it is their turn to stay away. */
function withHunts(opening: Match, hunters: readonly (DemoPlayer | undefined)[], random: Random): Match {
  let match = opening;
  for (const seat of seats) {
    const player = hunters[seat];
    while (player && match.phase === "hunting" && !sinksFleet(match.terms.rules, match.hunts[seat])) {
      const shots = match.hunts[seat];
      const cell = shooterOf(player, random)({ rules: match.terms.rules, shots }, random);
      match = unwrap(hunt(match, { seat, cell, index: shots.length }));
    }
  }
  return match;
}

/** A league in its second season. The first player, whom a visitor signs in as, has a hunt waiting. */
export async function fillLeague(
  runtime: Runtime,
  usual: Omit<TournamentSettings, "name" | "format">,
  field: readonly DemoPlayer[],
  random: Random,
): Promise<void> {
  const [visitor] = field;
  if (!visitor) return;
  const clock = { time: runtime.now() - startedDaysAgo * dayMs };
  const then: Runtime = { ...runtime, now: () => clock.time };
  const settings = {
    ...usual,
    name: "Wardroom league",
    format: "roundRobin",
    pace: "anytime",
    repeat: "season",
  } as const;
  let { id } = await createTournament(then, visitor.viewer, settings);
  for (const { viewer } of field) await joinTournament(then, viewer, { id });
  await startTournament(then, visitor.viewer, id);

  for (;;) {
    const { row, pairings } = await stepTournament(then, id);
    const end = roundEndOf(row);
    if (end !== null) {
      const isOpenNow = end > runtime.now();
      const late = isOpenNow ? [visitor, field.at(-1)] : [];
      clock.time = Math.min(runtime.now(), end - dayMs / 2);
      for (const stored of await readMatches(
        then.db,
        pairings.flatMap(({ isPlaying, matchIds }) => (isPlaying ? matchIds : [])),
      )) {
        const hunters = stored.holders.map((holder) =>
          field.find((one) => one.viewer.id === holder.id && !late.includes(one)),
        );
        await saveMatch(then, stored, withHunts(stored.match, hunters, random), clock.time);
      }
      if (isOpenNow) return void (await stepTournament(then, id));
    } else if (row.nextId) id = row.nextId;
    else clock.time = row.nextRoundAt ?? row.startsAt ?? clock.time;
  }
}
