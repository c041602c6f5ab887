"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import type { Tournament, TournamentStanding } from "@/app/_features/tournaments/types";
import { Form, FormFault, SubmitButton } from "@/app/_shell/form";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/fault";
import { Field } from "@/components/ui/field";

type EntrantDialogProps = { tournament: Tournament; entrant: TournamentStanding; onClose(): void };

export function EntrantDialog({
  tournament: { id, endedAt },
  entrant: { playerId, name, state },
  onClose,
}: EntrantDialogProps): ReactNode {
  const t = useWords();
  const [nickname, setNickname] = useState(name);
  const { isBusy, fault, run } = useAction();

  return (
    <Dialog title={t("tournaments.changeAPlayer")} onClose={onClose}>
      <Form
        onSend={() => api().tournament.rename.mutate({ id, playerId, nickname }).then(onClose)}
        mainField="nickname"
        className="grid gap-3"
      >
        <Field
          label={t("tournaments.nameInThisTournament")}
          required
          dir="auto"
          name="nickname"
          value={nickname}
          onChange={(event) => setNickname(event.target.value)}
        />
        <FormFault />
        <SubmitButton>{t("tournaments.rename")}</SubmitButton>
      </Form>
      {endedAt === null && state !== "removed" && state !== "banned" && (
        <div className="mt-4 grid gap-2 border-t border-line pt-4">
          <p className="text-sm text-muted">{t("tournaments.removalNote")}</p>
          <Button
            disabled={isBusy}
            className="wrap-anywhere"
            onClick={() => run(() => api().tournament.remove.mutate({ id, playerId }).then(onClose))}
          >
            {t("tournaments.removeName", { name })}
          </Button>
          <Fault>{fault}</Fault>
        </div>
      )}
    </Dialog>
  );
}
