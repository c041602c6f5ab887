"use client";

import type { ReactNode } from "react";
import { api } from "@/app/_api/client";
import { refusalIn } from "@/app/_api/failures";
import { continueWithNewSession, expectSessionEnd } from "@/app/_shell/session";
import { Dialog } from "@/components/ui/dialog";
import { AccountForm, fieldSpecs } from "./account-form";
import { enter } from "./enter";

export type AccountTask = "password" | "delete";

export function titleOfTask(task: AccountTask, hasPassword: boolean): string {
  if (task === "delete") return "Delete my account";
  return hasPassword ? "Change password" : "Add a password";
}

type AccountDialogProps = { task: AccountTask; username: string; hasPassword: boolean; onClose(): void };

const notes = {
  password: "This signs you out on every other browser and device.",
  delete:
    "Your name, ratings and bots are removed for good, and a match under way is resigned. Your opponents keep their replays, without your name. Nobody can take the name again.",
};

export function AccountDialog({ task, username, hasPassword, onClose }: AccountDialogProps): ReactNode {
  const password = hasPassword ? { ...fieldSpecs.password, label: "Current password" } : undefined;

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
    <Dialog title={titleOfTask(task, hasPassword)} onClose={onClose}>
      <p className="mb-4 text-sm text-muted">{notes[task]}</p>
      {task === "password" ? (
        <AccountForm
          verb={hasPassword ? "Change it" : "Add it"}
          fields={{ password, newPassword: fieldSpecs.newPassword }}
          onSend={(typed) => changePassword(typed("password"), typed("newPassword"))}
        />
      ) : (
        <AccountForm
          verb={`Delete ${username}`}
          fields={{ password }}
          onSend={(typed) => deleteAccount(typed("password"))}
        />
      )}
    </Dialog>
  );
}
