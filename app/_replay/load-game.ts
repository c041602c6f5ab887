import { cache } from "react";
import type { Game } from "@/engine/record/game";
import { parseRecord } from "@/engine/record/parse-game";
import { unwrap } from "@/engine/rules/result";
import { param, type Query } from "../_api/address";
import { serverApi } from "../_api/server";

export type Recorded = { game: Game; record: string };

export function recorded({ text }: { text: string }): Recorded {
  return { game: unwrap(parseRecord(text)), record: text };
}

/** For a finished match. */
export const loadGame = cache(
  async (id: string): Promise<Recorded> => recorded(await (await serverApi()).replay.export({ id })),
);

export function shotIn(query: Query): number | undefined {
  const asked = Number.parseInt(param(query, "shot") ?? "", 10);
  return Number.isNaN(asked) ? undefined : asked;
}
