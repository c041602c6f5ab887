import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { param, type RouteProps } from "@/app/_api/address";
import { FilterForm } from "@/app/_shell/filter-form";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { LocalDate } from "@/components/ui/local-date";
import { Empty, Panel } from "@/components/ui/page";
import { Marks } from "./marks";
import { filePath } from "./player-link";
import { staffApi } from "./staff-api";
import { StaffPage } from "./staff-page";

export async function PlayersPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const search = param(await searchParams, "search")?.slice(0, 100);
  const { rows, hasMore } = await (await staffApi()).players({ search });
  return (
    <StaffPage section="Players" title="Players">
      <FilterForm action="/admin/players" role="search" className="flex gap-2">
        <input
          type="search"
          name="search"
          aria-label="Any part of a name or a nickname"
          placeholder="Any part of a name"
          defaultValue={search}
          autoCapitalize="none"
          className="text-box min-w-0"
        />
        <Button type="submit" icon={Search} aria-label="Search" />
      </FilterForm>
      <Panel title={search ? "Found" : "Staff, and the newest members"}>
        {rows.length === 0 && <Empty>No name has that in it. Try a shorter part.</Empty>}
        <ul className="divide-y divide-line">
          {rows.map((player) => (
            <li key={player.id}>
              <Link href={filePath(player.id)} className="flex items-center gap-x-3 px-1 py-2.5 hover:bg-raised/50">
                <span className="flex min-w-0 grow flex-wrap items-baseline gap-x-2">
                  <bdi translate="no" className="truncate font-semibold">
                    {player.name}
                  </bdi>
                  <Marks player={player} />
                </span>
                <span className="shrink-0 text-xs text-muted">
                  <LocalDate time={player.joinedAt} />
                </span>
              </Link>
            </li>
          ))}
        </ul>
        {hasMore && <Empty>There are more. {search ? "Type more of the name." : "Search for one by name."}</Empty>}
      </Panel>
    </StaffPage>
  );
}
