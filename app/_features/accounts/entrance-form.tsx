"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { expectSessionEnd } from "@/app/_shell/session";
import { useSite } from "@/app/_shell/site";
import { AccountForm, fieldSpecs } from "./account-form";
import { enter, setPasswordAndEnter, takeName } from "./enter";

export type Way = "signin" | "signup" | "recover" | "name";

/** `given` is what the link brought: a sign-up code, or the name and the code of a recovery link. */
type EntranceFormProps = { way: Way; next: string; given?: { username?: string; code?: string } };

/** Every way but signing in shows a new recovery code before it goes on to `next`. */
export function EntranceForm({ way, next, given = {} }: EntranceFormProps): ReactNode {
  const t = useWords();
  const needsCode = useSite().signUps === "code";
  switch (way) {
    case "signin":
      return (
        <AccountForm
          verb={t("accounts.signIn")}
          fields={{ username: fieldSpecs.username, password: fieldSpecs.password }}
          onSend={(typed) => enter(typed("username"), typed("password"), next)}
        />
      );
    case "signup":
      return (
        <AccountForm
          verb={t("accounts.signUp")}
          fields={{
            code: needsCode ? { ...fieldSpecs.signUpCode, defaultValue: given.code } : undefined,
            username: fieldSpecs.newUsername,
            password: { ...fieldSpecs.newPassword, label: t("accounts.password") },
          }}
          onSend={(typed) => {
            const [username, password] = [typed("username"), typed("password")];
            return setPasswordAndEnter(username, password, next, () =>
              api().account.register.mutate({ username, password, code: typed("code") }),
            );
          }}
        />
      );
    case "recover":
      return (
        <AccountForm
          verb={t("accounts.setTheNewPassword")}
          fields={{
            username: { ...fieldSpecs.username, defaultValue: given.username },
            code: { ...fieldSpecs.code, defaultValue: given.code },
            newPassword: fieldSpecs.newPassword,
          }}
          onSend={(typed) => {
            const claim = { username: typed("username"), code: typed("code"), newPassword: typed("newPassword") };
            return setPasswordAndEnter(claim.username, claim.newPassword, next, () =>
              expectSessionEnd(api().account.recover.mutate(claim)),
            );
          }}
        />
      );
    case "name":
      return (
        <AccountForm
          verb={t("accounts.takeThisName")}
          fields={{ username: fieldSpecs.newUsername }}
          onSend={(typed) => takeName(typed("username"), next)}
        />
      );
  }
}
