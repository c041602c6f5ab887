import { isRanked } from "@/engine/ladder";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Refusal } from "@/server/words/refusal";
import { matchRefusals } from "./refusals";

export type Use = { ranked: boolean; isAnytime: boolean; hasBot: boolean };

/** Why matches cannot be played so under these rules, or null if they can. */
export function refusalOfRules(name: RuleSetName, { ranked, isAnytime, hasBot }: Use): Refusal | null {
  if (ranked && !isRanked(name)) return matchRefusals.rulesHaveNoLadder();
  if (!rulesNamed(name).turns.firesTogether) return null;
  return isAnytime ? matchRefusals.salvoIsLive() : hasBot ? matchRefusals.botsFireSingly() : null;
}
