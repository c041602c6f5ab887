import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Audience } from "@/components/review/audience";
import { LedgerPicture } from "@/components/review/ledger-picture";
import { TallyTable } from "@/components/review/tally-table";
import { tallyOfSeat } from "@/components/review/tally-words";
import { isWeighed } from "@/engine/review/is-weighed";
import type { Review } from "@/engine/review/review";
import { huntsFor, rowsFor } from "./hunts-for";

type HuntsTableProps = { review: Review; audience: Audience; explains?: boolean };

/** The ledger, or under rules with no par what stands in for it. */
export function HuntsTable({ review, audience, explains }: HuntsTableProps): ReactNode {
  const t = useWords();
  // Beside a whole hunt, par would make someone who never came look the better.
  const isLone = review.players.some(({ left }) => left === 0);
  if (isWeighed(review))
    return (
      <LedgerPicture
        explains={explains}
        hunts={huntsFor(t, review, audience).filter(({ player }) => player.shots > 0 || !isLone)}
      />
    );
  return (
    <TallyTable rows={rowsFor(t, audience).map(({ name, seat }) => ({ name, tally: tallyOfSeat(review, seat) }))} />
  );
}
