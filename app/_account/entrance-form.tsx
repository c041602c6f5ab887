"use client";

import type { ReactNode } from "react";
import { api } from "@/app/_api/client";
import { expectSessionEnd } from "@/app/_shell/session";
import { AccountForm, fieldSpecs } from "./account-form";
import { enter, setPasswordAndEnter, takeName } from "./enter";

export type Way = "signin" | "signup" | "recover" | "name";

/** Every way but signing in shows a new recovery code before it goes on to `next`. */
export function EntranceForm({ way, next }: { way: Way; next: string }): ReactNode {
  switch (way) {
    case "signin":
      return (
        <AccountForm
          verb="Sign in"
          fields={{ username: fieldSpecs.username, password: fieldSpecs.password }}
          onSend={(typed) => enter(typed("username"), typed("password"), next)}
        />
      );
    case "signup":
      return (
        <AccountForm
          verb="Sign up"
          fields={{ username: fieldSpecs.newUsername, password: { ...fieldSpecs.newPassword, label: "Password" } }}
          onSend={(typed) => {
            const [username, password] = [typed("username"), typed("password")];
            return setPasswordAndEnter(username, password, next, () =>
              api().account.register.mutate({ username, password }),
            );
          }}
        />
      );
    case "recover":
      return (
        <AccountForm
          verb="Set the new password"
          fields={{ username: fieldSpecs.username, code: fieldSpecs.code, newPassword: fieldSpecs.newPassword }}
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
          verb="Take this name"
          fields={{ username: fieldSpecs.newUsername }}
          onSend={(typed) => takeName(typed("username"), next)}
        />
      );
  }
}
