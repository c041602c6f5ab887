import type { ReactNode } from "react";
import { useWords } from "#words";
import { sampleFleet } from "@/app/_features/matches/sample-fleet";
import { Board } from "@/components/board/board";
import type { Scene } from "@/components/board/scene";
import { reportShots } from "@/engine/rules/shot";
import type { Message } from "@/words/message";
import { message } from "@/words/message";

const hunt = reportShots(sampleFleet, ["D7", "G4", "C4", "H8", "B7", "C7", "B8", "B9", "B6"]);

const steps: { title: Message; text: Message; scene: Scene }[] = [
  {
    title: message("guide.stepHide"),
    text: message("guide.stepHideText"),
    scene: { ships: sampleFleet },
  },
  {
    title: message("guide.stepFire"),
    text: message("guide.stepFireText"),
    scene: { shots: hunt.slice(0, 5) },
  },
  {
    title: message("guide.stepSink"),
    text: message("guide.stepSinkText"),
    scene: { shots: hunt },
  },
];

export function Steps(): ReactNode {
  const t = useWords();
  return (
    <ol className="grid grid-cols-1 gap-4 md:grid-cols-3">
      {steps.map(({ title, text, scene }) => (
        <li key={title.key} className="card grid content-between gap-3 p-4">
          <div>
            <h2 className="font-display text-xl font-semibold">{t.text(title)}</h2>
            <p className="mt-1 text-sm">{t.text(text)}</p>
          </div>
          <Board label={t.text(title)} {...scene} />
        </li>
      ))}
    </ol>
  );
}
