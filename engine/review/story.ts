// Why a game went as it did. The gap between the two hunts, in shots, is exactly a gap in aim plus a gap in luck, some of
// which may be reading.

import type { Ledger } from "../ledger/hunt";
import type { Game } from "../record/game";
import { type BySeat, opponentOf, type Seat, seats } from "../rules/seat";

export type Verdict = "skill" | "luck" | "both" | "reading";

/** `reading` is a part of the ledger's luck. */
type Hunted = Ledger & { reading: number };

/** By how many shots `seat` did better: in all, and by each of three parts that add up to that. A part may be negative. */
export type Lead = { seat: Seat; shots: number; aim: number; reading: number; luck: number };

/** A `lead` is in whole shots. */
export type Story =
  /** `isExact` when both hunts are whole. */
  | { kind: "won"; lead: Lead; isExact: boolean }
  /** Where a hit earns another shot, the loser may hardly have fired, and so cannot be said to have aimed better. */
  | { kind: "swept"; lead: Lead }
  /** The hunts are equally long, so the winner is whoever fired first. */
  | { kind: "tie"; lead: Lead; isExact: boolean; shots: number }
  /** The rest are of games that stopped before a sinking decided them. In this one, `seat` had sunk the whole fleet. */
  | { kind: "sunk"; seat: Seat; shots: number; othersShots: number }
  /** In an anytime match one hunt may have got much further, and so has had more shots at which to lose aim. */
  | { kind: "tooShort" | "uneven" | "level" }
  | { kind: "ahead"; lead: Lead }
  /** Whoever was ahead resigned or ran out of time. Neither aim nor luck explains that. */
  | { kind: "gaveUpLead"; seat: Seat; shots: number };

/** Each player must have fired this many shots before the two are compared. */
export const leastShotsToCompare = 10;
/** Aim and luck are estimates, so a gap of less than this many shots is no ground for a verdict. */
const leastGap = 1;
/** Two hunts that stopped are compared only if their shots, or their misses, differ by this much at most. */
const mostUneven = 3;
/** Of the margin. A smaller part did not decide the game. */
const leastShare = 0.25;

function leadOf(players: BySeat<Hunted>, seat: Seat): Lead {
  const [own, other] = [players[seat], players[opponentOf(seat)]];
  const shots = other.shots + other.left - own.shots - own.left;
  const [aim, reading] = [other.aim - own.aim, own.reading - other.reading];
  return { seat, shots, aim, reading, luck: shots - aim - reading };
}

/** The whole numbers nearest to the parts that still add up to the rounded whole. */
function rounded(lead: Lead): Lead {
  const [shots, reading] = [Math.round(lead.shots) || 0, Math.round(lead.reading) || 0];
  const aim = Math.round(lead.aim + (shots - reading - lead.aim - lead.luck) / 2) || 0;
  return { seat: lead.seat, shots, aim, reading, luck: shots - aim - reading };
}

/** For a game that `winner` won by sinking the fleet. Null if it was too close to tell. Reading that did not lead counts as skill. */
export function verdictOf(players: BySeat<Hunted>, winner: Seat): Verdict | null {
  const lead = leadOf(players, winner);
  const { shots, aim, reading, luck } = rounded(lead);
  if (shots === 0) return null;
  const least = Math.max(1, leastShare * shots);
  if (reading >= Math.max(least, aim, luck)) return "reading";
  const bySkill = aim + reading >= least && lead.aim + lead.reading >= leastGap;
  const byLuck = luck >= least && lead.luck >= leastGap;
  if (!(bySkill || byLuck)) return null;
  return bySkill && byLuck ? "both" : bySkill ? "skill" : "luck";
}

export function storyOf(
  players: BySeat<Hunted & { hits: number }>,
  { winner, by }: Pick<Game, "winner" | "by">,
): Story {
  if (winner !== null && by === "sinking") {
    const lead = rounded(leadOf(players, winner));
    if (players[opponentOf(winner)].shots < leastShotsToCompare) return { kind: "swept", lead };
    const isExact = players.every(({ left }) => left === 0);
    return lead.shots > 0
      ? { kind: "won", lead, isExact }
      : { kind: "tie", lead, isExact, shots: players[winner].shots };
  }

  const sinker = seats.find((seat) => players[seat].left === 0);
  if (sinker !== undefined)
    return { kind: "sunk", seat: sinker, shots: players[sinker].shots, othersShots: players[opponentOf(sinker)].shots };
  if (players.some(({ shots }) => shots < leastShotsToCompare)) return { kind: "tooShort" };
  const [first, second] = players;
  const gapInShots = first.shots - second.shots;
  if (Math.min(Math.abs(gapInShots), Math.abs(gapInShots - first.hits + second.hits)) > mostUneven)
    return { kind: "uneven" };

  const lead = rounded(leadOf(players, leadOf(players, 0).shots >= 0 ? 0 : 1));
  if (lead.shots === 0) return { kind: "level" };
  return winner === opponentOf(lead.seat)
    ? { kind: "gaveUpLead", seat: lead.seat, shots: lead.shots }
    : { kind: "ahead", lead };
}

/** A ledger to a tenth of a shot, such that `par + aim − luck` is `total`, and `total` is `shots + left`. */
export function shownLedger({ shots, left, par, aim }: Ledger): Ledger & { total: number } {
  const tenths = (value: number): number => Math.round(value * 10);
  const total = tenths(shots) + tenths(left);
  const luck = tenths(par) + tenths(aim) - total;
  return {
    shots,
    left: tenths(left) / 10,
    par: tenths(par) / 10,
    aim: tenths(aim) / 10,
    luck: luck / 10,
    total: total / 10,
  };
}
