import type { ReactNode } from "react";
import { useWords } from "#words";
import { Link } from "@/components/ui/link";
import { LocalDate, LocalTime } from "@/components/ui/local-date";
import type { TournamentSummary } from "./types";
import { describeTournament } from "./words";

export function When({ tournament: { state, startsAt, endedAt } }: { tournament: TournamentSummary }): ReactNode {
  const t = useWords();
  if (endedAt) return <LocalDate time={endedAt} />;
  if (state === "running") return t("tournaments.underWay");
  return startsAt ? <LocalTime time={startsAt} /> : t("tournaments.openToJoin");
}

export function TournamentList({ rows }: { rows: readonly TournamentSummary[] }): ReactNode {
  const t = useWords();
  return (
    <ul className="divide-y divide-line">
      {rows.map((row) => (
        <li key={row.id} className="relative flex items-center justify-between gap-3 py-2 hover:bg-raised/50">
          <div className="min-w-0">
            <Link href={`/tournament/${row.id}`} className="wrap-anywhere font-semibold after:absolute after:inset-0">
              <bdi>{row.name}</bdi>
            </Link>
            <p className="text-xs text-muted">{describeTournament(t, row)}</p>
          </div>
          <p className="shrink-0 text-right text-sm">
            <When tournament={row} />
            <span className="block text-xs text-muted">{t("tournaments.playersLabel", { players: row.players })}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
