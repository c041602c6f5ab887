// What can be said of one fleet, in words that a player can check against the replay.

import type { Cell } from "../rules/cell";
import { cellsOf, distanceBetween, makePlacementText, type Placement } from "../rules/placement";
import type { ShipClass } from "../rules/rule-set";
import { type TraitName, traitNames, traitsOn } from "./traits";

export type Claim =
  /** At least so many ships have the trait, or touch another. */
  | { kind: TraitName | "touching"; least: number; isAll: boolean }
  /** The only ship of its class has the trait. */
  | { kind: TraitName; ship: ShipClass }
  /** No two ships touch; or none are within two cells of each other. */
  | { kind: "apart" | "spread" }
  | { kind: "cell"; cell: Cell }
  | { kind: "place"; place: Placement }
  /** It was used in an earlier match: exactly, or else turned or mirrored as well. */
  | { kind: "reused" | "turned" };

/** It held in `count` of the player's last `of` matches. */
export type Habit = Claim & { count: number; of: number };

/** Of two habits with one topic, only the more telling is named. */
export const topics = {
  alongRim: "edge",
  onRim: "edge",
  offRim: "edge",
  corner: "edge",
  oneIn: "edge",
  across: "direction",
  down: "direction",
  top: "side",
  bottom: "side",
  left: "side",
  right: "side",
  touching: "spacing",
  apart: "spacing",
  spread: "spacing",
  cell: "spot",
  place: "spot",
  reused: "fleet",
  turned: "fleet",
} as const satisfies Record<Claim["kind"], string>;

/** From a ship to the nearest other, in king's moves. */
export function gapsIn(fleet: readonly Placement[]): number[] {
  return fleet.map((ship) =>
    Math.min(...fleet.map((other) => (other === ship ? Number.POSITIVE_INFINITY : distanceBetween(ship, other)))),
  );
}

/** All that is true of the fleet taken alone. */
export function claimsAbout(fleet: readonly Placement[], size: number): Claim[] {
  const upTo = (kind: TraitName | "touching", ships: number): Claim[] =>
    Array.from({ length: ships }, (_, fewer) => ({
      kind,
      least: ships - fewer,
      isAll: ships - fewer === fleet.length,
    }));
  const isOnlyOne = ({ ship }: Placement): boolean => fleet.filter((other) => other.ship === ship).length === 1;
  const gaps = gapsIn(fleet);
  return [
    ...traitNames.flatMap((kind) => {
      const having = fleet.filter(traitsOn(size)[kind]);
      return [...upTo(kind, having.length), ...having.filter(isOnlyOne).map(({ ship }) => ({ kind, ship }))];
    }),
    ...upTo("touching", gaps.filter((gap) => gap === 1).length),
    ...(fleet.length > 1 && Math.min(...gaps) > 2 ? [{ kind: "spread" as const }] : []),
    ...(fleet.length > 1 && Math.min(...gaps) > 1 ? [{ kind: "apart" as const }] : []),
    ...fleet.map(({ ship, from, to }) => ({ kind: "place" as const, place: { ship, from, to } })),
    ...fleet.flatMap(cellsOf).map((cell) => ({ kind: "cell" as const, cell })),
  ];
}

export function keyOfClaim(claim: Claim): string {
  if ("place" in claim) return makePlacementText(claim.place);
  if ("cell" in claim) return claim.cell;
  return `${claim.kind} ${"least" in claim ? claim.least : "ship" in claim ? claim.ship : ""}`;
}
