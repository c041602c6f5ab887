"use client";

import type { ComponentProps, ReactNode } from "react";
import { Form, FormFault, SubmitButton } from "@/app/_shell/form";
import { Field } from "@/components/ui/field";
import { message } from "@/words/message";

type FieldSpec = Omit<ComponentProps<typeof Field>, "name">;

type AccountFormProps<Name extends string> = {
  /** Keyed by the names of the procedure's inputs, so that a refusal is shown at the field that caused it. */
  fields: Partial<Record<Name, FieldSpec>>;
  verb: string;
  /** The form stays busy after it succeeds, since something else takes its place. */
  onSend(typed: (name: Name) => string): Promise<unknown>;
};

const plain = { autoCapitalize: "none", spellCheck: false };

export const fieldSpecs = {
  username: { label: message("accounts.username"), autoComplete: "username", ...plain },
  newUsername: {
    label: message("accounts.username"),
    autoComplete: "username",
    hint: message("accounts.usernameHint"),
    ...plain,
  },
  password: { label: message("accounts.password"), type: "password", autoComplete: "current-password" },
  newPassword: {
    label: message("accounts.newPassword"),
    type: "password",
    autoComplete: "new-password",
    hint: message("accounts.atLeastCharacters"),
  },
  code: { label: message("accounts.recoveryCode"), autoComplete: "off", ...plain },
  signUpCode: {
    label: message("accounts.signUpCode"),
    autoComplete: "off",
    hint: message("accounts.signUpCodeHint"),
    ...plain,
  },
} satisfies Record<string, FieldSpec>;

export function AccountForm<Name extends string>({ fields, verb, onSend }: AccountFormProps<Name>): ReactNode {
  return (
    <Form
      staysBusy
      className="grid grid-cols-1 gap-4"
      onSend={(typed) => onSend((name) => (fields[name]?.type === "password" ? typed(name) : typed(name).trim()))}
    >
      {Object.entries<FieldSpec | undefined>(fields).map(
        ([name, spec]) => spec && <Field key={name} name={name} required {...spec} />,
      )}
      <FormFault />
      <SubmitButton size="large" className="wrap-anywhere max-[19rem]:px-1">
        {verb}
      </SubmitButton>
    </Form>
  );
}
