import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { Form, FormFault, SubmitButton } from "@/app/_shell/form";
import { useNickname } from "@/app/_shell/use-nickname";

export function NicknameForm(): ReactNode {
  const t = useWords();
  const { field, save } = useNickname();

  const [isSaved, setIsSaved] = useState(false);

  return (
    <Form
      onSend={() => save().then(() => setIsSaved(true))}
      onChange={() => setIsSaved(false)}
      className="mb-3 grid gap-2 border-b border-line pb-4"
    >
      {field}
      <FormFault />
      <SubmitButton tone="plain">
        <span aria-live="polite">{isSaved ? t("accounts.saved") : t("accounts.saveTheNickname")}</span>
      </SubmitButton>
    </Form>
  );
}
