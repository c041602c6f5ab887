import { cache } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import type { AnytimeList } from "@/server/site/api-types";

/** Null for a visitor. */
export const loadAnytimeList = cache(async (): Promise<AnytimeList | null> => {
  return (await currentViewer()) && (await serverApi()).anytime.list();
});
