"use client";

import { type ComponentProps, type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Fault, Field } from "@/components/ui/field";
import { messageFor, refusalIn } from "../_api/failures";

type FieldSpec = Omit<ComponentProps<typeof Field>, "error" | "name">;

type AccountFormProps<Name extends string> = {
  /** By the names of the procedure's inputs, so that a refusal finds its field. */
  fields: Partial<Record<Name, FieldSpec>>;
  verb: string;
  /** The form stays busy after it succeeds, since something else takes its place. */
  onSend(typed: (name: Name) => string): Promise<unknown>;
};

const plain = { autoCapitalize: "none", spellCheck: false };

export const fieldSpecs = {
  username: { label: "Username", autoComplete: "username", ...plain },
  newUsername: {
    label: "Username",
    autoComplete: "username",
    hint: "3 to 20 letters, digits, _ or -. Other players see it.",
    ...plain,
  },
  password: { label: "Password", type: "password", autoComplete: "current-password" },
  newPassword: {
    label: "New password",
    type: "password",
    autoComplete: "new-password",
    hint: "At least 8 characters.",
  },
  code: { label: "Recovery code", autoComplete: "off", ...plain },
  signUpCode: { label: "Sign-up code", autoComplete: "off", hint: "Whoever runs this site gives it out.", ...plain },
} satisfies Record<string, FieldSpec>;

/** It keeps what was typed, and puts a fault by its field. */
export function AccountForm<Name extends string>({ fields, verb, onSend }: AccountFormProps<Name>): ReactNode {
  const [fault, setFault] = useState<{ field: string | null; message: string } | null>(null);
  const [isBusy, setIsBusy] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const data = new FormData(form);
    setIsBusy(true);
    try {
      await onSend((name) =>
        fields[name]?.type === "password" ? String(data.get(name)) : String(data.get(name) ?? "").trim(),
      );
    } catch (error) {
      const field = refusalIn(error)?.field ?? "";
      setFault({ field: fields[field as Name] ? field : null, message: messageFor(error) });
      setIsBusy(false);
      form.querySelector<HTMLElement>(`[name="${field}"]`)?.focus();
    }
  }

  return (
    <form method="post" onSubmit={submit} className="grid grid-cols-1 gap-4">
      {Object.entries<FieldSpec | undefined>(fields).map(
        ([name, spec]) =>
          spec && (
            <Field
              key={name}
              name={name}
              required
              {...spec}
              error={fault?.field === name ? fault.message : undefined}
            />
          ),
      )}
      <Fault>{fault?.field === null && fault.message}</Fault>
      <Button type="submit" tone="main" size="large" className="wrap-anywhere max-[19rem]:px-1" disabled={isBusy}>
        {verb}
      </Button>
    </form>
  );
}
