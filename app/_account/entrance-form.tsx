"use client";

import { type ReactNode, useState } from "react";
import { api } from "../_api/connection";
import { continueWithNewSession } from "../_shell/session";
import { AccountForm, fieldSpecs } from "./account-form";
import { RecoveryCode } from "./recovery-code";
import { signInWith } from "./sign-in";

export type Way = "signin" | "signup" | "recover" | "name";

/** Every way but signing in ends with a new recovery code, and then goes on to `next`. */
export function EntranceForm({ way, next }: { way: Way; next: string }): ReactNode {
  const [code, setCode] = useState<string | null>(null);
  const goOn = (): void => continueWithNewSession(next);
  if (code) return <RecoveryCode code={code} onDone={goOn} />;

  async function welcome(
    { username, recoveryCode }: { username: string; recoveryCode: string },
    password: string,
  ): Promise<void> {
    // The code must be shown even if this fails. The player can then sign in by hand.
    await signInWith("credentials", { username, password }).catch(() => {});
    setCode(recoveryCode);
  }

  switch (way) {
    case "signin":
      return (
        <AccountForm
          verb="Sign in"
          fields={{ username: fieldSpecs.username, password: fieldSpecs.password }}
          onSend={(typed) =>
            signInWith("credentials", { username: typed("username"), password: typed("password") }).then(goOn)
          }
        />
      );
    case "signup":
      return (
        <AccountForm
          verb="Sign up"
          fields={{ username: fieldSpecs.newUsername, password: { ...fieldSpecs.newPassword, label: "Password" } }}
          onSend={async (typed) =>
            welcome(
              await api().account.register.mutate({ username: typed("username"), password: typed("password") }),
              typed("password"),
            )
          }
        />
      );
    case "recover":
      return (
        <AccountForm
          verb="Set the new password"
          fields={{ username: fieldSpecs.username, code: fieldSpecs.code, newPassword: fieldSpecs.newPassword }}
          onSend={async (typed) =>
            welcome(
              await api().account.recover.mutate({
                username: typed("username"),
                code: typed("code"),
                newPassword: typed("newPassword"),
              }),
              typed("newPassword"),
            )
          }
        />
      );
    case "name":
      return (
        <AccountForm
          verb="Take this name"
          fields={{ username: fieldSpecs.newUsername }}
          onSend={async (typed) =>
            setCode((await api().account.chooseName.mutate({ username: typed("username") })).recoveryCode)
          }
        />
      );
  }
}
