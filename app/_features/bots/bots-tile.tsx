import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { serverApi } from "@/app/_api/server";
import { Tile } from "@/components/ui/tile";
import { getWords } from "@/words/react/server";

const namedBots = 3;

export async function BotsTile(): Promise<ReactNode> {
  const t = await getWords();
  const names = (await (await serverApi()).bot.online()).map(({ username }) => username);
  if (names.length === 0) return null;
  const more = names.length > namedBots ? [t("bots.more", { count: names.length - namedBots })] : [];
  return (
    <Tile icon={Bot} title={t("bots.playABot")} href="/bots">
      {t("bots.onlineList", { bots: names.length, list: { list: [...names.slice(0, namedBots), ...more] } })}
    </Tile>
  );
}
