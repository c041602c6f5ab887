import { useState } from "react";
import { api } from "@/app/_api/client";
import { usePolling } from "@/app/_api/use-polled";
import type { League, Tournament } from "@/app/_features/tournaments/types";

/** A hunt changes no tournament, so the page looks again now and then. */
const lookEveryMs = 10_000;

/** Null for a tournament that is played live. */
export function useLeague(tournament: Tournament, initial: League | null): League | null {
  const [known, setKnown] = useState(initial);
  usePolling(
    async (options) =>
      document.hidden ? undefined : setKnown(await api().tournament.league.query({ id: tournament.id }, options)),
    { key: tournament, waitMs: (_, calls) => (initial === null ? null : calls === 0 ? 0 : lookEveryMs) },
  );
  return known;
}
