import type { ShipClass } from "@/engine/rules/rule-set";

/** SVG paths of a ship seen from above, heading right, with the origin in the middle of its first cell. */
export type Silhouette = { hull: string; deck: string };

function disc(x: number, radius: number): string {
  return `M${x - radius} 0a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0Z`;
}

function block(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y - height / 2}h${width}v${height}h${-width}Z`;
}

/** A negative reach points the guns astern. */
function turret(x: number, radius: number, reach: number): string {
  const start = Math.min(x, x + reach);
  return disc(x, radius) + block(start, -0.55, Math.abs(reach), 0.5) + block(start, 0.55, Math.abs(reach), 0.5);
}

export const silhouettes: Record<ShipClass, Silhouette> = {
  carrier: {
    hull: "M-4 -2.6H3L6 -4H27L31 -2.8H41L44.2 -1.6V1.6L41 2.8H33L31 4H5L2 2.9H-4Z",
    deck: [-2, 4, 10, 16, 22, 28, 34].map((x) => block(x + 1, -0.4, 3.8, 0.55)).join("") + block(17, 2.4, 8, 1.7),
  },
  battleship: {
    hull: "M-4 0Q-4 -3.2 3 -3.6H18Q29 -3.4 34.4 0Q29 3.4 18 3.6H3Q-4 3.2 -4 0Z",
    deck:
      turret(3, 1.7, -4.2) + block(7, 0, 3, 2.6) + block(11, 0, 4.6, 3.8) + turret(19, 1.8, 4) + turret(25.4, 1.5, 3.8),
  },
  cruiser: {
    hull: "M-4 -1.9Q0 -3.1 5 -3.1H11Q20 -2.9 24.4 0Q20 2.9 11 3.1H5Q0 3.1 -4 1.9Z",
    deck: turret(1, 1.4, -3.4) + disc(5.2, 1) + block(7.4, 0, 4.8, 3) + turret(15.6, 1.5, 3.8),
  },
  submarine: {
    hull: "M-4 -2.6H-2.8L-1.4 -0.9Q3 -2.4 8 -2.4H20Q24.2 -2.2 24.2 0Q24.2 2.2 20 2.4H8Q3 2.4 -1.4 0.9L-2.8 2.6H-4Z M13 -3.9h1.5l0.5 2v3.8l-0.5 2h-1.5Z",
    deck: `M9 0Q11 -1.3 14.6 -1.3Q16.4 -1.2 16.4 0Q16.4 1.2 14.6 1.3Q11 1.3 9 0Z${disc(19.4, 0.55)}${disc(5.4, 0.55)}`,
  },
  destroyer: {
    hull: "M-3.9 -2.1L2 -2.7H5Q11 -2.3 14.4 0Q11 2.3 5 2.7H2L-3.9 2.1Z",
    deck: block(-2.4, 0, 1.6, 2) + block(0.6, 0, 3.8, 2.6) + turret(7.2, 1.25, 3.2),
  },
  boat: {
    hull: "M-3.7 -2.2H-0.5Q2.8 -2 4.2 0Q2.8 2 -0.5 2.2H-3.7Z",
    deck: block(-2.2, 0, 2.8, 2.2),
  },
};
