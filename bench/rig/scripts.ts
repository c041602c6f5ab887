import { playBattle } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { seededRandom } from "@/engine/random";
import type { Fleet } from "@/engine/rules/fleet";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets, type RuleSet } from "@/engine/rules/rule-set";
import { type BySeat, bySeat } from "@/engine/rules/seat";
import type { Shot } from "@/engine/rules/shot";

/** A whole game between Captains, played beforehand so that choosing shots costs a benchmark nothing. */
export type Script = { fleets: BySeat<Fleet>; shots: Shot[] };

export function scriptsFor(rules: RuleSet, count: number): Script[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => {
    const fleets = bySeat(() => randomFleet(rules, random));
    return { fleets, shots: playBattle(rules, [shooters.captain, shooters.captain], fleets, random) };
  });
}

let classic: Script[] | undefined;

/** The same for both players of a match, since it goes by the match's id. */
export function scriptOf(matchId: string): Script {
  classic ??= scriptsFor(presets.classic, 50);
  const script = classic[Buffer.from(matchId).reduce((sum, byte) => sum + byte, 0) % classic.length];
  if (!script) throw new Error("There are no scripts.");
  return script;
}
