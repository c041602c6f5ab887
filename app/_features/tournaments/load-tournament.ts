import { notFound } from "next/navigation";
import { cache } from "react";
import { orNull, serverApi, siteOrigin } from "@/app/_api/server";
import type { League, Tournament } from "./types";

/** `url` is what its QR code holds. */
export type LoadedTournament = { initial: Tournament; url: string; league: League | null };

/** Null if staff have removed it. */
export const loadTournament = cache(async (id: string): Promise<LoadedTournament | null> => {
  const { tournament } = await serverApi();
  const initial = await orNull(tournament.get({ id }));
  if (!initial) return (await orNull(tournament.isRemoved({ id }))) ? null : notFound();
  const league = initial.pace === "anytime" ? await tournament.league({ id }) : null;
  return { initial, league, url: initial.url ?? `${await siteOrigin()}/tournament/${initial.id}` };
});
