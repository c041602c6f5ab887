import type { ReactNode } from "react";
import { sampleFleet } from "@/app/_features/matches/sample-fleet";
import { Board } from "@/components/board/board";
import type { Scene } from "@/components/board/scene";
import { reportShots } from "@/engine/rules/shot";

const hunt = reportShots(sampleFleet, ["D7", "G4", "C4", "H8", "B7", "C7", "B8", "B9", "B6"]);

const steps: { title: string; text: string; scene: Scene }[] = [
  {
    title: "1. Hide your fleet",
    text: "Ships lie across or down. You start with a random fleet, and can move any ship.",
    scene: { ships: sampleFleet },
  },
  {
    title: "2. Fire",
    text: "Take turns to pick a cell in the enemy’s waters. A ring is a miss, and a burst is a hit.",
    scene: { shots: hunt.slice(0, 5) },
  },
  {
    title: "3. Sink them all",
    text: "Try the cells beside a hit. A ship sinks, and is shown, when all its cells are hit.",
    scene: { shots: hunt },
  },
];

export function Steps(): ReactNode {
  return (
    <ol className="grid grid-cols-1 gap-4 md:grid-cols-3">
      {steps.map(({ title, text, scene }) => (
        <li key={title} className="card grid content-between gap-3 p-4">
          <div>
            <h2 className="font-display text-xl font-semibold">{title}</h2>
            <p className="mt-1 text-sm">{text}</p>
          </div>
          <Board label={title} {...scene} />
        </li>
      ))}
    </ol>
  );
}
