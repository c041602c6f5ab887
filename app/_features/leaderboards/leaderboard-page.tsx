import { LocateFixed, Search } from "lucide-react";
import type { ReactNode } from "react";
import { oneOf, param, type RouteProps, withQuery } from "@/app/_api/address";
import { orNull, serverApi } from "@/app/_api/server";
import { NameSuggestions } from "@/app/_features/players/name-suggestions";
import { FilterForm } from "@/app/_shell/filter-form";
import { Button, ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { NoSuchPage } from "@/components/ui/no-such-page";
import { Empty, Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Tabs } from "@/components/ui/tabs";
import {
  activeDays,
  botRules,
  gamesToPlace,
  type Ladder,
  ladders,
  ladderTitle,
  type Order,
  opponentsToPlace,
  orders,
  soloRules,
} from "@/engine/ladder";
import { ruleSets } from "@/engine/rules/rule-set";
import { bridge } from "@/server/site/bridge";
import { marksOn } from "./ladder-marks";
import { lastPlayedLadder, loadLadderPage, ownProfile } from "./ladder-page";
import { LadderTable } from "./ladder-table";

const rowsPerPage = 25;
const orderLabels: Record<Order, string> = { rating: "Rating", today: "Wins today", week: "Wins this week" };

function leadOf(ladder: Ladder): string {
  if (ladder === "bots") return `${ruleSets[botRules].title} matches between programs that members have written.`;
  return ladder === "solo"
    ? `${ruleSets[soloRules].title} matches against the computer, whose levels have fixed ratings.`
    : `Matches between people. ${ruleSets[ladder].summary}`;
}

function footnoteOf(ladder: Ladder, by: Order): string {
  if (by !== "rating")
    return `Ranked wins only. A day starts at midnight (${bridge().timeZone.replaceAll("_", " ")}), and a week on Monday.`;
  const opponents = opponentsToPlace(ladder);
  const against =
    opponents > 0 ? ` against at least ${opponents} different ${ladder === "bots" ? "bots" : "people"}` : "";
  return `A rating is provisional (?) until ${gamesToPlace} ranked matches${against}. After ${activeDays} days without a match, a player is left off the list until their next one.`;
}

export async function LeaderboardPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const query = await searchParams;
  const profile = await ownProfile();
  const ladder = oneOf(ladders, param(query, "ladder")) ?? lastPlayedLadder(profile);
  const by = oneOf(orders, param(query, "by")) ?? "rating";
  const search = param(query, "search")?.trim().slice(0, 40);
  const group = oneOf(["placed", "placing"], param(query, "group"));
  const [page, own] = await Promise.all([
    orNull(
      loadLadderPage({ ladder, by, search }, { group: group ?? "placed", cursor: param(query, "cursor") }, rowsPerPage),
    ),
    profile && (await serverApi()).leaderboard.ownPlace({ ladder, by }),
  ]);
  const { rows, next } = page ?? { rows: [], next: null };
  const marks = page && by === "rating" && !search ? marksOn(ladder) : [];
  const address = (more: Record<string, string | null | undefined>): string =>
    withQuery("/leaderboard", { ladder, by: by === "rating" ? null : by, ...more });

  return (
    <Page
      title="Leaderboard"
      lead={leadOf(ladder)}
      actions={
        own && (
          <ButtonLink icon={LocateFixed} href={address({ group: own.group, cursor: own.cursor })}>
            My rank
          </ButtonLink>
        )
      }
    >
      <div className="grid grid-cols-1 items-center gap-2 sm:grid-cols-[minmax(0,1fr)_15rem]">
        <div className="sm:col-span-2">
          <Tabs
            label="Ladders"
            tabs={ladders.map((each) => ({
              label: ladderTitle(each),
              href: address({ ladder: each }),
              isCurrent: each === ladder,
            }))}
          />
        </div>
        <Tabs
          label="Order"
          tabs={orders.map((each) => ({
            label: orderLabels[each],
            href: address({ by: each }),
            isCurrent: each === by,
          }))}
        />
        <FilterForm action="/leaderboard" role="search" className="flex gap-1">
          <input type="hidden" name="ladder" value={ladder} />
          <input type="hidden" name="by" value={by} />
          <input
            type="search"
            name="search"
            aria-label="Find a player"
            placeholder="Find a player"
            autoCapitalize="none"
            defaultValue={search}
            autoComplete="off"
            list="players"
            className="text-box min-w-0"
          />
          <NameSuggestions id="players" />
          <Button type="submit" icon={Search} aria-label="Search" />
        </FilterForm>
      </div>
      <div className="card p-2 sm:p-3">
        {rows.length + marks.length > 0 && <LadderTable rows={rows} own={search ? null : own?.row} marks={marks} />}
        {!page && <NoSuchPage />}
        {page && rows.length === 0 && search && (
          <Empty>No name on this list has “{search}” in it. Try fewer letters, or another ladder.</Empty>
        )}
        {page && rows.length === 0 && !search && ladder === "bots" && (
          <Empty>
            No bot is on this list yet. Bots are ranked only against each other, so the first one waits for a second.{" "}
            <Link href="/bots" className="link text-ink">
              Write a bot
            </Link>
            , or two.
          </Empty>
        )}
        {page && rows.length === 0 && !search && ladder !== "bots" && (
          <Empty>
            Nobody is on this list yet.{" "}
            <Link href="/" className="link text-ink">
              Play a ranked match{ladder === "solo" && " against the computer"}
            </Link>{" "}
            to be the first.
          </Empty>
        )}
      </div>
      <Pager first={group || !page ? address({ search }) : null} next={next && address({ search, ...next })} />
      <p className="text-sm text-muted">{footnoteOf(ladder, by)}</p>
    </Page>
  );
}
