"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { PuzzleView } from "@/app/_training/puzzle-view";
import type { PuzzleQuestion } from "@/server/site/api-types";

export function OnePuzzle({ puzzle }: { puzzle: PuzzleQuestion }): ReactNode {
  const router = useRouter();
  const path = puzzle.position.rules === "russian" ? "/puzzles?rules=russian" : "/puzzles";
  return <PuzzleView puzzle={puzzle} onNext={() => router.push(path)} />;
}
