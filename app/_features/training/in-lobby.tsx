import { CalendarDays, Puzzle } from "lucide-react";
import { cache, type ReactNode } from "react";
import { serverApi } from "@/app/_api/server";
import { RefreshAt, TimeUntil } from "@/app/_shell/moving-times";
import { Board } from "@/components/board/board";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Tile } from "@/components/ui/tile";
import { WaitingRow } from "@/components/ui/waiting-row";
import { counted } from "@/components/ui/words";
import type { Daily } from "@/server/site/api-types";
import { FirstShot } from "./first-shot";
import { againstPar, streakText } from "./words";

const loadToday = cache(async (): Promise<Daily> => (await serverApi()).daily.get());

function progressOf({ shots, result, nextAt }: Daily): ReactNode {
  if (result)
    return (
      <>
        Sunk in {result.shots}, {againstPar(result)}. The next comes in <TimeUntil time={nextAt} />.
      </>
    );
  if (shots.length > 0) return `${counted(shots.length, "shot")} so far. Go on with the hunt.`;
  return "One fleet for everyone. Can you sink it in fewer shots than par?";
}

export async function DailyTile(): Promise<ReactNode> {
  const daily = await loadToday();
  const { shots, streak } = daily;
  return (
    <section className="card relative flex items-center gap-3 p-3 max-[19rem]:flex-wrap sm:row-span-2 sm:p-4">
      <RefreshAt time={daily.nextAt} />
      <div data-side-board className="w-36 shrink-0 sm:w-40">
        {shots.length === 0 ? <FirstShot /> : <Board label="Your hunt today" shots={shots} />}
      </div>
      <div className="grid min-w-0 grid-cols-1 gap-1 text-sm">
        <h2 className="font-display text-lg font-semibold leading-6">
          <Link href="/daily" className={shots.length > 0 ? "link after:absolute after:inset-0" : "link"}>
            The daily fleet
          </Link>
        </h2>
        <p className="text-muted">{progressOf(daily)}</p>
        {shots.length === 0 && <p className="font-semibold">Press a cell to fire.</p>}
        {streak > 0 && <p className="font-semibold text-signal">{streakText(streak)}</p>}
      </div>
    </section>
  );
}

export function PuzzlesTile(): ReactNode {
  return (
    <Tile icon={Puzzle} title="Puzzles" href="/puzzles">
      One position, one shot. Where do you fire?
    </Tile>
  );
}

/** Beside a search, which goes on meanwhile. */
export async function DailyOffer(): Promise<ReactNode> {
  const { done } = await loadToday();
  return (
    <WaitingRow
      icon={done ? Puzzle : CalendarDays}
      title={done ? "Solve a puzzle" : "Hunt today’s fleet"}
      detail="Your search goes on."
    >
      <ButtonLink href={done ? "/puzzles" : "/daily"}>{done ? "Solve" : "Hunt"}</ButtonLink>
    </WaitingRow>
  );
}
