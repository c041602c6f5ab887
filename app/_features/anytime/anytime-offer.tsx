import type { ReactNode } from "react";
import { loadAnytimeList } from "./load-list";
import { PoolOffer } from "./pool-offer";

export async function AnytimeOffer(): Promise<ReactNode> {
  const list = await loadAnytimeList();
  return list && <PoolOffer initial={list} />;
}
