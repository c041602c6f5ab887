export type ShipClass = "carrier" | "battleship" | "cruiser" | "submarine" | "destroyer" | "boat";
export type Ship = { ship: ShipClass; length: number };

export const ruleSetNames = ["classic", "streak", "russian"] as const;
export type RuleSetName = (typeof ruleSetNames)[number];

export const usualRules: RuleSetName = "classic";

export type RuleSet = {
  name: RuleSetName;
  /** Longest first. */
  ships: readonly Ship[];
  mayTouch: boolean;
  hitEarnsShot: boolean;
};

/** Rule sets with the same ships, which may lie in the same ways, have one kind of fleet. It is stored with each seat. */
export function fleetKindOf({ name }: RuleSet): string {
  return name === "streak" ? "classic" : name;
}

function ships(count: number, ship: ShipClass, length: number): Ship[] {
  return Array.from({ length: count }, () => ({ ship, length }));
}

const fiveShips: readonly Ship[] = [
  { ship: "carrier", length: 5 },
  { ship: "battleship", length: 4 },
  { ship: "cruiser", length: 3 },
  { ship: "submarine", length: 3 },
  { ship: "destroyer", length: 2 },
];

/** A stored match names its rule set and replays under it, so a variant gets a new name: these never change. */
export const ruleSets: Record<RuleSetName, RuleSet> = {
  classic: {
    name: "classic",
    ships: fiveShips,
    mayTouch: true,
    hitEarnsShot: false,
  },
  streak: {
    name: "streak",
    ships: fiveShips,
    mayTouch: true,
    hitEarnsShot: true,
  },
  russian: {
    name: "russian",
    ships: [
      ...ships(1, "battleship", 4),
      ...ships(2, "cruiser", 3),
      ...ships(3, "destroyer", 2),
      ...ships(4, "boat", 1),
    ],
    mayTouch: false,
    hitEarnsShot: true,
  },
};
