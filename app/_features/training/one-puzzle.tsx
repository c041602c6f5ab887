"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { PuzzleQuestion } from "@/server/site/api-types";
import { PuzzleView } from "./puzzle-view";

export function OnePuzzle({ puzzle }: { puzzle: PuzzleQuestion }): ReactNode {
  const router = useRouter();
  const path = puzzle.position.rules === "russian" ? "/puzzles?rules=russian" : "/puzzles";
  return <PuzzleView puzzle={puzzle} onNext={() => router.push(path)} />;
}
