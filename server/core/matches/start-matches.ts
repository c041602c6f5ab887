import type { LevelName } from "@/engine/computer/levels";
import { botRules, isRanked } from "@/engine/ladder";
import type { ClockName } from "@/engine/rules/clock";
import type { Fleet } from "@/engine/rules/fleet";
import { startHunts } from "@/engine/rules/hunts";
import type { Match } from "@/engine/rules/match";
import { startMatch as emptyMatch, isLive, placeFleet } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { BySeat } from "@/engine/rules/seat";
import { bySeat, seats } from "@/engine/rules/seat";
import type { Score } from "@/engine/rules/series";
import { swapped } from "@/engine/rules/series";
import { cappedAmong } from "@/server/core/ratings/repeat-cap";
import type { Config } from "@/server/runtime/config";
import { controlOf } from "@/server/runtime/config";
import { runHook } from "@/server/runtime/hooks";
import { newId } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";
import type { Refusal } from "@/server/words/refusal";
import type { Admission, AdmissionRequest } from "./admission";
import { lockForAdmission } from "./admission";
import type { Entrant, NewMatch } from "./create-matches";
import { createMatches } from "./create-matches";
import { knownDowntimeMs } from "./downtime";
import type { StartedMatch } from "./hooks";
import { matchesStarted, matchOrigins } from "./hooks";
import { watchHuntDeadline } from "./hunt-deadline";
import { matchRefusals } from "./refusals";
import { newSalt } from "./salt";
import type { SeatTally } from "./seat-order";
import { computerTally, firesFirst } from "./seat-order";
import { latestInSeries, linkRematch, nextInSeries } from "./series";
import type { StoredMatch } from "./stored-match";
import type { TimedTransaction } from "./timed-transaction";

/** The computer comes with its fleet, and so do both players of an anytime match. It is sealed as the match is made. */
export type Contestant = { userId: string; fleet?: Fleet } | { level: LevelName; fleet: Fleet };

/** A live match is played in turns, with a clock or none. In an anytime match each player hunts alone, within this time. */
export type Pace = { clock: ClockName | null } | { huntMs: number };

/** A match's terms. What a no-show means is not among them: the starting feature decides that in `matchEnded`. */
export type MatchSpec = {
  /** Whoever is asking comes first, and a refusal is worded for them. This is not the order of the seats. */
  contestants: BySeat<Contestant>;
  /** The starter's name, as it gave it to `matchOrigins`. It is stored and shown, and changes nothing about the match. */
  origin: string;
  rules: RuleSetName;
  ranked: boolean;
  pace: Pace;
  /** For a pairing that the players did not choose, and that a block must not let them escape. */
  ignoresBlocks?: boolean;
  /** Keeps it out of strangers' lists. A match with a guest in it always is. */
  isUnlisted?: boolean;
  /** Who fires first, where the caller decides that. Otherwise it is whoever has done so less often. */
  firstId?: string;
  /** Any finished match of a series. The rematch takes its seats and its score from the latest. */
  rematchOf?: StoredMatch;
};

/**
 * The one way to start matches: it locks the players, checks that they may play, gives seats and runs the hooks.
 * Each spec is answered in its place, with the match's id or with why it cannot start.
 */
export async function startMatches(
  runtime: Runtime,
  tx: TimedTransaction,
  specs: readonly MatchSpec[],
): Promise<(string | Refusal)[]> {
  const admission = await lockForAdmission(tx, specs.flatMap(userIdsIn));
  const rankedPairs = specs.flatMap((spec) => (spec.ranked ? pairIn(spec) : []));
  const isCapped = await cappedAmong(runtime, tx, rankedPairs);

  const created: NewMatch[] = [];
  const started: StartedMatch[] = [];
  const answers: (string | Refusal)[] = [];
  const rematches: { playedId: string; id: string }[] = [];
  for (const spec of specs) {
    if (!matchOrigins.handlers(runtime).includes(spec.origin))
      throw new Error(`No feature lists the origin ${spec.origin}.`);
    const { pace, ranked, rules, ignoresBlocks } = spec;
    const userIds = userIdsIn(spec);
    const kind = "huntMs" in pace ? "anytime" : pace.clock ? "clocked" : "clockless";
    const request: AdmissionRequest = { userIds, kind, ranked, rules, ignoresBlocks };
    const refused = admission.refusalOf(request) ?? unrankableForBots(spec, admission);
    if (refused) {
      answers.push(refused);
      continue;
    }
    admission.admit(request);
    const rematchOf = spec.rematchOf && (await latestInSeries(tx, spec.rematchOf));
    const made = newMatch(runtime, { ...spec, rematchOf }, admission, spec.ranked && pairIn(spec).some(isCapped));
    answers.push(made.id);
    created.push(made);
    started.push({ id: made.id, userIds, hasClock: kind === "clocked" });
    if (rematchOf) rematches.push({ playedId: rematchOf.id, id: made.id });
  }
  if (created.length === 0) return answers;
  await createMatches(tx, created);
  for (const made of created) await watchHuntDeadline(runtime, tx, made);
  for (const { playedId, id } of rematches) await linkRematch(runtime, tx, playedId, id);
  await runHook(matchesStarted, runtime, tx, started);
  return answers;
}

/** Throws the refusal, if there is one. */
export async function startOneMatch(runtime: Runtime, tx: TimedTransaction, spec: MatchSpec): Promise<string> {
  const [answer] = await startMatches(runtime, tx, [spec]);
  if (typeof answer !== "string") throw answer;
  return answer;
}

function userIdsIn({ contestants }: MatchSpec): string[] {
  return contestants.flatMap((one) => ("userId" in one ? one.userId : []));
}

/** Empty unless the match is between two people. */
function pairIn({ contestants: [one, other] }: MatchSpec): BySeat<string>[] {
  return "userId" in one && "userId" in other ? [[one.userId, other.userId]] : [];
}

function countBots(spec: MatchSpec, admission: Admission): number {
  return userIdsIn(spec).filter((id) => admission.userOf(id).kind === "bot").length;
}

function unrankableForBots(spec: MatchSpec, admission: Admission): Refusal | null {
  const bots = countBots(spec, admission);
  return spec.ranked && bots > 0 && (bots < 2 || spec.rules !== botRules) ? matchRefusals.botsHaveOneLadder() : null;
}

function newMatch(runtime: Runtime, spec: MatchSpec, admission: Admission, haveMetOften: boolean): NewMatch {
  const hasBot = countBots(spec, admission) > 0;
  // Bots stay ranked however often they meet: a site may have only two, and no person is on their ladder.
  const capped = haveMetOften && !hasBot;
  const { origin, rules, ranked } = spec;
  const { seated, score } = seating(spec, admission);
  const createdAt = runtime.now();
  const match = openingOf(runtime.config, spec, seated, createdAt);
  const entrants = bySeat((seat): Entrant => {
    const contestant = seated[seat];
    return "level" in contestant ? { level: contestant.level } : { userId: contestant.userId };
  });
  const ladder = hasBot ? "bots" : match.terms.computerSeat !== null ? "solo" : isRanked(rules) ? rules : null;
  return {
    id: newId(),
    match,
    createdAt,
    origin,
    ladder: ranked && !capped ? ladder : null,
    capped,
    hasBot,
    isUnlisted: spec.isUnlisted || userIdsIn(spec).some((id) => admission.userOf(id).kind === "guest"),
    entrants,
    score,
    downtimeMs: knownDowntimeMs(runtime),
  };
}

/** The match as it starts, with the fleets that were brought to it. */
function openingOf(
  config: Config,
  { rules, pace }: MatchSpec,
  seated: BySeat<Contestant>,
  now: number,
): NewMatch["match"] {
  const computerSeat = seats.find((seat) => "level" in seated[seat]) ?? null;
  let match: Match = emptyMatch(
    {
      rules: rulesNamed(rules),
      control: "clock" in pace ? pace.clock && controlOf(config, pace.clock) : null,
      computerSeat,
    },
    now,
  );
  for (const seat of seats) {
    const { fleet } = seated[seat];
    if (fleet) match = unwrap(placeFleet(match, { seat, fleet, salt: newSalt() }, now));
  }
  if ("clock" in pace && isLive(match)) return match;
  if ("clock" in pace || match.phase !== "battle") throw new Error("An anytime match needs both fleets.");
  return startHunts(rulesNamed(rules), match.fleets, now + pace.huntMs);
}

function seating(
  { contestants, rematchOf, firstId }: MatchSpec,
  admission: Admission,
): { seated: BySeat<Contestant>; score: Score | null } {
  const [asker, other] = contestants;
  if (rematchOf && "userId" in asker) {
    const { seat, score } = nextInSeries(rematchOf, asker.userId);
    return { seated: seat === 0 ? contestants : swapped(contestants), score };
  }
  const tallyOf = (one: Contestant): SeatTally => ("userId" in one ? admission.userOf(one.userId) : computerTally);
  const askerIsFirst =
    firstId && "userId" in asker ? asker.userId === firstId : firesFirst(tallyOf(asker), tallyOf(other));
  return { seated: askerIsFirst ? contestants : swapped(contestants), score: null };
}
