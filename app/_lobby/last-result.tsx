import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import type { Outputs } from "@/server/site/api-types";
import { useResultSeen } from "../_match/use-result-seen";
import { outcomeOf, ratingNewsOf } from "../_match/words";

/** The result of a match that ended while its player was away. */
export function LastResult({ result }: { result: NonNullable<Outputs["lobby"]["lastResult"]> }): ReactNode {
  const { isSeen, markSeen } = useResultSeen(result);
  const outcome = outcomeOf(result);
  if (isSeen || !outcome) return null;
  return (
    <section aria-label="Your last match" className="card flex flex-wrap items-center gap-x-3 gap-y-2 p-3 sm:px-4">
      <div className="min-w-0 grow basis-56">
        <h2 className="wrap-anywhere font-display text-xl font-semibold">{outcome.headline} your last match</h2>
        <p className="text-sm text-muted">
          {outcome.cause} {ratingNewsOf(result)}
        </p>
      </div>
      <div className="flex gap-1">
        <ButtonLink href={`/match/${result.id}`}>See the result</ButtonLink>
        <Button tone="quiet" icon={X} aria-label="Dismiss the result" onClick={markSeen} />
      </div>
    </section>
  );
}
