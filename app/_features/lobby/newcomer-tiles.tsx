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
        Why the Captain and the Admiral fared as they did.
      </Tile>
      <Tile icon={BookOpen} title="How to play" href="/how-to-play">
        Three pictures, and then five minutes a match.
      </Tile>
    </>
  );
}
