// What things are called, for use in a sentence of any language.

import type { Message, Wording } from "@/words/message";
import { message } from "@/words/message";
import type { Placement } from "./placement";
import type { RuleSetName, ShipClass } from "./rule-set";
import { isPreset, settingsOf } from "./rule-set";

export function shipName(ship: ShipClass): Message {
  return message(`ship.${ship}`);
}

export function rulesTitle(name: RuleSetName): Message {
  return isPreset(name)
    ? message(`ruleSet.title.${name}`)
    : message("ruleSet.ownTitle", { size: settingsOf(name).size });
}

export function rulesSummary(name: RuleSetName): Wording {
  if (isPreset(name)) return message(`ruleSet.summary.${name}`);
  const { size, lengths, mayTouch, turns } = settingsOf(name);
  return [
    message("ruleSet.ownFleet", { size, count: lengths.length, lengths: lengths.join(", ") }),
    mayTouch || lengths.length === 1 ? null : message("ruleSet.apart"),
    message(`ruleSet.turns.${turns}`),
  ];
}

/** Its ends, or the one cell of a boat. */
export function placeText(placement: Placement): string {
  return placement.from === placement.to ? placement.from : endsText(placement);
}

export function endsText({ from, to }: Placement): string {
  return `${from}-${to}`;
}
