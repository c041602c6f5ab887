import { indexOfCell } from "../rules/cell";
import type { Fleet } from "../rules/fleet";
import type { Placement } from "../rules/placement";
import { symmetriesOf, turnPlacement } from "../rules/symmetry";

/** One player's earlier fleets, all with the same ships, oldest first. */
export type History = readonly Fleet[];

/** Older fleets are not looked at. */
export const rememberedMatches = 30;
/** Under this many, no habit is named. */
export const leastMatchesForHabits = 5;

/** How much each of a list of matches counts, oldest first. */
export function recenciesOf(matches: readonly unknown[]): number[] {
  return matches.map((_, index) => 0.93 ** (matches.length - 1 - index));
}

/** The same for fleets that differ only in which ship of a length is which, since a shooter cannot tell those apart. */
export function outlineOf(fleet: readonly Placement[]): string {
  return fleet
    .map(({ from, to }) => 100 * indexOfCell(from) + indexOfCell(to))
    .sort((one, other) => one - other)
    .join();
}

/** The fleet as it is, and then turned and mirrored in the seven other ways. */
export function turningsOf(fleet: readonly Placement[], size: number): Placement[][] {
  return symmetriesOf(size).map((symmetry) => fleet.map((ship) => turnPlacement(ship, symmetry)));
}

/** For each fleet, whether one before it was the same, or else the same once turned or mirrored. */
export function repeatsIn(history: readonly (readonly Placement[])[], size: number): ("same" | "turned" | null)[] {
  const seen = new Set<string>();
  return history.map((fleet) => {
    const [outline = "", ...turned] = turningsOf(fleet, size).map(outlineOf);
    const repeat = seen.has(outline) ? "same" : turned.some((other) => seen.has(other)) ? "turned" : null;
    seen.add(outline);
    return repeat;
  });
}
