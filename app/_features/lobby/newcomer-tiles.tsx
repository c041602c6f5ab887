import { BookOpen, ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { Tile } from "@/components/ui/tile";
import { getWords } from "@/words/react/server";
import { ownLastResult } from "./last-result";

/** Until the viewer has finished a match. */
export async function NewcomerTiles(): Promise<ReactNode> {
  const t = await getWords();
  if (await ownLastResult()) return null;
  return (
    <>
      <Tile icon={ScanSearch} title={t("lobby.seeAReview")} href="/replay/example">
        {t("lobby.exampleTile")}
      </Tile>
      <Tile icon={BookOpen} title={t("lobby.howToPlay")} href="/how-to-play">
        {t("lobby.howToPlayTile")}
      </Tile>
    </>
  );
}
