"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { refusalIn } from "@/app/_api/failures";
import { continueWithNewSession, expectSessionEnd } from "@/app/_shell/session";
import { Dialog } from "@/components/ui/dialog";
import { message } from "@/words/message";
import type { Words } from "@/words/words";
import { AccountForm, fieldSpecs } from "./account-form";
import { enter } from "./enter";

export type AccountTask = "password" | "delete";

export function titleOfTask(t: Words, task: AccountTask, hasPassword: boolean): string {
  if (task === "delete") return t("accounts.deleteMyAccount");
  return hasPassword ? t("accounts.changePassword") : t("accounts.addAPassword");
}

type AccountDialogProps = { task: AccountTask; username: string; hasPassword: boolean; onClose(): void };

const notes = {
  password: message("accounts.passwordChangeNote"),
  delete: message("accounts.deletionNote"),
};

export function AccountDialog({ task, username, hasPassword, onClose }: AccountDialogProps): ReactNode {
  const t = useWords();
  const password = hasPassword ? { ...fieldSpecs.password, label: t("accounts.currentPassword") } : undefined;

  async function changePassword(current: string, newPassword: string): Promise<void> {
    await expectSessionEnd(api().account.changePassword.mutate({ password: current, newPassword })).catch(
      (error: unknown) => {
        // An earlier try may have worked, and ended the session. Signing in with the new password shows whether it did.
        if (refusalIn(error)?.reason !== "signed_out") throw error;
      },
    );
    await enter(username, newPassword, "/settings?changed=password");
  }

  async function deleteAccount(current: string): Promise<void> {
    await expectSessionEnd(api().account.delete.mutate({ password: current }));
    continueWithNewSession("/settings?changed=deleted");
  }

  return (
    <Dialog title={titleOfTask(t, task, hasPassword)} onClose={onClose}>
      <p className="mb-4 text-sm text-muted">{t.text(notes[task])}</p>
      {task === "password" ? (
        <AccountForm
          verb={hasPassword ? t("accounts.changeIt") : t("accounts.addIt")}
          fields={{ password, newPassword: fieldSpecs.newPassword }}
          onSend={(typed) => changePassword(typed("password"), typed("newPassword"))}
        />
      ) : (
        <AccountForm
          verb={t("accounts.deleteUsername", { username })}
          fields={{ password }}
          onSend={(typed) => deleteAccount(typed("password"))}
        />
      )}
    </Dialog>
  );
}
