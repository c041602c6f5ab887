import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "@/app/_api/client";
import { AccountForm, fieldSpecs } from "@/app/_features/accounts/account-form";
import { Button } from "@/components/ui/button";
import { CopyBox } from "@/components/ui/copy-box";
import { Dialog } from "@/components/ui/dialog";
import type { Outputs } from "@/server/site/api-types";

export type BotTask = { verb: "create"; username?: never } | { verb: "renew" | "delete"; username: string };

const wording = {
  create: { title: "Make a bot", note: "Your name is shown beside it, as its owner.", button: "Make it" },
  renew: {
    title: "New token",
    note: "The old token stops at once, also in the middle of a match.",
    button: "Replace the token of",
  },
  delete: {
    title: "Delete a bot",
    note: "Its rating is removed for good, and a match under way is resigned. Nobody can take its name again.",
    button: "Delete",
  },
};

const nameField = { ...fieldSpecs.newUsername, label: "Its name", autoComplete: "off" };

export function BotDialog({ task, onClose }: { task: BotTask; onClose(): void }): ReactNode {
  const router = useRouter();
  const [issued, setIssued] = useState<Outputs["bot"]["create"] | null>(null);
  const { title, note, button } = wording[task.verb];

  async function send(typed: (name: "username") => string): Promise<void> {
    const { bot } = api();
    const input = { username: task.username ?? typed("username") };
    if (task.verb === "delete") await bot.delete.mutate(input).then(onClose);
    else setIssued(await (task.verb === "create" ? bot.create : bot.renewToken).mutate(input));
    router.refresh();
  }

  if (issued) {
    return (
      <Dialog key="token" title="Copy the token now" onClose={onClose}>
        <div className="grid grid-cols-1 gap-3 text-sm">
          <p className="wrap-anywhere text-muted">
            It is shown only this once. Whoever has it can play as {issued.username}, and do nothing else.
          </p>
          <CopyBox label="Token" text={issued.token} takesFocus />
          <Button tone="main" onClick={onClose}>
            Done
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="mb-4 text-sm text-muted">{note}</p>
      <AccountForm
        verb={task.username ? `${button} ${task.username}` : button}
        fields={task.username ? {} : { username: nameField }}
        onSend={send}
      />
    </Dialog>
  );
}
