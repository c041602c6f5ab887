import type { ReactNode } from "react";
import { orNull, serverApi } from "@/app/_api/server";
import { Link } from "@/components/ui/link";
import { Empty } from "@/components/ui/page";
import { getWords } from "@/words/react/server";
import type { Filters } from "./address";
import { replaysPath } from "./address";

/** Why the list is empty. `refusal` is the server's sentence, if it would not make the list at all. */
export async function NoReplays({
  filters,
  refusal,
}: {
  filters: Filters;
  refusal: string | null;
}): Promise<ReactNode> {
  const t = await getWords();
  const { player } = await serverApi();
  async function unknownName(): Promise<{ field: string; name: string } | null> {
    for (const field of ["player", "opponent"] as const) {
      const name = filters[field];
      if (name && !(await orNull(player.get({ username: name })))) return { field, name };
    }
    return null;
  }
  const unknown = refusal ? await unknownName() : null;
  const similar = unknown ? await player.suggest({ text: unknown.name }) : [];
  const links = [
    ...similar.map((name) => ({ label: name, href: replaysPath({ ...filters, [unknown?.field ?? "player"]: name }) })),
    { label: t("replays.showAllMatches"), href: "/replays" },
  ];
  const { bookmarked, order: _, ...narrowing } = filters;
  const hasNoBookmarks = bookmarked && !Object.values(narrowing).some(Boolean);

  return (
    <Empty>
      {unknown
        ? t("replays.noSuchPlayer", { name: unknown.name })
        : (refusal ?? (hasNoBookmarks ? t("replays.noBookmarks") : t("replays.nothingFits")))}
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
