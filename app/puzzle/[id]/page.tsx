import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { orNotFound, serverApi } from "@/app/_api/server";
import { OnePuzzle } from "@/app/_features/training/one-puzzle";

export const metadata: Metadata = {
  title: "Puzzle",
  description: "One position from a game of Battleship. Where do you fire?",
};

export default async function PuzzlePage({ params }: RouteProps<{ id: string }>): Promise<ReactNode> {
  const { id } = await params;
  return <OnePuzzle key={id} puzzle={await orNotFound((await serverApi()).puzzle.get({ id }))} />;
}
