// What things are called, for use in a sentence of any language.

import type { Message } from "@/words/message";
import { message } from "@/words/message";
import type { Placement } from "./placement";
import type { RuleSetName, ShipClass } from "./rule-set";

export function shipName(ship: ShipClass): Message {
  return message(`ship.${ship}`);
}

export function rulesTitle(rules: RuleSetName): Message {
  return message(`ruleSet.title.${rules}`);
}

/** Its ends, or the one cell of a boat. */
export function placeText(placement: Placement): string {
  return placement.from === placement.to ? placement.from : endsText(placement);
}

export function endsText({ from, to }: Placement): string {
  return `${from}-${to}`;
}
