import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/field";
import { useAction } from "../_api/use-action";
import { useNickname } from "../_shell/use-nickname";

export function NicknameForm(): ReactNode {
  const { field, save } = useNickname();
  const { isBusy, fault, run } = useAction();
  const [isSaved, setIsSaved] = useState(false);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(() => save().then(() => setIsSaved(true)));
  }

  return (
    <form onSubmit={submit} onChange={() => setIsSaved(false)} className="mb-3 grid gap-2 border-b border-line pb-4">
      {field}
      <Fault>{fault}</Fault>
      <Button type="submit" disabled={isBusy}>
        <span aria-live="polite">{isSaved ? "Saved" : "Save the nickname"}</span>
      </Button>
    </form>
  );
}
