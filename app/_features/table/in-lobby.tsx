import { Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { Tile } from "@/components/ui/tile";
import { getWords } from "@/words/react/server";

export async function TableTile(): Promise<ReactNode> {
  const t = await getWords();
  return (
    <Tile isApart icon={Smartphone} title={t("table.title")} href="/table">
      {t("table.tile")}
    </Tile>
  );
}
