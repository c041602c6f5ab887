import { cache } from "react";
import { serverApi } from "@/app/_api/server";
import type { Game } from "@/engine/record/game";
import { parseRecord } from "@/engine/record/parse-game";
import { unwrap } from "@/engine/rules/result";

export type Recorded = { game: Game; record: string };

export function recorded({ text }: { text: string }): Recorded {
  return { game: unwrap(parseRecord(text)), record: text };
}

/** For a finished match. */
export const loadGame = cache(
  async (id: string): Promise<Recorded> => recorded(await (await serverApi()).replay.export({ id })),
);
