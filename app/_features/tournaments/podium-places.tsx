import clsx from "clsx";
import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { serverApi } from "@/app/_api/server";
import type { ProfilePanelProps } from "@/app/_features/players/profile-panel";
import { Link } from "@/components/ui/link";
import { LocalDate } from "@/components/ui/local-date";
import { Panel } from "@/components/ui/page";
import { getWords } from "@/words/react/server";

/** For a profile. */
export async function PodiumPlaces({ profile: { username } }: ProfilePanelProps): Promise<ReactNode> {
  const t = await getWords();
  const places = await (await serverApi()).tournament.podiums({ username });
  if (places.length === 0) return null;
  return (
    <Panel title={t("tournaments.podiumPlaces")}>
      <ul className="divide-y divide-line text-sm">
        {places.map(({ id, name, rank, players, endedAt }) => (
          <li key={id} className="flex items-center gap-3 py-2">
            <Trophy size={20} className={clsx("shrink-0", rank === 1 ? "text-signal" : "text-muted")} />
            <span className="wrap-anywhere min-w-0 grow">
              {t.rich("tournaments.placeOfIn", {
                strong: (inside) => <strong className="font-semibold">{inside}</strong>,
                place: rank,
                players,
                link: () => (
                  <Link href={`/tournament/${id}`} className="link">
                    <bdi>{name}</bdi>
                  </Link>
                ),
              })}
            </span>
            <span className="shrink-0 text-muted">
              <LocalDate time={endedAt} />
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
