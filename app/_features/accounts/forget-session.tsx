"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { signOut } from "@/app/_api/sign-in";
import { useAction } from "@/app/_api/use-action";
import { Button } from "@/components/ui/button";

/** Deletes the cookie of a session that has ended. */
export function ForgetSession(): ReactNode {
  const t = useWords();
  const { fault, run } = useAction();
  return (
    <>
      <Button className="text-ink" onClick={() => run(() => signOut().then(() => location.reload()))}>
        {t("accounts.dismiss")}
      </Button>
      {fault}
    </>
  );
}
