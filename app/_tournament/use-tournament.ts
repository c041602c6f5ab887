import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { api } from "@/app/_api/client";
import type { Tournament } from "@/server/site/api-types";

/** A message has only the pairings that are new or have changed. */
function withChanges(known: Tournament, changed: Tournament): Tournament {
  const pairings = [...known.pairings];
  for (const pairing of changed.pairings) pairings[pairing.number - 1] = pairing;
  return { ...changed, pairings };
}

export function useTournament(initial: Tournament): Tournament {
  const [tournament, setTournament] = useState(initial);
  const router = useRouter();
  const { id } = initial;
  useEffect(() => {
    const onData = (changed: Tournament): void => setTournament((known) => withChanges(known, changed));
    // It is refused once staff have removed the tournament, and the page then says that there is none.
    return api().tournament.watch.subscribe({ id, changedOnly: true }, { onData, onError: () => router.refresh() })
      .unsubscribe;
  }, [id, router]);
  return tournament;
}
