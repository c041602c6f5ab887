"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { signOut } from "@/app/_api/sign-in";
import { useAction } from "@/app/_api/use-action";
import { continueWithNewSession, expectSessionEnd, useViewer } from "@/app/_shell/session";
import { Button, ButtonLink, DownloadLink } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { Panel } from "@/components/ui/page";
import { formatters } from "@/words/words";
import { AccountDialog, type AccountTask, titleOfTask } from "./account-dialog";
import { codePage, forgetCode } from "./enter";
import { NicknameForm } from "./nickname-form";
import { providersAmong } from "./providers";

async function signOutHere(): Promise<void> {
  await expectSessionEnd(signOut());
  forgetCode();
  continueWithNewSession("/");
}

async function signOutEverywhere(): Promise<void> {
  await expectSessionEnd(api().account.signOutEverywhere.mutate());
  await signOutHere();
}

export function AccountSettings({ methods }: { methods: readonly string[] }): ReactNode {
  const t = useWords();
  const hasPassword = methods.includes("password");
  const [task, setTask] = useState<AccountTask | null>(null);
  const viewer = useViewer();
  const username = viewer?.username;
  const { isBusy, fault, run } = useAction();
  const named = [...providersAmong(methods), ...(hasPassword ? [t("accounts.aPassword")] : [])];
  const ways = formatters.getListFormat(t.locale, { type: "disjunction" }).format(named) || t("accounts.demoButton");

  if (!username) {
    return (
      <Panel title={t("accounts.account")}>
        {viewer && <NicknameForm />}
        <p className="mb-3 text-sm text-muted">{t("accounts.whyAccount")}</p>
        <ButtonLink href="/signup">{t("accounts.createAnAccount")}</ButtonLink>
      </Panel>
    );
  }
  return (
    <Panel title={t("accounts.account")} aside={username}>
      <div className="grid gap-2">
        <p className="text-sm">{t("accounts.signInMethods", { ways })}</p>
        <Button disabled={isBusy} onClick={() => run(signOutHere)}>
          {t("accounts.signOut")}
        </Button>
        <Button disabled={isBusy} onClick={() => run(signOutEverywhere)}>
          {t("accounts.signOutEverywhere")}
        </Button>
        <p className="text-sm text-muted">{t("accounts.everywhereNote")}</p>
        <Fault>{fault}</Fault>
      </div>
      <div className="mt-3 grid gap-2 border-t border-line pt-4 sm:grid-cols-2">
        <Button onClick={() => setTask("password")}>{titleOfTask(t, "password", hasPassword)}</Button>
        <ButtonLink href={codePage("/settings")}>{t("accounts.newRecoveryCode")}</ButtonLink>
        {/* Without `download`, so that an ended session leads to the sign-in page and no error is saved as a file. */}
        <DownloadLink href="/settings/data.json" download={undefined}>
          {t("accounts.downloadMyData")}
        </DownloadLink>
        <Button className="text-signal" onClick={() => setTask("delete")}>
          {titleOfTask(t, "delete", hasPassword)}
        </Button>
      </div>
      {task && (
        <AccountDialog task={task} username={username} hasPassword={hasPassword} onClose={() => setTask(null)} />
      )}
    </Panel>
  );
}
