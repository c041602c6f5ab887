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
import { rulesTitle } from "@/engine/rules/names";
import { bridge } from "@/server/site/bridge";
import type { Message } from "@/words/message";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";
import type { Words } from "@/words/words";
import { marksOn } from "./ladder-marks";
import { lastPlayedLadder, loadLadderPage, ownProfile } from "./ladder-page";
import { LadderTable } from "./ladder-table";

const rowsPerPage = 25;
const orderLabels: Record<Order, Message> = {
  rating: message("leaderboards.rating"),
  today: message("leaderboards.winsToday"),
  week: message("leaderboards.winsThisWeek"),
};

function leadOf(t: Words, ladder: Ladder): string {
  if (ladder === "bots") return t("leaderboards.botsLead", { rules: rulesTitle(botRules) });
  return ladder === "solo"
    ? t("leaderboards.soloLead", { rules: rulesTitle(soloRules) })
    : `${t("leaderboards.matchesBetweenPeople")} ${t(`ruleSet.summary.${ladder}`)}`;
}

function footnoteOf(t: Words, ladder: Ladder, by: Order): string {
  if (by !== "rating") return t("leaderboards.winsFootnote", { timeZone: bridge().timeZone.replaceAll("_", " ") });
  const opponents = opponentsToPlace(ladder);
  const matches = gamesToPlace;
  const provisional =
    opponents === 0
      ? t("leaderboards.provisionalUntil", { matches })
      : ladder === "bots"
        ? t("leaderboards.provisionalUntilBots", { matches, opponents })
        : t("leaderboards.provisionalUntilPeople", { matches, opponents });
  return `${provisional} ${t("leaderboards.inactiveAfter", { days: activeDays })}`;
}

export async function LeaderboardPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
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
      title={t("leaderboards.leaderboard")}
      lead={leadOf(t, ladder)}
      actions={
        own && (
          <ButtonLink icon={LocateFixed} href={address({ group: own.group, cursor: own.cursor })}>
            {t("leaderboards.myRank")}
          </ButtonLink>
        )
      }
    >
      <div className="grid grid-cols-1 items-center gap-2 sm:grid-cols-[minmax(0,1fr)_15rem]">
        <div className="sm:col-span-2">
          <Tabs
            label={t("leaderboards.ladders")}
            tabs={ladders.map((each) => ({
              label: t.text(ladderTitle(each)),
              href: address({ ladder: each }),
              isCurrent: each === ladder,
            }))}
          />
        </div>
        <Tabs
          label={t("leaderboards.order")}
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
            aria-label={t("leaderboards.findAPlayer")}
            placeholder={t("leaderboards.findAPlayer")}
            autoCapitalize="none"
            defaultValue={search}
            autoComplete="off"
            list="players"
            className="text-box min-w-0"
          />
          <NameSuggestions id="players" />
          <Button type="submit" icon={Search} aria-label={t("leaderboards.search")} />
        </FilterForm>
      </div>
      <div className="card p-2 sm:p-3">
        {rows.length + marks.length > 0 && <LadderTable rows={rows} own={search ? null : own?.row} marks={marks} />}
        {!page && <NoSuchPage />}
        {page && rows.length === 0 && search && <Empty>{t("leaderboards.noNameFound", { search })}</Empty>}
        {page && rows.length === 0 && !search && ladder === "bots" && (
          <Empty>
            {t.rich("leaderboards.noBotsYet", {
              link: (inside) => (
                <Link href="/bots" className="link text-ink">
                  {inside}
                </Link>
              ),
            })}
          </Empty>
        )}
        {page && rows.length === 0 && !search && ladder !== "bots" && (
          <Empty>
            {t("leaderboards.nobodyYet")}{" "}
            {t.rich(ladder === "solo" ? "leaderboards.beFirstSolo" : "leaderboards.beFirst", {
              link: (inside) => (
                <Link href="/" className="link text-ink">
                  {inside}
                </Link>
              ),
            })}
          </Empty>
        )}
      </div>
      <Pager first={group || !page ? address({ search }) : null} next={next && address({ search, ...next })} />
      <p className="text-sm text-muted">{footnoteOf(t, ladder, by)}</p>
    </Page>
  );
}
