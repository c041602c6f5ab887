"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { signInWith } from "@/app/_api/sign-in";
import { useAction } from "@/app/_api/use-action";
import { continueWithNewSession, useViewer } from "@/app/_shell/session";

async function signInToDemo(): Promise<void> {
  await signInWith("demo");
  continueWithNewSession(location.pathname + location.search);
}

export function DemoBanner(): ReactNode {
  const t = useWords();
  const isMember = useViewer()?.kind === "member";
  const { fault, run } = useAction();
  return (
    <aside
      data-demo
      aria-label={t("demo.demo")}
      className="flex min-h-(--banner) flex-wrap items-center justify-center gap-x-3 bg-ink px-2 text-xs text-paper sm:text-sm"
    >
      <span>
        {t.rich("demo.thisIsADemo", {
          wide: (inside) => <span className={isMember ? undefined : "max-sm:hidden"}>{inside}</span>,
        })}
      </span>
      {!isMember && (
        <button type="button" className="min-h-(--banner) font-semibold underline" onClick={() => run(signInToDemo)}>
          {t("demo.signIn")}
        </button>
      )}
      {fault && (
        <p role="alert" className="w-full pb-1 text-center font-semibold">
          {fault}
        </p>
      )}
    </aside>
  );
}
