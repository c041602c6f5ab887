import type { Metadata } from "next";
import type { ReactNode } from "react";
import { param, type RouteProps, withQuery } from "@/app/_api/address";
import { orNotFound } from "@/app/_api/server";
import { LogList } from "@/app/_features/moderation/staff/log-list";
import { staffApi } from "@/app/_features/moderation/staff/staff-api";
import { StaffPage } from "@/app/_features/moderation/staff/staff-page";
import { pageAt } from "@/app/_shell/route";
import { staffThings } from "@/app/staff-features";
import { Empty } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";

export const metadata: Metadata = { title: "Log" };

async function LogPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const cursor = param(await searchParams, "cursor");
  const { rows, nextCursor } = await orNotFound((await staffApi()).log({ cursor }));
  return (
    <StaffPage section="Log" title="Log" lead="All that staff have done. Nobody can edit it.">
      <div className="card px-3 sm:px-4">
        {rows.length > 0 ? (
          <LogList rows={rows} things={staffThings} />
        ) : (
          <Empty>Nothing here. Each action adds a line.</Empty>
        )}
      </div>
      <Pager
        first={cursor ? "/admin/log" : null}
        next={nextCursor && withQuery("/admin/log", { cursor: nextCursor })}
      />
    </StaffPage>
  );
}

export default pageAt("/admin/log", LogPage);
