import { Puzzle } from "lucide-react";
import { cache, type ReactNode } from "react";
import { useWords } from "#words";
import { serverApi } from "@/app/_api/server";
import { RefreshAt, TimeUntil } from "@/app/_shell/moving-times";
import { Board } from "@/components/board/board";
import { Link } from "@/components/ui/link";
import { Tile } from "@/components/ui/tile";
import type { Daily } from "@/server/site/api-types";
import { getWords } from "@/words/react/server";
import type { Words } from "@/words/words";
import { FirstShot } from "./first-shot";
import { againstPar, streakText } from "./words";

const loadToday = cache(async (): Promise<Daily> => (await serverApi()).daily.get());

function progressOf(t: Words, { shots, result, nextAt }: Daily): ReactNode {
  if (result)
    return t.rich("training.dailyDone", {
      shots: result.shots,
      againstPar: againstPar(t, result),
      time: () => <TimeUntil time={nextAt} />,
    });
  if (shots.length > 0) return t("training.dailyBegun", { shots: shots.length });
  return t("training.dailyPitch");
}

export async function DailyTile(): Promise<ReactNode> {
  const t = await getWords();
  const daily = await loadToday();
  const { shots, streak } = daily;
  return (
    <section className="card relative flex items-center gap-3 p-3 max-[19rem]:flex-wrap sm:row-span-2 sm:p-4">
      <RefreshAt time={daily.nextAt} />
      <div data-side-board className="w-36 shrink-0 sm:w-40">
        {shots.length === 0 ? <FirstShot /> : <Board label={t("training.yourHuntToday")} shots={shots} />}
      </div>
      <div className="grid min-w-0 grid-cols-1 gap-1 text-sm">
        <h2 className="font-display text-lg font-semibold leading-6">
          <Link href="/daily" className={shots.length > 0 ? "link after:absolute after:inset-0" : "link"}>
            {t("training.theDailyFleet")}
          </Link>
        </h2>
        <p className="text-muted">{progressOf(t, daily)}</p>
        {shots.length === 0 && <p className="font-semibold">{t("training.pressCell")}</p>}
        {streak > 0 && <p className="font-semibold text-signal">{streakText(t, streak)}</p>}
      </div>
    </section>
  );
}

export function PuzzlesTile(): ReactNode {
  const t = useWords();
  return (
    <Tile icon={Puzzle} title={t("training.puzzles")} href="/puzzles">
      {t("training.puzzlesPitch")}
    </Tile>
  );
}
