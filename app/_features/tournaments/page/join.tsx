"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { useState } from "react";
import { flushSync } from "react-dom";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { api } from "@/app/_api/client";
import { refusalIn } from "@/app/_api/failures";
import type { Tournament, TournamentStanding } from "@/app/_features/tournaments/types";
import { Form, FormFault, SubmitButton } from "@/app/_shell/form";
import { useGoAsPlayer, useViewer } from "@/app/_shell/session";
import { useSite } from "@/app/_shell/site";
import { ButtonLink } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Link } from "@/components/ui/link";

export type PlaceProps = {
  tournament: Tournament;
  own: TournamentStanding | undefined;
  isOrganiser: boolean;
  url: string;
};

export function SignUpLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <ButtonLink tone="main" size="large" href={withQuery("/signup", { next: `/tournament/${id}` })}>
      {children}
    </ButtonLink>
  );
}

export function Join({ tournament, own, isOrganiser, url }: PlaceProps): ReactNode {
  const t = useWords();
  const { id, ranked, bots } = tournament;
  const viewer = useViewer();
  const { guests } = useSite();
  const goAsPlayer = useGoAsPlayer();

  const [nickname, setNickname] = useState(viewer?.nickname ?? "");
  // A member is asked for a nickname only if another entrant already goes by their username.
  const [isNameTaken, setIsNameTaken] = useState(false);
  const isMember = viewer?.kind === "member";
  const asksForName = !own && (!isMember || isNameTaken);

  if (own?.state === "removed") return <p className="card p-3 text-sm">{t("tournaments.removedButWatching")}</p>;
  if (!tournament.takesEntries)
    return (
      !isOrganiser && (
        <p className="card p-3 text-sm">
          {own ? t("tournaments.notPaired") : t("tournaments.tooLate")} {t("tournaments.watchUnderMatches")}
        </p>
      )
    );
  if (bots)
    return (
      <p className="card wrap-anywhere p-3 text-sm">
        {t.rich("tournaments.forBotsHelp", {
          link: (inside) => (
            <Link href="/bots" className="link">
              {inside}
            </Link>
          ),
        })}
        <code className="mt-2 block">
          FLOTILLA_TOKEN=your-token flotilla bot --site {new URL(url).origin}{" "}
          <span className="whitespace-nowrap">--tournament</span> {id} -- python3 starter.py
        </code>
      </p>
    );
  if ((ranked || !guests) && !isMember) return <SignUpLink id={id}>{t("tournaments.signUpToJoin")}</SignUpLink>;

  async function join(): Promise<string> {
    await api()
      .tournament.join.mutate({ id, nickname: asksForName ? nickname : undefined })
      .catch((error: unknown) => {
        // At once, so that the form finds the field at which to show the refusal.
        if (refusalIn(error)?.reason === "username_taken") flushSync(() => setIsNameTaken(true));
        throw error;
      });
    return `/tournament/${id}`;
  }

  return (
    <Form
      onSend={viewer ? join : () => goAsPlayer(join)}
      mainField="nickname"
      className={clsx("grid grid-cols-1 gap-3", !isOrganiser && "card p-3 sm:p-4")}
    >
      {own?.state === "paused" && (
        <p className="text-sm font-medium text-signal">
          {t(tournament.pace === "anytime" ? "league.missedRounds" : "tournaments.missedMatch")}
        </p>
      )}
      {asksForName && (
        <Field
          label={t("tournaments.yourNickname")}
          hint={isMember ? undefined : t("tournaments.youNeedNoAccount")}
          name="nickname"
          required
          autoComplete="nickname"
          enterKeyHint="go"
          dir="auto"
          value={nickname}
          onChange={(event) => setNickname(event.target.value)}
        />
      )}
      <FormFault />
      <SubmitButton tone={isOrganiser ? "plain" : "main"} size={isOrganiser ? "usual" : "large"}>
        {own ? t("tournaments.joinAgain") : isOrganiser ? t("tournaments.playInItYourself") : t("tournaments.join")}
      </SubmitButton>
    </Form>
  );
}
