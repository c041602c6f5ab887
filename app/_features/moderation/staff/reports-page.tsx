import type { ReactNode } from "react";
import { param, type RouteProps, withQuery } from "@/app/_api/address";
import { orNotFound } from "@/app/_api/server";
import { ButtonLink } from "@/components/ui/button";
import { Empty } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Tabs } from "@/components/ui/tabs";
import type { ReportRow } from "@/server/site/api-types";
import { BanButton, CloseReportsButton, RenameButton, WarnButton } from "./player-actions";
import { filePath, PlayerLink } from "./player-link";
import { ReportList } from "./report-list";
import { staffApi } from "./staff-api";
import { StaffPage } from "./staff-page";
import type { WithThings } from "./staff-thing";

export async function ReportsPage({ searchParams, things }: RouteProps & WithThings): Promise<ReactNode> {
  const query = await searchParams;
  const [cursor, closed] = [param(query, "cursor"), param(query, "closed")];
  const { rows, nextCursor } = await orNotFound((await staffApi()).reports({ cursor, closed: Boolean(closed) }));
  const address = (page?: string): string => withQuery("/admin/reports", { closed, cursor: page });
  const tabs = [
    { label: "Open", href: "/admin/reports", isCurrent: !closed },
    { label: "Closed", href: "/admin/reports?closed=yes", isCurrent: Boolean(closed) },
  ];
  const firsts = rows.filter((row) => rows.find(({ userId }) => userId === row.userId) === row);
  return (
    <StaffPage section="Reports" title="Reports" actions={<Tabs label="Reports" tabs={tabs} />}>
      {rows.length === 0 && (
        <div className="card">
          <Empty>
            {closed
              ? "None has been closed yet."
              : `Nothing is waiting. Members can report from ${["a profile, a result", ...things.map(({ noun }) => `a ${noun}`)].join(" or ")}.`}
          </Empty>
        </div>
      )}
      {firsts.map((first) => (
        <PlayersReports
          key={first.userId}
          first={first}
          things={things}
          rows={rows.filter(({ userId }) => userId === first.userId)}
        />
      ))}
      <Pager first={cursor ? address() : null} next={nextCursor && address(nextCursor)} />
    </StaffPage>
  );
}

function PlayersReports({ first, rows, things }: { first: ReportRow; rows: ReportRow[] } & WithThings): ReactNode {
  const { isOpen, isBanned, isGuest } = first;
  const player = { id: first.userId, name: first.username };
  return (
    <section className="card p-3 sm:p-4">
      <h2 className="font-display text-xl">
        <PlayerLink {...player} /> {isBanned && <span className="caption ml-1 font-sans text-signal!">Banned</span>}
      </h2>
      <ReportList rows={rows} things={things} />
      {isOpen && (
        <div className="mt-1 flex flex-wrap gap-2 max-sm:[&>:not(dialog)]:grow">
          <WarnButton {...player} />
          {!isGuest && <RenameButton {...player} />}
          <BanButton {...player} isBanned={isBanned} placesIn={things.map(({ plural }) => plural)} isGuest={isGuest} />
          <ButtonLink href={filePath(player.id)}>More</ButtonLink>
          <CloseReportsButton {...player} ids={rows.map(({ id }) => id)} />
        </div>
      )}
    </section>
  );
}
