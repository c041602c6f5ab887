"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { refusalIn } from "@/app/_api/failures";
import { usePolled } from "@/app/_api/use-polled";
import { useHold } from "@/app/_shell/holds";
import { Page } from "@/components/ui/page";
import type { Inputs, PuzzleQuestion } from "@/server/site/api-types";
import { PuzzleView } from "./puzzle-view";

type Asked = Inputs["puzzle"]["next"];

/** Null while new ones are being made. */
function askForNext(asked: Asked): Promise<PuzzleQuestion | null> {
  return api()
    .puzzle.next.query(asked)
    .catch((error: unknown) => (refusalIn(error)?.reason === "not_found" ? null : Promise.reject(error)));
}

type PuzzleRunProps = { first: PuzzleQuestion | null; asked: Asked; children: ReactNode };

/** One puzzle after another. Once the player has fired, a new render of the page no longer changes which is shown. */
export function PuzzleRun({ first, asked, children }: PuzzleRunProps): ReactNode {
  const [held, setHeld] = useState<PuzzleQuestion | null>();
  // Refreshes are held off, since the server picks another puzzle for a visitor at each render.
  useHold("refresh", true);
  const puzzle = held === undefined ? first : held;
  if (!puzzle)
    return (
      <Making asked={asked} onMade={setHeld}>
        {children}
      </Making>
    );
  return (
    <PuzzleView
      key={puzzle.id}
      puzzle={puzzle}
      onFire={() => setHeld(puzzle)}
      onNext={() => askForNext(asked).then(setHeld)}
    >
      {children}
    </PuzzleView>
  );
}

type MakingProps = { asked: Asked; onMade(puzzle: PuzzleQuestion): void; children: ReactNode };

function Making({ asked, onMade, children }: MakingProps): ReactNode {
  const t = useWords();
  const made = usePolled(null, () => askForNext(asked), 700);
  useEffect(() => {
    if (made) onMade(made);
  }, [made, onMade]);
  return (
    <Page title={t("training.puzzles")} lead={<span role="status">{t("training.beingMade")}</span>}>
      {children}
    </Page>
  );
}
