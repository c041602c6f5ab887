import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { AccountForm, fieldSpecs } from "@/app/_features/accounts/account-form";
import { Button } from "@/components/ui/button";
import { CopyBox } from "@/components/ui/copy-box";
import { Dialog } from "@/components/ui/dialog";
import type { Outputs } from "@/server/site/api-types";
import { message } from "@/words/message";

export type BotTask = { verb: "create"; username?: never } | { verb: "renew" | "delete"; username: string };

const wording = {
  create: { title: message("bots.makeABot"), note: message("bots.createNote") },
  renew: {
    title: message("bots.newToken"),
    note: message("bots.renewNote"),
  },
  delete: {
    title: message("bots.deleteABot"),
    note: message("bots.deleteNote"),
  },
};

const nameField = { ...fieldSpecs.newUsername, label: message("bots.itsName"), autoComplete: "off" };

export function BotDialog({ task, onClose }: { task: BotTask; onClose(): void }): ReactNode {
  const t = useWords();
  const router = useRouter();
  const [issued, setIssued] = useState<Outputs["bot"]["create"] | null>(null);
  const { title, note } = wording[task.verb];

  async function send(typed: (name: "username") => string): Promise<void> {
    const { bot } = api();
    const input = { username: task.username ?? typed("username") };
    if (task.verb === "delete") await bot.delete.mutate(input).then(onClose);
    else setIssued(await (task.verb === "create" ? bot.create : bot.renewToken).mutate(input));
    router.refresh();
  }

  if (issued) {
    return (
      <Dialog key="token" title={t("bots.copyTheTokenNow")} onClose={onClose}>
        <div className="grid grid-cols-1 gap-3 text-sm">
          <p className="wrap-anywhere text-muted">{t("bots.tokenNote", { username: issued.username })}</p>
          <CopyBox label={t("bots.token")} text={issued.token} takesFocus />
          <Button tone="main" onClick={onClose}>
            {t("bots.done")}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t.text(title)} onClose={onClose}>
      <p className="mb-4 text-sm text-muted">{t.text(note)}</p>
      <AccountForm
        verb={
          task.verb === "create"
            ? t("bots.makeIt")
            : task.verb === "renew"
              ? t("bots.replaceTokenOf", { username: task.username })
              : t("bots.deleteUsername", { username: task.username })
        }
        fields={task.username ? {} : { username: nameField }}
        onSend={send}
      />
    </Dialog>
  );
}
