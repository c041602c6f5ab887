import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { currentSite } from "@/app/_api/server";
import { Link } from "@/components/ui/link";
import { ladders, ladderTitle } from "@/engine/ladder";
import type { Profile } from "@/server/site/api-types";
import { Headline } from "./headline";

/** A site that has a name or a line of its own leads with that. */
export async function Pitch(): Promise<ReactNode> {
  const { name, line } = await currentSite();
  return (
    <Headline title={name === "Flotilla" ? "Was it skill, or luck?" : name}>
      {line || "Ranked Battleship that grades every shot by the odds, and tells you why you won or lost."}
    </Headline>
  );
}

/** For a member, or a guest who has played. */
export function Greeting({ name, profile }: { name: string | undefined; profile: Profile | null }): ReactNode {
  const title = name ? `Ahoy, ${name}` : "Welcome back";
  const played = ladders.flatMap((ladder) => {
    const standing = profile?.ratings[ladder];
    return standing ? { ladder, ...standing } : [];
  });
  if (played.length === 0) {
    return (
      <Headline title={title}>
        {profile ? "One ranked match gives you a rating." : "Sign up to keep your matches, and to play for a rating."}
      </Headline>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-1 sm:gap-3">
      <Headline title={title} />
      <ul aria-label="Your ratings" className="flex flex-wrap gap-x-5 gap-y-1 sm:gap-x-8">
        {played.map(({ ladder, rating, rank, placed }) => (
          <li key={ladder}>
            <Link href={withQuery("/leaderboard", { ladder })} className="group grid tabular-nums">
              <span className="caption">{ladderTitle(ladder)}</span>
              <span className="text-xl font-semibold group-hover:underline sm:text-2xl">
                {rating}
                {!placed && <span className="text-muted">?</span>}
                {rank !== null && <span className="text-sm font-normal text-muted max-sm:hidden"> rank {rank}</span>}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
