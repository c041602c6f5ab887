"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { usePolled } from "@/app/_api/use-polled";
import { newFleetPath } from "@/app/_features/anytime/address";
import { termsOf } from "@/app/_features/matches/words";
import { MemberLink } from "@/app/_features/players/player-name";
import { replaysPath } from "@/app/_features/replays/address";
import { usePreferences } from "@/app/_shell/preferences-context";
import { useGoAsPlayer } from "@/app/_shell/session";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { rulesNamed, usualRules } from "@/engine/rules/rule-set";
import type { Person } from "@/server/site/api-types";
import { PresenceMark } from "./presence-mark";

/** `own` is the viewer's username. */
export function PeopleRow({ initial, own }: { initial: Person[]; own: string }): ReactNode {
  const t = useWords();
  const people = usePolled(initial, () => api().player.people.query(), 30_000);
  const [preferences] = usePreferences();
  const goAsPlayer = useGoAsPlayer();
  const { isBusy, fault, run } = useAction();

  /** Those of their last match together, if there was one. */
  const termsWith = ({ terms }: Person): NonNullable<Person["terms"]> =>
    terms ?? { rules: preferences.rules[0] ?? usualRules, ranked: true };

  /** Gives the path to go on to. */
  async function play(person: Person): Promise<string> {
    const [to, terms] = [person.username, termsWith(person)];
    // They may have come or gone since the row was drawn.
    const { presence } = (await api().player.people.query()).find(({ username }) => username === to) ?? person;
    if (presence !== "here" && !rulesNamed(terms.rules).turns.firesTogether)
      return newFleetPath({ for: "player", to, ...terms });
    return `/invite/${(await api().invitation.create.mutate({ to, ...terms })).id}`;
  }

  return (
    <Panel
      title={t("people.yourPeople")}
      aside={!people.some(({ isFollowed }) => isFollowed) && t("people.followHint")}
    >
      <ul className="relative grid auto-cols-[9rem] grid-flow-col gap-2 overflow-x-auto pb-1">
        {people.map((person) => {
          const { username, presence, wins, losses } = person;
          return (
            <li key={username} className="grid grid-cols-1 gap-1 rounded-control border border-line p-2 text-sm">
              <MemberLink username={username} />
              <span className="flex flex-wrap items-center justify-between gap-x-2">
                <PresenceMark presence={presence} />
                {wins + losses > 0 && (
                  <Link
                    href={replaysPath({ player: own, opponent: username })}
                    aria-label={t("people.scoreAgainst", { wins, losses, username })}
                    className="link min-w-6 py-0.5 text-right font-semibold tabular-nums"
                  >
                    {t("people.score", { wins, losses })}
                  </Link>
                )}
              </span>
              <span className="text-xs text-muted">{termsOf(t, termsWith(person))}</span>
              <Button
                aria-label={t(presence === "here" ? "people.invite" : "people.leaveFleet", { username })}
                disabled={isBusy}
                className="self-end"
                onClick={() => run(() => goAsPlayer(() => play(person)))}
              >
                {t("people.play")}
              </Button>
            </li>
          );
        })}
      </ul>
      <Fault>{fault}</Fault>
    </Panel>
  );
}
