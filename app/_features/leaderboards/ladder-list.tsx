import type { ReactNode } from "react";
import { currentViewer, orNull, serverApi, valueOrRefusal } from "@/app/_api/server";
import { Link } from "@/components/ui/link";
import { Empty } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import type { Order } from "@/engine/ladder";
import { getWords } from "@/words/react/server";
import type { Words } from "@/words/words";
import type { Shown } from "./address";
import { leaderboardPath } from "./address";
import { marksOn } from "./ladder-marks";
import type { LadderPlace } from "./ladder-page";
import { loadLadderPage } from "./ladder-page";
import { LadderTable } from "./ladder-table";
import { PeriodBar } from "./period-bar";

const rowsPerPage = 25;

type LadderListProps = { shown: Shown & { by: Order }; place: LadderPlace | null };

/** A page of players, by rating or by wins. */
export async function LadderList({ shown, place }: LadderListProps): Promise<ReactNode> {
  const t = await getWords();
  const { leaderboard } = await serverApi();
  const { ladder, by, date, search } = shown;
  const isMember = (await currentViewer())?.kind === "member";
  const [[page, refusal], own, period] = await Promise.all([
    valueOrRefusal(loadLadderPage(shown, place ?? { group: "placed" }, rowsPerPage)),
    isMember && !search ? orNull(leaderboard.ownPlace({ ladder, by, date })) : null,
    by === "rating" ? null : orNull(leaderboard.period({ ladder, by, date })),
  ]);
  const { rows, next } = page ?? { rows: [], next: null };
  const marks = page && by === "rating" && !search ? marksOn(ladder) : [];
  const pinned = own && {
    row: own.row,
    href: leaderboardPath({ ladder, by, date }, { group: own.group, cursor: own.cursor }),
  };
  const isPlacingFolded = next?.group === "placing" && !next.cursor;

  return (
    <>
      {period && by !== "rating" && <PeriodBar shown={shown} period={by} view={period} />}
      {place?.group === "placing" && <h2 className="text-center font-semibold">{t("leaderboards.stillPlacing")}</h2>}
      <div className="card px-2 py-1 sm:p-3">
        {rows.length + marks.length > 0 && (
          <LadderTable rows={rows} own={pinned} marks={marks} isPast={period?.isCurrent === false} />
        )}
        {rows.length === 0 && <Empty>{refusal ?? whyEmpty(t, shown, period?.isCurrent ?? true)}</Empty>}
      </div>
      <Pager
        first={place && !refusal ? leaderboardPath(shown) : null}
        next={next && !isPlacingFolded ? leaderboardPath(shown, next) : null}
      />
      {refusal && (
        <Link href={leaderboardPath({ ...shown, date: undefined })} className="link justify-self-center py-1 text-sm">
          {t("leaderboards.currentList")}
        </Link>
      )}
      {isPlacingFolded && (
        <Link href={leaderboardPath(shown, next)} className="link justify-self-center py-1 text-sm">
          {t("leaderboards.stillPlacing")}
        </Link>
      )}
    </>
  );
}

function whyEmpty(t: Words, { ladder, search, following }: Shown, isCurrent: boolean): ReactNode {
  const linkTo = (href: string) => (inside: ReactNode) => (
    <Link href={href} className="link text-ink">
      {inside}
    </Link>
  );
  if (search) return t("leaderboards.noNameFound", { search });
  if (following) return t("leaderboards.nobodyFollowed");
  if (!isCurrent) return t("leaderboards.nobodyWon");
  if (ladder === "bots") return t.rich("leaderboards.noBotsYet", { link: linkTo("/bots") });
  return t.rich(ladder === "solo" ? "leaderboards.beFirstSolo" : "leaderboards.beFirst", { link: linkTo("/") });
}
