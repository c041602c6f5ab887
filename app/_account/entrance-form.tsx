"use client";

import { type ReactNode, useState } from "react";
import { Fault } from "@/components/ui/field";
import { api } from "../_api/client";
import { signInWith } from "../_api/sign-in";
import { useAction } from "../_api/use-action";
import { continueWithNewSession } from "../_shell/session";
import { AccountForm, fieldSpecs } from "./account-form";
import { RecoveryCode } from "./recovery-code";

export type Way = "signin" | "signup" | "recover" | "name";

/** Every way but signing in ends with a new recovery code, and then goes on to `next`. */
export function EntranceForm({ way, next }: { way: Way; next: string }): ReactNode {
  const [welcomed, setWelcomed] = useState<{ username: string; recoveryCode: string; password?: string } | null>(null);
  const { fault, run } = useAction();
  const goOn = (): void => continueWithNewSession(next);

  // Signing in comes after the code is shown: if it failed first, next-auth would leave the page, and the code with it.
  if (welcomed) {
    const { username, recoveryCode, password } = welcomed;
    const enter = (): unknown =>
      password ? run(() => signInWith("credentials", { username, password }).then(goOn)) : goOn();
    return (
      <>
        <RecoveryCode code={recoveryCode} onDone={enter} />
        <Fault>{fault}</Fault>
      </>
    );
  }
  const welcome = (answer: { username: string; recoveryCode: string }, password?: string): void =>
    setWelcomed({ ...answer, password });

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
          onSend={async (typed) => welcome(await api().account.chooseName.mutate({ username: typed("username") }))}
        />
      );
  }
}
