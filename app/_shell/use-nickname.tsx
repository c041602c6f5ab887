import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { Field } from "@/components/ui/field";
import { api } from "../_api/client";
import { useViewer } from "./session";

/** The box in which a guest or a visitor can give a nickname. A member gets none. Call `save` once they are a player. */
export function useNickname(): { field: ReactNode; save(): Promise<void> } {
  const t = useWords();
  const viewer = useViewer();
  const router = useRouter();
  const saved = viewer?.nickname ?? "";
  const [text, setText] = useState(saved);
  return {
    field: viewer?.kind !== "member" && (
      <Field
        label={t("shell.yourNickname")}
        name="nickname"
        hint={t("shell.nicknameHint")}
        autoComplete="nickname"
        dir="auto"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    ),
    async save() {
      if (text.trim() === saved) return;
      await api().account.setNickname.mutate({ nickname: text.trim() || null });
      if (viewer) router.refresh();
    },
  };
}
