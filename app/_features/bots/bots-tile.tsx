import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { serverApi } from "@/app/_api/server";
import { Tile } from "@/components/ui/tile";
import { counted, listed } from "@/components/ui/words";

const namedBots = 3;

export async function BotsTile(): Promise<ReactNode> {
  const names = (await (await serverApi()).bot.online()).map(({ username }) => username);
  if (names.length === 0) return null;
  const more = names.length > namedBots ? [`${names.length - namedBots} more`] : [];
  return (
    <Tile icon={Bot} title="Play a bot" href="/bots">
      {counted(names.length, "bot")} online: {listed([...names.slice(0, namedBots), ...more])}.
    </Tile>
  );
}
