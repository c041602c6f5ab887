"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { usePolled } from "@/app/_api/use-polled";
import { ComputerDialog } from "@/app/_features/computer/computer-dialog";
import { LiveMatches } from "@/app/_features/matches/live-matches";
import { ClockNews } from "@/app/_features/search/clock-news";
import { useSearch } from "@/app/_features/search/search-context";
import { useViewer } from "@/app/_shell/session";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import type { LobbyOverview, Profile } from "@/server/site/api-types";
import { othersOnline, WhoIsOnline, WhoIsSearching } from "./company";
import { Headline } from "./headline";
import { Searching, Sonar } from "./searching";
import { Start } from "./start";

/** All but the first two are parts that the server renders. */
type LobbyProps = {
  initial: LobbyOverview;
  ratings: Profile["ratings"];
  heading: ReactNode;
  /** Beside the heading, or under it on a phone. */
  aside: ReactNode;
  waiting: ReactNode;
  resting: ReactNode;
  searchOffers: ReactNode;
  company: ReactNode;
  programs: ReactNode;
  tiles: ReactNode;
  panels: ReactNode;
};

/** As many columns as fit, so that a row is full however many of its cards have something to show. */
const cardsStyle = "grid grid-cols-[repeat(auto-fit,minmax(min(19rem,100%),1fr))] gap-3 empty:hidden sm:gap-4";

export function Lobby({
  initial,
  ratings,
  heading,
  aside,
  waiting,
  resting,
  searchOffers,
  company,
  programs,
  tiles,
  panels,
}: LobbyProps): ReactNode {
  const t = useWords();
  const { status } = useSearch();
  const overview = usePolled(initial, () => api().lobby.overview.query(), 3000);
  const others = othersOnline(overview, useViewer());
  const [isChoosing, setIsChoosing] = useState(false);
  return (
    <div className="mx-auto grid max-w-page grid-cols-1 gap-3 p-3 sm:gap-4 sm:px-4 sm:py-6">
      {status.state === "idle" && <div className="grid grid-cols-1 gap-2 empty:hidden *:border-signal">{waiting}</div>}
      <section className="card grid grid-cols-1 gap-x-8 gap-y-3 p-3 sm:gap-y-5 sm:p-7 md:grid-cols-[minmax(0,1fr)_18rem]">
        {status.state === "idle" && (
          <>
            <div className="self-end">{heading}</div>
            <div className="self-center md:row-span-2">{aside}</div>
            <Start onPlayComputer={() => setIsChoosing(true)}>
              <WhoIsOnline others={others}>{company}</WhoIsOnline>
            </Start>
          </>
        )}
        {status.state === "searching" && (
          <>
            <div className="grid min-w-0 grid-cols-1 content-center gap-3 sm:gap-5">
              <Searching
                search={status}
                ratings={ratings}
                isAlone={others === 0}
                onPlayComputer={() => setIsChoosing(true)}
              >
                {searchOffers}
              </Searching>
            </div>
            <div className="self-center max-md:hidden">
              <Sonar />
            </div>
          </>
        )}
        {status.state === "playing" && (
          <div className="grid grid-cols-1 justify-items-start gap-3 sm:gap-5">
            <Headline title={t("lobby.yourMatchIsOn")}>
              <ClockNews matchId={status.matchId} unknown={t("lobby.playedOnClock")} />
            </Headline>
            <ButtonLink tone="main" size="large" href={`/match/${status.matchId}`}>
              {t("lobby.resumeTheMatch")}
            </ButtonLink>
          </div>
        )}
      </section>
      <div className="grid grid-cols-1 gap-2 empty:hidden">
        {status.state !== "idle" && waiting}
        {resting}
      </div>
      <div className={cardsStyle}>{tiles}</div>
      {overview.live.length > 0 && (
        <Panel
          title={t("lobby.liveNow")}
          aside={
            <Link href="/replays?live=all" className="link">
              {t("lobby.allLiveMatches")}
            </Link>
          }
        >
          <LiveMatches isStrip live={overview.live} />
        </Panel>
      )}
      <div className={cardsStyle}>
        <WhoIsSearching searching={overview.searching} />
        {panels}
      </div>
      {isChoosing && <ComputerDialog onClose={() => setIsChoosing(false)}>{programs}</ComputerDialog>}
    </div>
  );
}
