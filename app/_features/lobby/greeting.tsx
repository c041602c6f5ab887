import type { ReactNode } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { currentSite } from "@/app/_api/server";
import { Link } from "@/components/ui/link";
import { ladders, ladderTitle } from "@/engine/ladder";
import type { Profile } from "@/server/site/api-types";
import { getWords } from "@/words/react/server";
import { Headline } from "./headline";

/** A site that has a name or a line of its own leads with that. */
export async function Pitch(): Promise<ReactNode> {
  const t = await getWords();
  const { name, line } = await currentSite();
  return <Headline title={name === "Flotilla" ? t("lobby.headline") : name}>{line || t("lobby.pitch")}</Headline>;
}

/** For a member, or a guest who has played. */
export function Greeting({ name, profile }: { name: string | undefined; profile: Profile | null }): ReactNode {
  const t = useWords();
  const title = name ? t("lobby.ahoyName", { name }) : t("lobby.welcomeBack");
  const played = ladders.flatMap((ladder) => {
    const standing = profile?.ratings[ladder];
    return standing ? { ladder, ...standing } : [];
  });
  if (played.length === 0) {
    return <Headline title={title}>{profile ? t("lobby.oneMatchGivesRating") : t("lobby.whySignUp")}</Headline>;
  }
  return (
    <div className="grid grid-cols-1 gap-1 sm:gap-3">
      <Headline title={title} />
      <ul aria-label={t("lobby.yourRatings")} className="flex flex-wrap gap-x-5 gap-y-1 sm:gap-x-8">
        {played.map(({ ladder, rating, rank, placed }) => (
          <li key={ladder}>
            <Link href={withQuery("/leaderboard", { ladder })} className="group grid tabular-nums">
              <span className="caption">{t.text(ladderTitle(ladder))}</span>
              <span className="text-xl font-semibold group-hover:underline sm:text-2xl">
                {rating}
                {!placed && <span className="text-muted">?</span>}
                {rank !== null && (
                  <span className="text-sm font-normal text-muted max-sm:hidden"> {t("lobby.rankRank", { rank })}</span>
                )}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
