import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Empty, Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { activeDays, gamesToPlace, ladders, ladderTitle, opponentsToPlace, soloRules } from "@/engine/ladder";
import { ruleSets } from "@/engine/rules/rule-set";
import { oneOf, param, type RouteProps, withQuery } from "../_api/address";
import { orNotFound } from "../_api/server";
import { marksOn } from "../_lists/ladder-marks";
import { lastPlayedLadder, loadLadderPage, ownProfile } from "../_lists/ladder-page";
import { LadderTable } from "../_lists/ladder-table";
import { Pager } from "../_lists/pager";

export const metadata: Metadata = { title: "Leaderboard" };

const rowsPerPage = 50;

export default async function LeaderboardPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const query = await searchParams;
  const profile = await ownProfile();
  const ladder = oneOf(ladders, param(query, "ladder")) ?? lastPlayedLadder(profile);
  const group = oneOf(["placed", "placing"], param(query, "group"));
  const { rows, next } = await orNotFound(
    loadLadderPage(ladder, { group: group ?? "placed", cursor: param(query, "cursor") }, rowsPerPage),
  );
  const own = profile?.ratings[ladder];
  const pinned = own && { ...own, username: profile.username, rank: own.rank ?? undefined };
  const opponents = opponentsToPlace(ladder);
  const marks = marksOn(ladder);
  const isEmpty = rows.length === 0 && !pinned;

  return (
    <Page
      title="Leaderboard"
      lead={
        ladder === "solo"
          ? `${ruleSets[soloRules].title} matches against the computer, whose levels have fixed ratings.`
          : `Matches between people. ${ruleSets[ladder].summary}`
      }
    >
      <Tabs
        label="Ladders"
        tabs={ladders.map((each) => ({
          label: ladderTitle(each),
          href: withQuery("/leaderboard", { ladder: each }),
          isCurrent: each === ladder,
        }))}
      />
      <div className="card p-2 sm:p-3">
        {(!isEmpty || marks.length > 0) && <LadderTable rows={rows} own={pinned} marks={marks} />}
        {isEmpty && (
          <Empty>
            Nobody is on this ladder yet.{" "}
            <Link href="/" className="link text-ink">
              Play a ranked match{ladder === "solo" && " against the computer"}
            </Link>{" "}
            to be the first.
          </Empty>
        )}
      </div>
      <Pager
        first={group ? withQuery("/leaderboard", { ladder }) : null}
        next={next && withQuery("/leaderboard", { ladder, ...next })}
      />
      <p className="text-sm text-muted">
        A rating is provisional (?) until {gamesToPlace} ranked matches
        {opponents > 0 && ` against at least ${opponents} different people`}. After {activeDays} days without a match, a
        player is left off the list until their next one.
      </p>
    </Page>
  );
}
