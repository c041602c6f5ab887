import { ScanSearch, Share2, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { withQuery } from "@/app/_api/address";
import { TimeUntil } from "@/app/_shell/moving-times";
import { useViewer } from "@/app/_shell/session";
import { againstPar } from "@/app/_training/words";
import { Button, ButtonLink } from "@/components/ui/button";
import { Fault } from "@/components/ui/field";
import { Link } from "@/components/ui/link";
import { counted, signed } from "@/components/ui/words";
import { ruleSets } from "@/engine/rules/rule-set";
import { findDiscrepancy } from "@/engine/rules/verify";
import type { Daily, DailyResult } from "@/server/site/api-types";
import { ShareDialog } from "./share-dialog";
import { shareText } from "./share-text";
import { useHuntReview } from "./use-hunt-review";

type ResultCardProps = {
  daily: Daily;
  result: DailyResult;
  /** As it was when the page was opened. */
  commitment: string;
  origin: string;
};

export function DailyResultCard({ daily, result, commitment, origin }: ResultCardProps): ReactNode {
  const { review, fault } = useHuntReview(daily.date);
  const [isSharing, setIsSharing] = useState(false);
  const isGuest = useViewer()?.kind !== "member";
  const discrepancy = findDiscrepancy(ruleSets.classic, { commitment, answers: daily.shots }, result);
  const figures = [
    { name: "Par", value: result.par, note: "Solver’s mean" },
    { name: "Accuracy", value: review ? Math.round(review.player.accuracy ?? 0) : "…", note: "Out of 100" },
    { name: "Luck", value: review ? signed(review.player.luck, 1) : "…", note: "In hits" },
    { name: "Streak", value: result.streak, note: result.streak === 1 ? "Day" : "Days" },
  ];
  return (
    <section className="card grid grid-cols-1 gap-3 p-3 sm:p-4">
      <div role="alert">
        <h2 className="font-display text-xl font-semibold sm:text-2xl">{`Sunk in ${counted(result.shots, "shot")}, ${againstPar(result)}`}</h2>
      </div>
      <dl className="flex flex-wrap justify-between gap-2 tabular-nums">
        {figures.map(({ name, value, note }) => (
          <div key={name}>
            <dt className="text-xs font-semibold text-muted">{name}</dt>
            <dd className="text-2xl font-semibold">{value}</dd>
            <dd className="text-xs text-muted">{note}</dd>
          </div>
        ))}
      </dl>
      <Fault>{fault}</Fault>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button tone="main" icon={Share2} onClick={() => setIsSharing(true)}>
          Share
        </Button>
        <ButtonLink icon={ScanSearch} href={`/daily/${daily.date}/review`}>
          Review
        </ButtonLink>
      </div>
      <p className="text-sm text-muted">
        The next fleet comes in <TimeUntil time={daily.nextAt} />.{" "}
        {isGuest && (
          <>
            <Link href={withQuery("/signup", { next: "/daily" })} className="link font-semibold text-ink">
              Sign up
            </Link>{" "}
            to keep your streak on any device.
          </>
        )}
      </p>
      {discrepancy ? (
        <Fault>Verification failed. {discrepancy} Tell whoever runs the site.</Fault>
      ) : (
        <p className="-mt-2 flex items-center gap-1 text-xs text-muted">
          <ShieldCheck size={14} className="text-good" /> The fleet matches its seal
        </p>
      )}
      {isSharing && <ShareDialog text={shareText(daily, result, origin)} onClose={() => setIsSharing(false)} />}
    </section>
  );
}
