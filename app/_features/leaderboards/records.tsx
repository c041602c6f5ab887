import type { ReactNode } from "react";
import { useWords } from "#words";
import { serverApi } from "@/app/_api/server";
import { MemberLink } from "@/app/_features/players/player-name";
import type { ProfilePanelProps } from "@/app/_features/players/profile-panel";
import { Link } from "@/components/ui/link";
import { LocalDate } from "@/components/ui/local-date";
import { Empty, Panel } from "@/components/ui/page";
import { ladderTitle, recordKinds } from "@/engine/ladder";
import type { LadderRecord } from "@/server/site/api-types";
import { getWords } from "@/words/react/server";
import type { Shown } from "./address";

function RecordLink({ record: { kind, value, matchId } }: { record: LadderRecord }): ReactNode {
  const t = useWords();
  return (
    <Link href={`/replay/${matchId}`} className="link py-0.5 font-semibold tabular-nums">
      {t(`leaderboards.recordValue.${kind}`, { value })}
    </Link>
  );
}

export async function LadderRecords({ ladder, following }: Shown): Promise<ReactNode> {
  const t = await getWords();
  const records = await (await serverApi()).leaderboard.records({ ladder, following });
  if (records.length === 0)
    return (
      <div className="card">
        <Empty>{t("leaderboards.noRecords")}</Empty>
      </div>
    );
  return (
    <div className="grid grid-cols-1 gap-2 sm:grid-cols-2 sm:gap-4">
      {recordKinds
        .filter((kind) => records.some((record) => record.kind === kind))
        .map((kind) => (
          <Panel key={kind} title={t(`leaderboards.record.${kind}`)}>
            <ol className="text-sm">
              {records
                .filter((record) => record.kind === kind)
                .map((record) => (
                  <li key={record.username} className="flex flex-wrap items-baseline gap-x-2 first:text-base">
                    <MemberLink username={record.username} />
                    <span className="grow text-xs text-muted">
                      <LocalDate time={record.at} />
                    </span>
                    <RecordLink record={record} />
                  </li>
                ))}
            </ol>
          </Panel>
        ))}
    </div>
  );
}

/** For a profile. */
export async function OwnRecords({ profile: { username }, ladder }: ProfilePanelProps): Promise<ReactNode> {
  const t = await getWords();
  const records = await (await serverApi()).leaderboard.recordsOf({ username, ladder });
  if (records.length === 0) return null;
  return (
    <Panel title={t("leaderboards.recordsOn", { ladder: ladderTitle(ladder) })}>
      <dl className="grid grid-cols-2 gap-x-4 gap-y-2 max-[19rem]:grid-cols-1 md:grid-cols-4">
        {records.map((record) => (
          <div key={record.kind}>
            <dt className="caption">{t(`leaderboards.record.${record.kind}`)}</dt>
            <dd className="grid justify-items-start text-lg">
              <RecordLink record={record} />
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
