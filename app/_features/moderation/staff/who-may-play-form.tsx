"use client";

import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { Choice, Either } from "@/components/ui/choice";
import { CopyBox } from "@/components/ui/copy-box";
import { Field } from "@/components/ui/field";
import { type Settings, SettingsForm } from "./settings-form";
import { useEdits } from "./use-edits";

const signUpOptions = [
  { value: "open", label: "Open" },
  { value: "code", label: "By code" },
  { value: "closed", label: "Closed" },
] as const;

export function WhoMayPlayForm({ settings, origin }: { settings: Settings; origin: string }): ReactNode {
  const { shown, edits, edit, markSaved } = useEdits(settings);
  const { signUps, signUpCode, guests, chat } = shown;
  const isCodeSaved = settings.signUps === "code" && settings.signUpCode === signUpCode.trim();
  return (
    <SettingsForm title="Who may play" changes={() => edits} onSaved={markSaved}>
      <Choice
        legend="Sign-ups"
        options={signUpOptions}
        value={signUps}
        onChange={(value) => edit({ signUps: value })}
      />
      {signUps === "code" && (
        <Field
          label="Sign-up code"
          name="signUpCode"
          hint="A few words that nobody would guess. Capitals and spaces make no difference."
          required
          maxLength={60}
          autoCapitalize="none"
          autoComplete="off"
          value={signUpCode}
          onChange={(event) => edit({ signUpCode: event.target.value })}
        />
      )}
      {signUps === "code" && isCodeSaved && (
        <div className="grid grid-cols-1 gap-1.5">
          <p className="text-sm text-muted">Or send this link, which has the code in it.</p>
          <CopyBox label="The sign-up link" text={origin + withQuery("/signup", { code: settings.signUpCode })} />
        </div>
      )}
      <Either
        legend="Guests"
        no="Members only"
        yes="Guests may play"
        value={guests}
        onChange={(value) => edit({ guests: value })}
      />
      {signUps !== "open" && guests && (
        <p className="-mt-2 text-sm text-muted">
          Anyone who finds the site can still play as a guest, with no account.
        </p>
      )}
      <Either
        legend="Chat, in set phrases"
        no="Off"
        yes="On"
        value={chat}
        onChange={(value) => edit({ chat: value })}
      />
    </SettingsForm>
  );
}
