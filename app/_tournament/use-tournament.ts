import { useRouter } from "next/navigation";
import { useCallback, useEffect, useState } from "react";
import { api, untilAnswered } from "@/app/_api/client";
import type { Tournament, TournamentPairing } from "@/server/site/api-types";
import { latestUnknown, withPairings } from "./known-pairings";

/** Adds pairings that were fetched by the page. Those that it already has are as new, or newer. */
export type AddEarlier = (earlier: readonly TournamentPairing[]) => void;

/** The tournament as it is now, with every pairing that this page has learned of. */
export function useTournament(initial: Tournament): [Tournament, AddEarlier] {
  const [tournament, setTournament] = useState(initial);
  const router = useRouter();
  const { id } = initial;
  useEffect(() => {
    let isFirst = true;
    return api().tournament.watch.subscribe(
      { id, changedOnly: true },
      {
        onStarted() {
          isFirst = true;
        },
        onData(next) {
          // What the page knew before a subscription began may have changed unheard.
          setTournament(isFirst ? next : (known) => withPairings(next, known.pairings));
          isFirst = false;
        },
        // It is refused once staff have removed the tournament, and the page then says so.
        onError: () => router.refresh(),
      },
    ).unsubscribe;
  }, [id, router]);
  return [tournament, useCallback((earlier) => setTournament((known) => withPairings(known, earlier)), [])];
}

/** Fetches an arena's earlier pairings until the page has the latest `count`, and says whether it has. */
export function useLatestPairings(tournament: Tournament, addEarlier: AddEarlier, count: number): boolean {
  const { id } = tournament;
  const unknown = latestUnknown(tournament, count);
  useEffect(() => {
    if (unknown === null) return;
    const calling = new AbortController();
    api()
      .tournament.pairings.query({ id, cursor: String(unknown) }, untilAnswered(calling.signal))
      .then(
        ({ rows }) => addEarlier(rows),
        () => {},
      );
    return () => calling.abort();
  }, [id, unknown, addEarlier]);
  return unknown === null;
}
