import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { orNull, serverApi } from "@/app/_api/server";
import { Link } from "@/components/ui/link";
import { NoSuchPage } from "@/components/ui/no-such-page";
import { Empty } from "@/components/ui/page";
import { getWords } from "@/words/react/server";
import type { Filters } from "./filters";

/** Why the list is empty. A list is refused for a player who does not exist, or for a damaged cursor. */
export async function NoReplays({
  filters,
  wasRefused,
}: {
  filters: Filters;
  wasRefused: boolean;
}): Promise<ReactNode> {
  const t = await getWords();
  const { player } = await serverApi();
  const name = filters.player;
  const isUnknown = wasRefused && name !== undefined && !(await orNull(player.get({ username: name })));
  if (wasRefused && !isUnknown) return <NoSuchPage />;

  const similar = isUnknown ? await player.suggest({ text: name }) : [];
  const links = [
    ...similar.map((username) => ({ label: username, href: withQuery("/replays", { ...filters, player: username }) })),
    { label: t("replays.showAllMatches"), href: "/replays" },
  ];
  return (
    <Empty>
      {isUnknown ? t("replays.noSuchPlayer", { name }) : t("replays.nothingFits")}
      {similar.length > 0 && ` ${t("replays.similarNames")}`}
      <span className="mt-1 flex flex-wrap justify-center gap-x-4">
        {links.map(({ label, href }) => (
          <Link key={href} href={href} className="link py-1 text-ink">
            {label}
          </Link>
        ))}
      </span>
    </Empty>
  );
}
