"use client";

import { UserCheck, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAnswer } from "@/app/_api/use-polled";
import { useSwitch } from "@/app/_shell/use-switch";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { FinePrintButton } from "@/components/ui/fine-print-button";
import { opponentOf } from "@/engine/rules/seat";
import type { MatchView } from "@/server/site/api-types";

type FollowButtonProps = { username: string; startsOn: boolean; isSmall?: boolean };

export function FollowButton({ username, startsOn, isSmall }: FollowButtonProps): ReactNode {
  const t = useWords();
  const { isOn, toggle, fault } = useSwitch(startsOn, (on) => api().player.follow.mutate({ username, on }));
  const Shown = isSmall ? FinePrintButton : Button;
  return (
    <>
      <Shown icon={isOn ? UserCheck : UserPlus} aria-pressed={isOn} title={t("people.followNote")} onClick={toggle}>
        {isOn ? t("people.following") : t("people.follow")}
      </Shown>
      <Fault>{fault}</Fault>
    </>
  );
}

/** For the foot of a match's result. */
export function FollowOpponent({ view: { id, you, players } }: { view: MatchView }): ReactNode {
  const areMembers = you !== null && players.every(({ kind }) => kind === "member");
  const { value: followed } = useAnswer(areMembers ? id : null, (options) =>
    api().player.following.query(undefined, options),
  );
  if (you === null || !followed) return null;
  const { name } = players[opponentOf(you)];
  return <FollowButton isSmall username={name} startsOn={followed.some(({ username }) => username === name)} />;
}
