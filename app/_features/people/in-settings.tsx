import type { ReactNode } from "react";
import { serverApi } from "@/app/_api/server";
import { MemberLink } from "@/app/_features/players/player-name";
import { Panel } from "@/components/ui/page";
import { getWords } from "@/words/react/server";
import { FollowButton } from "./follow-button";
import { PresenceChoice } from "./presence-choice";

export async function PeopleSettings(): Promise<ReactNode> {
  const t = await getWords();
  const { player } = await serverApi();
  const [followed, isHidden] = await Promise.all([player.following(), player.hidesPresence()]);
  return (
    <Panel title={t("people.yourPeople")}>
      <PresenceChoice startsHidden={isHidden} />
      <h3 className="mt-4 text-sm font-semibold">{t("people.peopleYouFollow")}</h3>
      {followed.length === 0 && <p className="text-sm text-muted">{t("people.followsNobody")}</p>}
      <ul className="relative max-h-80 divide-y divide-line overflow-y-auto empty:hidden">
        {followed.map(({ username }) => (
          <li key={username} className="flex flex-wrap items-center justify-between gap-x-3 py-2">
            <MemberLink username={username} />
            <FollowButton username={username} startsOn />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
