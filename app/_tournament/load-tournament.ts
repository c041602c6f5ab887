import { cache } from "react";
import { orNotFound, serverApi, siteOrigin } from "@/app/_api/server";
import type { Tournament } from "@/server/site/api-types";

/** `url` is what its QR code holds. */
export type LoadedTournament = { initial: Tournament; url: string };

export const loadTournament = cache(async (id: string): Promise<LoadedTournament> => {
  const initial = await orNotFound((await serverApi()).tournament.get({ id }));
  return { initial, url: initial.url ?? `${await siteOrigin()}/tournament/${initial.id}` };
});
