"use client";

import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { AccountForm, fieldSpecs } from "../_account/account-form";
import { RecoveryCode } from "../_account/recovery-code";
import { api } from "../_api/client";
import { signInWith } from "../_api/sign-in";
import { continueWithNewSession, expectSessionEnd } from "../_shell/session";

export const accountTasks = { password: "Change password", code: "New recovery code", delete: "Delete my account" };
export type AccountTask = keyof typeof accountTasks;

type AccountDialogProps = { task: AccountTask; username: string; hasPassword: boolean; onClose(): void };

const notes = {
  password: "This signs you out on every other browser and device.",
  code: "Your old code will stop working.",
  delete:
    "Your name and ratings are removed for good, and a match under way is resigned. Your opponents keep their replays, without your name. Nobody can take the name again.",
};

export function AccountDialog({ task, username, hasPassword, onClose }: AccountDialogProps): ReactNode {
  const [code, setCode] = useState<string | null>(null);
  const password = hasPassword ? { ...fieldSpecs.password, label: "Current password" } : undefined;

  const forms = {
    password: (
      <AccountForm
        verb="Change it"
        fields={{ password, newPassword: fieldSpecs.newPassword }}
        onSend={async (typed) => {
          await expectSessionEnd(
            api().account.changePassword.mutate({ password: typed("password"), newPassword: typed("newPassword") }),
          );
          await signInWith("credentials", { username, password: typed("newPassword") });
          continueWithNewSession("/settings?changed=password");
        }}
      />
    ),
    code: (
      <AccountForm
        verb="Make a new code"
        fields={{ password }}
        onSend={async (typed) =>
          setCode((await api().account.renewRecoveryCode.mutate({ password: typed("password") })).recoveryCode)
        }
      />
    ),
    delete: (
      <AccountForm
        verb={`Delete ${username}`}
        fields={{ password }}
        onSend={async (typed) => {
          await expectSessionEnd(api().account.delete.mutate({ password: typed("password") }));
          continueWithNewSession("/settings?changed=deleted");
        }}
      />
    ),
  };

  return (
    <Dialog title={accountTasks[task]} onClose={onClose}>
      {!code && <p className="mb-4 text-sm text-muted">{notes[task]}</p>}
      {code ? <RecoveryCode code={code} onDone={onClose} /> : forms[task]}
    </Dialog>
  );
}
