"use client";

import { type ReactNode, useState } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { LobbyOverview, MatchView, Outputs, Profile } from "@/server/site/api-types";
import { api } from "../_api/client";
import { usePolled } from "../_api/use-polled";
import { ComputerDialog } from "../_computer/computer-dialog";
import { Resumable } from "../_computer/resumable";
import { ClockNews } from "../_search/clock-news";
import { useSearch } from "../_search/search-context";
import { Headline } from "./headline";
import { LastResult } from "./last-result";
import { LiveMatches } from "./live-matches";
import { OpenOffers } from "./open-offers";
import { SampleBoard } from "./sample-board";
import { Searching, Sonar } from "./searching";
import { Start } from "./start";
import { WhoIsHere } from "./who-is-here";

type LobbyProps = {
  initial: LobbyOverview;
  ratings: Profile["ratings"];
  resumable: MatchView | null;
  lastResult: Outputs["lobby"]["lastResult"];
  children: ReactNode;
};

/** `children` are the panels that the server renders. */
export function Lobby({ initial, ratings, resumable, lastResult, children }: LobbyProps): ReactNode {
  const { status } = useSearch();
  const overview = usePolled(initial, () => api().lobby.overview.query(), 3000);
  const [offer, setOffer] = useState<{ ranked: boolean } | null>(null);
  return (
    <div className="mx-auto grid max-w-page grid-cols-1 gap-4 px-3 py-4 sm:px-4 sm:py-6">
      {lastResult && <LastResult result={lastResult} />}
      <section className="card grid items-center gap-8 p-5 sm:p-8 md:grid-cols-[minmax(0,1fr)_18rem]">
        <div className="grid min-w-0 grid-cols-1 gap-5">
          {status.state === "idle" && <Start onPlayComputer={() => setOffer({ ranked: false })} />}
          {status.state === "searching" && (
            <Searching search={status} ratings={ratings} isAlone={overview.online <= 1} onPlayComputer={setOffer} />
          )}
          {status.state === "playing" && (
            <>
              <Headline title="Your match is on">
                <ClockNews matchId={status.matchId} unknown="It is played on a clock." />
              </Headline>
              <ButtonLink tone="main" size="large" href={`/match/${status.matchId}`} className="justify-self-start">
                Resume the match
              </ButtonLink>
            </>
          )}
        </div>
        <div className="max-md:hidden">{status.state === "searching" ? <Sonar /> : <SampleBoard />}</div>
      </section>
      {resumable && <Resumable view={resumable} />}
      <OpenOffers />
      <LiveMatches live={overview.live} />
      {offer && <ComputerDialog startsRanked={offer.ranked} onClose={() => setOffer(null)} />}
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-3">
        <WhoIsHere overview={overview} />
        {children}
      </div>
    </div>
  );
}
