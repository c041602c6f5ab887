"use client";

import { signIn } from "next-auth/react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Fault, Field } from "@/components/ui/field";
import { messageFor, refusalIn } from "../_api/calls";
import { api } from "../_api/connection";
import { continueWithNewSession } from "../_shell/session";

type Credentials = { username: string; password: string };
type Faults = { username?: string; password?: string; form?: string };

async function enter(credentials: Credentials, isNew: boolean): Promise<Faults | null> {
  try {
    if (isNew) await api().account.register.mutate(credentials);
    // `ok` is true even for a wrong password.
    const { error } = await signIn("credentials", { ...credentials, redirect: false });
    if (!error) return null;
    return error === "CredentialsSignin" ? { password: "Wrong username or password." } : { form: messageFor(error) };
  } catch (error) {
    const refusal = refusalIn(error);
    const field = refusal?.reason === "username_taken" ? "username" : refusal?.field;
    return { [field ?? "form"]: messageFor(error) };
  }
}

export function CredentialsForm({ isNew, next }: { isNew: boolean; next: string }): ReactNode {
  const [faults, setFaults] = useState<Faults>({});
  const [isBusy, setIsBusy] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const typed = new FormData(form);
    setIsBusy(true);
    const found = await enter(
      { username: String(typed.get("username")).trim(), password: String(typed.get("password")) },
      isNew,
    );
    if (!found) return continueWithNewSession(next);
    setFaults(found);
    setIsBusy(false);
    form.querySelector<HTMLElement>(`[name="${Object.keys(found)[0]}"]`)?.focus();
  }

  return (
    <form method="post" onSubmit={submit} className="card grid gap-4 p-5">
      <Field
        label="Username"
        name="username"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        required
        hint={isNew ? "3 to 20 letters, digits, _ or -. Other players see it." : undefined}
        error={faults.username}
      />
      <Field
        label="Password"
        name="password"
        type="password"
        autoComplete={isNew ? "new-password" : "current-password"}
        required
        hint={isNew ? "At least 8 characters." : undefined}
        error={faults.password}
      />
      <Fault>{faults.form}</Fault>
      <Button type="submit" tone="main" size="large" disabled={isBusy}>
        {isNew ? "Sign up" : "Sign in"}
      </Button>
    </form>
  );
}
