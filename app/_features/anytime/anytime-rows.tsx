import { Anchor, Crosshair, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { RefreshOnNews } from "@/app/_features/inbox/refresh-on-news";
import { termsOf } from "@/app/_features/matches/words";
import { ButtonLink } from "@/components/ui/button";
import { LocalTime } from "@/components/ui/local-date";
import { WaitingRow } from "@/components/ui/waiting-row";
import { counted } from "@/components/ui/words";
import { loadAnytimeList } from "./load-list";
import { waitingTitle } from "./words";

export async function HuntsToPlay(): Promise<ReactNode> {
  const list = await loadAnytimeList();
  if (!list) return null;
  const { matches, offered } = list;
  return (
    <>
      <RefreshOnNews />
      {matches
        .filter(({ yourHunt }) => yourHunt)
        .map((match) => (
          <WaitingRow
            key={match.id}
            icon={Crosshair}
            title={`Your hunt against ${match.opponent}`}
            detail={
              <>
                {termsOf(match)} · until <LocalTime time={match.deadline} />
              </>
            }
          >
            <ButtonLink href={`/match/${match.id}`}>{match.yourShots > 0 ? "Go on" : "Hunt"}</ButtonLink>
          </WaitingRow>
        ))}
      {offered.map((fleet) => (
        <WaitingRow
          key={fleet.id}
          icon={Anchor}
          title={fleet.rematchOf ? `${fleet.from} wants a rematch` : `${fleet.from} has a fleet for you`}
          detail={`${termsOf(fleet)} · anytime`}
        >
          <ButtonLink href={`/fleet/${fleet.id}`}>Take it on</ButtonLink>
        </WaitingRow>
      ))}
    </>
  );
}

/** The matches and fleets that wait for someone else. */
export async function AnytimeAwaited(): Promise<ReactNode> {
  const { matches = [], waiting = [] } = (await loadAnytimeList()) ?? {};
  return (
    <>
      {matches
        .filter(({ yourHunt }) => !yourHunt)
        .map((match) => (
          <WaitingRow
            key={match.id}
            icon={Hourglass}
            title={`${match.opponent} must beat your ${counted(match.yourShots, "shot")}`}
            detail={
              <>
                They have until <LocalTime time={match.deadline} />
              </>
            }
          >
            <ButtonLink href={`/match/${match.id}`}>Show</ButtonLink>
          </WaitingRow>
        ))}
      {waiting.map((fleet) => (
        <WaitingRow key={fleet.id} icon={Anchor} title={waitingTitle(fleet)} detail={`${termsOf(fleet)} · anytime`}>
          <ButtonLink href={`/fleet/${fleet.id}`}>Show</ButtonLink>
        </WaitingRow>
      ))}
    </>
  );
}
