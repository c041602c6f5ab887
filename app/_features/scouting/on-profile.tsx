import { cache, type ReactNode } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import { LessonLink } from "@/app/_features/lessons/lesson-link";
import type { ProfilePanelProps } from "@/app/_features/players/profile-panel";
import { topics } from "@/engine/habits/claims";
import { rulesTitle } from "@/engine/rules/names";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { Scouting } from "@/server/site/api-types";
import { getWords } from "@/words/react/server";
import { HabitList } from "./habit-list";
import { ScoutButton } from "./scout-button";

/** Each kind of fleet that the player has used, the most used first. For one who has used none, the usual one. */
const loadScouting = cache(async (username: string): Promise<(Scouting & { rules: RuleSetName })[]> => {
  const { player } = await serverApi();
  const all = await Promise.all(
    (["classic", "russian"] as const).map(async (rules) => ({ rules, ...(await player.habits({ username, rules })) })),
  );
  return all
    .sort((one, other) => other.matches - one.matches)
    .filter(({ matches, needed }, place) => place === 0 || matches >= needed);
});

export async function HabitsInWords({ profile: { username } }: ProfilePanelProps): Promise<ReactNode> {
  const t = await getWords();
  const isOwn = (await currentViewer())?.username === username;
  const fleets = await loadScouting(username);
  return (
    <div className="mb-4 grid grid-cols-1 gap-3">
      {fleets.map((scouting) => (
        <div key={scouting.rules}>
          <h3 className="caption mb-1">{t("scouting.rulesFleet", { rules: rulesTitle(scouting.rules) })}</h3>
          <HabitList scouting={scouting} tipFor={isOwn ? (kind) => t(`scouting.tip.${topics[kind]}`) : undefined} />
        </div>
      ))}
      {isOwn && fleets.some(({ habits }) => habits.length > 0) && (
        <p className="text-sm">
          {t("scouting.fromReplays")} <LessonLink name="hiding" />
        </p>
      )}
    </div>
  );
}

export async function ScoutThisPlayer({ profile: { username } }: ProfilePanelProps): Promise<ReactNode> {
  const [main] = await loadScouting(username);
  if (!main || main.matches === 0 || (await currentViewer())?.username === username) return null;
  return <ScoutButton username={username} rules={main.rules} />;
}
