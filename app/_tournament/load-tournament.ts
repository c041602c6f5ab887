import { cache } from "react";
import { orNotFound, serverApi, siteOrigin } from "@/app/_api/server";
import type { Tournament } from "@/server/site/api-types";

/** `url` is what its QR code holds. `now` is the server's time, from which the page counts down. */
export type LoadedTournament = { initial: Tournament; url: string; now: number };

export const loadTournament = cache(async (id: string): Promise<LoadedTournament> => {
  const initial = await orNotFound((await serverApi()).tournament.get({ id }));
  return { initial, url: initial.url ?? `${await siteOrigin()}/tournament/${initial.id}`, now: Date.now() };
});
