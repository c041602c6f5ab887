import { firstClash, parsePlacement, shipsBesides } from "@/engine/rules/fleet";
import type { Placement } from "@/engine/rules/placement";
import type { RuleSet } from "@/engine/rules/rule-set";
import { type Draft, startDraft, takeFromDock } from "./draft";

/** Reads what `makeFleetText` wrote of some or all of a fleet, and picks up the next ship. Null unless it is legal. */
export function parseDraft(rules: RuleSet, text: string): Draft | null {
  const placed: Placement[] = [];
  for (const entry of text.split(",").filter(Boolean)) {
    const [ship = "", from = "", to = from] = entry.split(/[ -]/);
    const placement = parsePlacement(rules, { ship, from, to });
    if (!placement.ok) return null;
    placed.push(placement.value);
  }
  const docked = shipsBesides(rules, placed);
  if (placed.length + docked.length !== rules.ships.length || firstClash(rules, placed)) return null;
  const draft = startDraft(rules, placed);
  return docked[0] ? takeFromDock(draft, docked[0]) : draft;
}
