"use client";

import { type ReactNode, useState } from "react";
import { api } from "@/app/_api/client";
import { signOut } from "@/app/_api/sign-in";
import { useAction } from "@/app/_api/use-action";
import { continueWithNewSession, expectSessionEnd, useViewer } from "@/app/_shell/session";
import { Button, ButtonLink, DownloadLink } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { Panel } from "@/components/ui/page";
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
  const hasPassword = methods.includes("password");
  const [task, setTask] = useState<AccountTask | null>(null);
  const viewer = useViewer();
  const username = viewer?.username;
  const { isBusy, fault, run } = useAction();
  if (!username) {
    return (
      <Panel title="Account">
        {viewer && <NicknameForm />}
        <p className="mb-3 text-sm text-muted">With an account you can play ranked matches and keep your rating.</p>
        <ButtonLink href="/signup">Create an account</ButtonLink>
      </Panel>
    );
  }
  return (
    <Panel title="Account" aside={username}>
      <div className="grid gap-2">
        <p className="text-sm">
          {`You sign in with ${new Intl.ListFormat("en", { type: "disjunction" }).format([...providersAmong(methods), ...(hasPassword ? ["a password"] : [])]) || "this site’s demo button"}.`}
        </p>
        <Button disabled={isBusy} onClick={() => run(signOutHere)}>
          Sign out
        </Button>
        <Button disabled={isBusy} onClick={() => run(signOutEverywhere)}>
          Sign out everywhere
        </Button>
        <p className="text-sm text-muted">“Everywhere” also ends your sessions on every other browser and device.</p>
        <Fault>{fault}</Fault>
      </div>
      <div className="mt-3 grid gap-2 border-t border-line pt-4 sm:grid-cols-2">
        <Button onClick={() => setTask("password")}>{titleOfTask("password", hasPassword)}</Button>
        <ButtonLink href={codePage("/settings")}>New recovery code</ButtonLink>
        {/* It is opened and not saved, so that a session which has ended leads to the sign-in page. */}
        <DownloadLink href="/settings/data.json" download={undefined}>
          Download my data
        </DownloadLink>
        <Button className="text-signal" onClick={() => setTask("delete")}>
          {titleOfTask("delete", hasPassword)}
        </Button>
      </div>
      {task && (
        <AccountDialog task={task} username={username} hasPassword={hasPassword} onClose={() => setTask(null)} />
      )}
    </Panel>
  );
}
