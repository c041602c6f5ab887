import type { Placement } from "@/engine/rules/placement";

export const sampleFleet: Placement[] = [
  { ship: "carrier", from: "B2", to: "F2" },
  { ship: "battleship", from: "I3", to: "I6" },
  { ship: "cruiser", from: "B6", to: "B8" },
  { ship: "submarine", from: "E9", to: "G9" },
  { ship: "destroyer", from: "E5", to: "F5" },
];
