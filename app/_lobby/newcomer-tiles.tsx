import { BookOpen, ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { Tile } from "@/components/ui/tile";
import { ownLastResult } from "./last-result";

/** Until the viewer has finished a match. */
export async function NewcomerTiles(): Promise<ReactNode> {
  if (await ownLastResult()) return null;
  return (
    <>
      <Tile icon={ScanSearch} title="See a review" href="/replay/example">
        The Captain against the Admiral, and the shots that decided it.
      </Tile>
      <Tile icon={BookOpen} title="How to play" href="/how-to-play">
        The rules in three pictures. A match takes about five minutes.
      </Tile>
    </>
  );
}
