import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { orNotFound, serverApi } from "@/app/_api/server";
import { OnePuzzle } from "@/app/_features/training/one-puzzle";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("training.puzzle"), message("training.puzzleDescription"));

async function PuzzlePage({ params }: RouteProps<{ id: string }>): Promise<ReactNode> {
  const { id } = await params;
  return <OnePuzzle key={id} puzzle={await orNotFound((await serverApi()).puzzle.get({ id }))} />;
}

export default pageAt("/puzzle/[id]", PuzzlePage);
