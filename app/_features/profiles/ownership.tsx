import type { ReactNode } from "react";
import { useWords } from "#words";
import { MemberLink } from "@/app/_features/players/player-name";
import type { Profile } from "@/server/site/api-types";

/** A bot's owner, or a member's bots. */
export function Ownership({ owner, bots }: Pick<Profile, "owner" | "bots">): ReactNode {
  const t = useWords();
  const names = owner ? [owner] : bots;
  if (names.length === 0) return null;
  return (
    <span className="flex flex-wrap items-baseline gap-x-2">
      {owner ? t("profiles.aBotBy") : t("profiles.bots")}
      {names.map((name) => (
        <MemberLink key={name} username={name} />
      ))}
    </span>
  );
}
