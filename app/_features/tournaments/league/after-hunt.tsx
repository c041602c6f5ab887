import { ScanSearch, Ship, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAnswer } from "@/app/_api/use-polled";
import { reviewAddress } from "@/app/_features/reviews/importing/address";
import { hasRoundToCome } from "@/app/_features/tournaments/field";
import { ButtonLink } from "@/components/ui/button";
import { fitForRecord, makeRecord } from "@/engine/record/make-record";
import { validateFleet } from "@/engine/rules/fleet";
import { rulesNamed } from "@/engine/rules/rule-set";
import { bySeat } from "@/engine/rules/seat";
import { wrecksIn } from "@/engine/rules/shot";
import type { MatchView } from "@/server/site/api-types";

/** A hunt that sank the fleet of someone who never came. Its wrecks are that whole fleet, so it makes a record by itself. */
function recordOfLoneHunt({ rules: name, you, hunt, players, phase }: MatchView): string | null {
  if (phase !== "aborted" || you === null || !hunt) return null;
  const [own, sunk] = [players[you].fleet ?? [], wrecksIn(hunt)].map((ships) => validateFleet(rulesNamed(name), ships));
  if (!own?.ok || !sunk?.ok) return null;
  return makeRecord({
    rules: name,
    names: bySeat((seat) => fitForRecord(players[seat].name)),
    fleets: bySeat((seat) => (seat === you ? own.value : sunk.value)),
    shots: [],
    unlanded: hunt,
    winner: you,
    by: "timeout",
    date: null,
    salts: [null, null],
  });
}

/** Where a league's player goes once their hunt is over, whatever has become of its match. */
export function AfterHunt({ view }: { view: MatchView }): ReactNode {
  const t = useWords();
  const { value: tournament } = useAnswer(view.id, async (options) => {
    const found = await api().tournament.ofMatch.query({ id: view.id }, options);
    return found && api().tournament.get.query({ id: found.id }, options);
  });
  const playerId = view.you === null ? null : view.players[view.you].id;
  const path = tournament ? `/tournament/${tournament.id}` : "/tournaments";
  const mayPrepare = tournament && playerId !== null && hasRoundToCome(tournament, playerId);
  const forfeited = tournament?.pairings.find(
    ({ matchIds, decidedBy }) => matchIds.includes(view.id) && decidedBy === "forfeit",
  );
  const record = recordOfLoneHunt(view);
  return (
    <>
      {forfeited && playerId && (
        <p className="w-full font-semibold">
          {t(forfeited.winner === playerId ? "league.wonByForfeit" : "league.lostByForfeit")}
        </p>
      )}
      {mayPrepare && (
        <ButtonLink tone="main" icon={Ship} href={`${path}/fleet`}>
          {t(tournament.round === tournament.lastRound ? "league.prepareForSeason" : "league.prepare")}
        </ButtonLink>
      )}
      {record && (
        <ButtonLink icon={ScanSearch} href={reviewAddress(record)}>
          {t("league.reviewHunt")}
        </ButtonLink>
      )}
      <ButtonLink tone={mayPrepare ? "plain" : "main"} icon={Trophy} href={path}>
        {t("tournaments.standings")}
      </ButtonLink>
    </>
  );
}
