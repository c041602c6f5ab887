"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import { newFleetPath } from "@/app/_anytime/address";
import { anytimeInASentence } from "@/app/_anytime/words";
import { clockOptions } from "@/app/_match/choices";
import { useClockNote } from "@/app/_match/use-clock-note";
import { useSite } from "@/app/_shell/site";
import { useNickname } from "@/app/_shell/use-nickname";
import { Button } from "@/components/ui/button";
import { Choice } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Fault, Field } from "@/components/ui/field";
import type { ClockName } from "@/engine/rules/clock";
import { ruleSets, usualRules } from "@/engine/rules/rule-set";
import { api } from "../_api/client";
import { useAction } from "../_api/use-action";
import { RankedChoice, RulesChoice } from "../_match/choices";
import { NameSuggestions } from "../_names/name-suggestions";
import { usePreferences } from "../_shell/preferences-context";
import { useGoAsPlayer, useViewer } from "../_shell/session";

export function InviteDialog({ to: given = "", onClose }: { to?: string; onClose(): void }): ReactNode {
  const isMember = useViewer()?.kind === "member";
  const { guests } = useSite();
  const goAsPlayer = useGoAsPlayer();
  const [preferences] = usePreferences();
  const [rules, setRules] = useState(preferences.rules[0] ?? usualRules);
  const [ranked, setRanked] = useState(false);
  const [clock, setClock] = useState<ClockName | "anytime">("standard");
  const [name, setName] = useState(given);
  const { isBusy, fault, run } = useAction();
  const nickname = useNickname();
  const to = name.trim() || undefined;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(() =>
      goAsPlayer(async () => {
        await nickname.save();
        if (clock === "anytime") {
          // A wrong name is refused here, and not after a fleet has been placed.
          const username = to && (await api().player.get.query({ username: to })).username;
          return newFleetPath({ for: username ? "player" : "link", rules, ranked, to: username });
        }
        return `/invite/${(await api().invitation.create.mutate({ rules, ranked, clock, to })).id}`;
      }),
    );
  }

  const clockNote = useClockNote(clock === "anytime" ? "standard" : clock);
  const notes = [
    ruleSets[rules].summary,
    clock === "anytime" ? anytimeInASentence : clockNote,
    ranked || !guests ? "Your friend needs an account." : !to && "Your friend needs no account.",
  ];

  return (
    <Dialog title={given ? `Invite ${given}` : "Invite a friend"} onClose={onClose}>
      <form onSubmit={submit} className="grid gap-3">
        <RulesChoice value={rules} onChange={setRules} />
        {isMember && <RankedChoice value={ranked} onChange={setRanked} />}
        <Choice<ClockName | "anytime">
          legend="Clock"
          options={[...clockOptions, { value: "anytime", label: "Anytime" }]}
          value={clock}
          onChange={setClock}
        />
        <p role="status" className="min-h-20 text-sm text-muted sm:min-h-15">
          {notes.filter(Boolean).join(" ")}
        </p>
        {nickname.field}
        {isMember && !given ? (
          <Field
            label="Their username"
            hint="Leave it empty for a link that anyone can use."
            error={fault ?? undefined}
            value={name}
            maxLength={40}
            autoCapitalize="none"
            autoComplete="off"
            list="invitees"
            spellCheck={false}
            onChange={(event) => setName(event.target.value)}
          />
        ) : (
          <Fault>{fault}</Fault>
        )}
        <NameSuggestions id="invitees" />
        <Button type="submit" tone="main" size="large" disabled={isBusy}>
          {clock === "anytime" ? "Place your fleet" : to ? "Send the invitation" : "Make a link"}
        </Button>
      </form>
    </Dialog>
  );
}
