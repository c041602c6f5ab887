import { Crosshair, Ship } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { api } from "@/app/_api/client";
import { useAnswer } from "@/app/_api/use-polled";
import { PushSwitch } from "@/app/_features/inbox/push-switch";
import { hasRoundToCome, isKnockedOut, namesIn, opponentIdIn, pairingsOf } from "@/app/_features/tournaments/field";
import type { League, Tournament } from "@/app/_features/tournaments/types";
import { useViewer } from "@/app/_shell/session";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { Words } from "@/words/words";

type OwnRoundProps = { tournament: Tournament; league: League; playerId: string };

function newsOf(t: Words, { tournament, league, playerId }: OwnRoundProps): string {
  if (tournament.state === "open") return t("league.waitForStart");
  if (isKnockedOut(tournament, playerId)) return t("tournaments.knockedOut");
  const last = pairingsOf(tournament, playerId).at(-1);
  if (last?.round !== tournament.round) return t("league.nothingThisRound");
  if (last.decidedBy === "bye") return t("tournaments.ownBye");
  const opponent = namesIn(t, tournament)(opponentIdIn(last, playerId));
  if (last.done) return t(last.winner === playerId ? "league.won" : "league.lost", { opponent });
  return t(league.yetToPlay.includes(playerId) ? "league.huntWaits" : "league.huntDone", { opponent });
}

/** What a league asks of an entrant now: their hunt, and then their next fleet. */
export function OwnRound(props: OwnRoundProps): ReactNode {
  const t = useWords();
  const { tournament, league, playerId } = props;
  const { id, round } = tournament;
  const isGuest = useViewer()?.kind === "guest";
  const { value: isPrepared } = useAnswer(round, (options) => api().tournament.hasPrepared.query({ id }, options));
  const matchId = pairingsOf(tournament, playerId).findLast((one) => one.round === round)?.matchIds[0];
  const mustHunt = league.yetToPlay.includes(playerId);

  return (
    <>
      <p role="status" className="wrap-anywhere text-sm">
        {newsOf(t, props)}
      </p>
      {matchId && (
        <ButtonLink
          tone={mustHunt ? "main" : "plain"}
          size={mustHunt ? "large" : "usual"}
          icon={mustHunt ? Crosshair : undefined}
          href={`/match/${matchId}`}
        >
          {mustHunt ? t("league.hunt") : t("league.seeMatch")}
        </ButtonLink>
      )}
      {!mustHunt && hasRoundToCome(tournament, playerId) && (
        <>
          <ButtonLink tone={isPrepared === false ? "main" : "plain"} icon={Ship} href={`/tournament/${id}/fleet`}>
            {isPrepared
              ? t("league.prepareAgain")
              : t(round === tournament.lastRound ? "league.prepareForSeason" : "league.prepare")}
          </ButtonLink>
          <p className="text-xs text-muted">{isPrepared ? t("league.isPrepared") : t("league.isNotPrepared")}</p>
          <PushSwitch />
        </>
      )}
      {isGuest && (
        <p className="text-xs text-muted">
          {t.rich("league.guestsKeepDevice", {
            link: (inside) => (
              <Link href={withQuery("/signup", { next: `/tournament/${id}` })} className="link">
                {inside}
              </Link>
            ),
          })}
        </p>
      )}
    </>
  );
}
