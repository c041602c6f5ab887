import type { ReactNode } from "react";
import { Board } from "@/components/board/board";
import type { Cell } from "@/engine/rules/cell";
import type { Placement } from "@/engine/rules/placement";
import { reportShots } from "@/engine/rules/shot";

export const sampleFleet: Placement[] = [
  { ship: "carrier", from: "B2", to: "F2" },
  { ship: "battleship", from: "I3", to: "I6" },
  { ship: "cruiser", from: "B6", to: "B8" },
  { ship: "submarine", from: "E9", to: "G9" },
  { ship: "destroyer", from: "E5", to: "F5" },
];
const fired: Cell[] = ["D7", "G4", "E5", "E4", "F5", "C4", "H8", "A10", "G7", "J9", "I4", "H4", "I5"];
const shots = reportShots(sampleFleet, fired);

export function SampleBoard(): ReactNode {
  return <Board label="A fleet under fire" ships={sampleFleet} shots={shots} />;
}
