import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { searches } from "@/db/schema/lobby";
import { type LevelName, levels } from "@/engine/bots/levels";
import { soloRules } from "@/engine/ladder";
import type { ClockName } from "@/engine/rules/clock";
import type { Fleet } from "@/engine/rules/fleet";
import { isLive, placeFleet, startMatch } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import { type RuleSetName, ruleSets } from "@/engine/rules/rule-set";
import { bySeat, opponentOf } from "@/engine/rules/seat";
import { lockUsers } from "../accounts/lock-users";
import type { Viewer } from "../accounts/session";
import { computerTally, seatOrder } from "../lobby/seat-order";
import { createMatches } from "../matches/create-matches";
import { accountForDowntime } from "../matches/downtime";
import { giveUpMatch } from "../matches/give-up-match";
import { liveMatchId, refuseIfPlaying } from "../matches/live-match";
import { loadMatch } from "../matches/load-match";
import { newSalt } from "../matches/salt";
import { type NextInSeries, nextInSeries } from "../matches/series";
import { controlOf } from "../runtime/config";
import { newId } from "../runtime/id";
import { Refusal } from "../runtime/refusal";
import type { Runtime } from "../runtime/runtime";

/** Only a ranked match has a clock. */
export type ComputerRequest = {
  level: LevelName;
  rules: RuleSetName;
  ranked: boolean;
  clock: ClockName;
  rematchOf?: string;
};

type Start = ComputerRequest & { viewer: Viewer; fleet: Fleet; series: NextInSeries | null };

export async function playComputer(
  runtime: Runtime,
  viewer: Viewer,
  request: ComputerRequest,
): Promise<{ matchId: string }> {
  if (request.ranked) refuseIfUnrankable(viewer, request);
  const series = await seriesOf(runtime, viewer, request);
  const fleet = await runtime.workers.run("computerFleet", { level: request.level, rules: request.rules });
  for (;;) {
    const earlierId = request.ranked ? null : await liveMatchId(runtime.db, viewer.id, "clockless");
    if (earlierId) await giveUpMatch(runtime, viewer.id, earlierId);
    await accountForDowntime(runtime);
    const matchId = await runtime.db.transaction((tx) =>
      startIfFree(runtime, tx, { ...request, viewer, fleet, series }),
    );
    if (!matchId) continue;
    runtime.bus.publish(`lobby:${viewer.id}`);
    return { matchId };
  }
}

function refuseIfUnrankable(viewer: Viewer, { level, rules }: ComputerRequest): void {
  if (viewer.kind !== "member") {
    throw new Refusal("forbidden", "A ranked match needs an account. Sign up, and your matches come with you.");
  }
  if (levels[level].rating === null) {
    throw new Refusal("bad_input", `The ${levels[level].title} plays no ranked matches. Pick a stronger level.`);
  }
  if (rules !== soloRules)
    throw new Refusal("bad_input", `Only ${soloRules} matches against the computer can be ranked.`);
}

async function seriesOf(
  runtime: Runtime,
  viewer: Viewer,
  { rematchOf, level }: ComputerRequest,
): Promise<NextInSeries | null> {
  if (rematchOf === undefined) return null;
  const series = nextInSeries(await loadMatch(runtime, rematchOf), viewer.id);
  if (series.holders[opponentOf(series.seat)].id !== level) {
    throw new Refusal("bad_input", `That match was not against the ${levels[level].title}.`);
  }
  return series;
}

/** Null when another tab has just started a clockless match, which must be given up in its turn. */
async function startIfFree(
  { config, now }: Runtime,
  tx: Database,
  { viewer, fleet, series, level, rules, ranked, clock }: Start,
): Promise<string | null> {
  const [user] = await lockUsers(tx, [viewer.id]);
  if (!user) throw new Refusal("signed_out", "Sign in first.");
  if (ranked) {
    await refuseIfPlaying(tx, user.id);
    await tx.delete(searches).where(eq(searches.userId, user.id));
  } else if (await liveMatchId(tx, user.id, "clockless")) {
    return null;
  }

  const computerSeat = opponentOf(series?.seat ?? (seatOrder(user, computerTally)[0] === user ? 0 : 1));
  const control = ranked ? controlOf(config, clock) : null;
  const empty = startMatch({ rules: ruleSets[rules], control, computerSeat }, now());
  const match = unwrap(placeFleet(empty, { seat: computerSeat, fleet, salt: newSalt() }, now()));
  if (!isLive(match)) throw new Error("Placing one fleet ended the match.");
  const entrants = bySeat((seat) => (seat === computerSeat ? { level } : { userId: user.id }));
  const id = newId();
  const score = series?.score ?? null;
  await createMatches(tx, [{ id, match, origin: "computer", ladder: ranked ? "solo" : null, entrants, score }]);
  return id;
}
