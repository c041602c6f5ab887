"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { refusalIn } from "@/app/_api/failures";
import { useAction } from "@/app/_api/use-action";
import { Button } from "@/components/ui/button";
import { CopyBox } from "@/components/ui/copy-box";
import { Fault } from "@/components/ui/fault";
import { AccountForm, fieldSpecs } from "./account-form";
import { forgetCode, keepCode, keptCode } from "./enter";

type RecoveryCodeProps = { username: string; hasPassword: boolean; next: string };

/** Shows the code that this tab was just given, or else makes a new one. */
export function RecoveryCode({ username, hasPassword, next }: RecoveryCodeProps): ReactNode {
  const t = useWords();
  const router = useRouter();
  // Undefined until the tab's storage has been read, which the server's render cannot do.
  const [code, setCode] = useState<string | null>();
  const { isBusy, fault, run } = useAction();
  useEffect(() => setCode(keptCode(username)), [username]);

  async function makeCode(password: string): Promise<void> {
    const issued = await api().account.renewRecoveryCode.mutate({ password });
    keepCode(issued);
    setCode(issued.recoveryCode);
  }

  async function confirm(saved: string): Promise<void> {
    await api()
      .account.confirmRecoveryCode.mutate({ code: saved })
      .catch((error: unknown) => {
        if (refusalIn(error)?.reason !== "forbidden") throw error;
        forgetCode();
        setCode(null);
        throw error;
      });
    forgetCode();
    router.replace(next);
  }

  if (code === undefined) return null;
  return (
    <div className="grid grid-cols-1 gap-4">
      <Fault>{fault}</Fault>
      {code ? (
        <>
          <p>{t.rich("accounts.keepCodeSafe", { strong: (inside) => <strong>{inside}</strong> })}</p>
          <CopyBox label={t("accounts.yourRecoveryCode")} text={code} />
          <ConfirmSaved isBusy={isBusy} onConfirm={() => run(() => confirm(code))} />
        </>
      ) : (
        <>
          <p className="text-sm text-muted">{t("accounts.olderCodeWorks")}</p>
          <AccountForm
            verb={t("accounts.makeANewCode")}
            fields={{
              password: hasPassword ? { ...fieldSpecs.password, label: t("accounts.currentPassword") } : undefined,
            }}
            onSend={(typed) => makeCode(typed("password"))}
          />
        </>
      )}
    </div>
  );
}

/** A checkbox and then a button, so that a stray Enter or tap from the page before cannot dismiss the code unsaved. */
function ConfirmSaved({ isBusy, onConfirm }: { isBusy: boolean; onConfirm(): void }): ReactNode {
  const t = useWords();
  const [isSaved, setIsSaved] = useState(false);
  return (
    <>
      <label className="flex min-h-10 items-center gap-2 font-semibold">
        <input type="checkbox" className="size-5" checked={isSaved} onChange={() => setIsSaved(!isSaved)} />
        {t("accounts.iHaveSavedIt")}
      </label>
      <Button tone="main" size="large" disabled={isBusy || !isSaved} onClick={onConfirm}>
        {t("accounts.continue")}
      </Button>
    </>
  );
}
