import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAnswer } from "@/app/_api/use-polled";
import { Button } from "@/components/ui/button";
import type { Person } from "@/server/site/api-types";
import { PresenceMark } from "./presence-mark";

type PeopleChoiceProps = { chosen: string | undefined; onChoose?(person: Person): void };

/** For an invitation: the viewer's people to choose from, and whether the one chosen is here. For members only. */
export function PeopleChoice({ chosen, onChoose }: PeopleChoiceProps): ReactNode {
  const t = useWords();
  const { value: people = [] } = useAnswer("people", (options) => api().player.people.query(undefined, options));
  const person = people.find(({ username }) => username.toLowerCase() === chosen?.toLowerCase());
  return (
    <>
      {onChoose && people.length > 0 && (
        <ul aria-label={t("people.yourPeople")} className="flex gap-1.5 overflow-x-auto pb-1">
          {people.map((one) => (
            <li key={one.username}>
              <Button
                aria-pressed={one === person}
                className="flex-col gap-0! py-1 -outline-offset-2 aria-pressed:border-ink aria-pressed:bg-raised"
                onClick={() => onChoose(one)}
              >
                <span translate="no">{one.username}</span> <PresenceMark presence={one.presence} />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <p role="status" className="wrap-anywhere text-sm font-medium empty:sr-only">
        {person?.presence === "away" && t("people.isAway", { username: person.username })}
        {person?.presence === "playing" && t("people.isPlaying", { username: person.username })}
      </p>
    </>
  );
}
