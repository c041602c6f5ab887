"use client";

import { Bot, Crosshair, UserPlus } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { useAction } from "@/app/_api/use-action";
import { soloRequestIn } from "@/app/_features/computer/solo-address";
import { usePlayComputer } from "@/app/_features/computer/use-play-computer";
import { InviteDialog } from "@/app/_features/invitations/invite-dialog";
import { useSearch } from "@/app/_features/search/search-context";
import { usePreferences } from "@/app/_shell/preferences-context";
import { useViewer } from "@/app/_shell/session";
import { Button, ButtonLink } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { RuleTicks } from "./rule-ticks";

/** The lobby's address for someone who pressed Play ranked, and had to sign up or in first. */
const playRankedAddress = "/?play=ranked";

const smallOnPhones = "max-sm:min-h-11 max-sm:gap-1.5 max-sm:px-2 max-sm:text-sm";

/** The ways to start a match. `children` stand under the buttons. */
export function Start({ onPlayComputer, children }: { onPlayComputer(): void; children: ReactNode }): ReactNode {
  const t = useWords();
  const isMember = useViewer()?.kind === "member";
  const { join } = useSearch();
  const [{ rules }, prefer] = usePreferences();
  const { fault, run } = useAction();
  const playRanked = (): void => run(() => join({ rules }));
  const [isInviting, setIsInviting] = useState(false);
  // `question` is not rendered: only ranked matches start here, and those never need an unfinished one resigned.
  const { play: playComputer } = usePlayComputer();

  const resume = useEffectEvent(() => {
    const solo = soloRequestIn(location.search);
    if (!solo && location.pathname + location.search !== playRankedAddress) return;
    history.replaceState(null, "", "/");
    if (solo) run(() => playComputer(solo));
    else playRanked();
  });
  useEffect(() => {
    if (isMember) resume();
  }, [isMember]);

  return (
    <div className="grid min-w-0 grid-cols-1 content-start gap-3 sm:gap-4">
      <div className="flex flex-wrap gap-2 *:max-sm:grow *:first:max-sm:w-full sm:gap-3">
        {isMember ? (
          <Button tone="main" size="large" icon={Crosshair} onClick={playRanked}>
            {t("lobby.playRanked")}
          </Button>
        ) : (
          <ButtonLink
            tone="main"
            size="large"
            icon={Crosshair}
            href={withQuery("/signup", { next: playRankedAddress })}
          >
            {t("lobby.playRanked")}
          </ButtonLink>
        )}
        <Button size="large" className={smallOnPhones} icon={Bot} onClick={onPlayComputer}>
          {t("lobby.playTheComputer")}
        </Button>
        <Button size="large" className={smallOnPhones} icon={UserPlus} onClick={() => setIsInviting(true)}>
          {t("lobby.inviteAFriend")}
        </Button>
      </div>
      {isInviting && <InviteDialog onClose={() => setIsInviting(false)} />}
      <Fault>{fault}</Fault>
      {children}
      <RuleTicks ticked={rules} onChange={(ticked) => prefer({ rules: ticked })} />
    </div>
  );
}
