import { shipsBesides } from "@/engine/rules/fleet";
import { parseTypedPlacement } from "@/engine/rules/typed-placement";
import { message } from "@/words/message";
import { type Draft, faulted, pickUp, put, takeFromDock } from "./draft";

/** "cruiser A1 across" moves that ship, and "A1 across" alone the one in hand. */
export function putTyped(draft: Draft, text: string): Draft {
  const name = draft.rules.ships.find(({ ship }) => text.startsWith(ship))?.ship;
  const holding = name ? takeByName(draft, name) : draft;
  if (!holding.held) return faulted(draft, message("placing.nameTheShip"));
  const placement = parseTypedPlacement(draft.rules, holding.held.ship, text.slice(name?.length));
  return placement.ok ? put(holding, placement.value) : faulted(draft, placement.message);
}

/** Of several of a class, one that is not placed yet, or else the one that has lain still the longest. */
function takeByName(draft: Draft, name: string): Draft {
  const docked = shipsBesides(draft.rules, draft.placed).find(({ ship }) => ship === name);
  const placed = draft.placed.find(({ ship }) => ship === name);
  return docked ? takeFromDock(draft, docked) : placed ? pickUp(draft, placed.from) : draft;
}
