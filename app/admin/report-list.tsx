import type { ReactNode } from "react";
import { ReplayList } from "@/app/_lists/replay-list";
import { reportKindTitles } from "@/app/_report/words";
import { Link } from "@/components/ui/link";
import { LocalTime } from "@/components/ui/local-date";
import type { ReportRow } from "@/server/site/api-types";

/** Reports about one player, each with its match or its tournament. */
export function ReportList({ rows }: { rows: readonly ReportRow[] }): ReactNode {
  return (
    <ul className="divide-y divide-line">
      {rows.map(({ id, kind, text, by, at, isOpen, matchId, match, tournament }) => (
        <li key={id} className="grid grid-cols-1 items-start gap-x-4 gap-y-2 py-2.5 sm:grid-cols-2">
          <div className="wrap-anywhere grid gap-0.5 text-sm">
            <p>
              <strong>{reportKindTitles[kind]}</strong>
              {!isOpen && <span className="caption ml-2">Closed</span>}
            </p>
            <p dir="auto" className="whitespace-pre-line empty:hidden">
              {text}
            </p>
            <p className="text-xs text-muted">
              <span translate="no">{by}</span> · <LocalTime time={at} />
            </p>
          </div>
          <div className="wrap-anywhere text-sm empty:hidden">
            {match && (
              <div className="rounded-control border border-line px-1.5">
                <ReplayList replays={[match]} />
              </div>
            )}
            {!match && matchId && (
              <Link href={`/match/${matchId}`} className="link">
                The match
              </Link>
            )}
            {tournament && (
              <Link href={`/admin/tournament/${tournament.id}`} className="link">
                The tournament <bdi>{tournament.name}</bdi>
              </Link>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
