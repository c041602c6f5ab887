import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { LocalDate, LocalTime } from "@/components/ui/local-date";
import { counted } from "@/components/ui/words";
import type { TournamentSummary } from "./types";
import { describeTournament } from "./words";

export function When({ tournament: { state, startsAt, endedAt } }: { tournament: TournamentSummary }): ReactNode {
  if (endedAt) return <LocalDate time={endedAt} />;
  if (state === "running") return "Under way";
  return startsAt ? <LocalTime time={startsAt} /> : "Open to join";
}

export function TournamentList({ rows }: { rows: readonly TournamentSummary[] }): ReactNode {
  return (
    <ul className="divide-y divide-line">
      {rows.map((row) => (
        <li key={row.id} className="relative flex items-center justify-between gap-3 py-2 hover:bg-raised/50">
          <div className="min-w-0">
            <Link href={`/tournament/${row.id}`} className="wrap-anywhere font-semibold after:absolute after:inset-0">
              <bdi>{row.name}</bdi>
            </Link>
            <p className="text-xs text-muted">{describeTournament(row)}</p>
          </div>
          <p className="shrink-0 text-right text-sm">
            <When tournament={row} />
            <span className="block text-xs text-muted">{counted(row.players, "player")}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
