"use client";

import type { ReactNode } from "react";
import { signInWith } from "../_api/sign-in";
import { continueWithNewSession, useViewer } from "../_shell/session";

async function signInToDemo(): Promise<void> {
  await signInWith("demo");
  continueWithNewSession(location.pathname + location.search);
}

export function DemoBanner(): ReactNode {
  const isMember = useViewer()?.kind === "member";
  return (
    <aside
      data-demo
      aria-label="Demo"
      className="flex h-(--banner) items-center justify-center gap-3 bg-ink px-2 text-xs text-paper sm:text-sm"
    >
      <span>
        This is a demo
        <span className={isMember ? undefined : "max-sm:hidden"}>, with generated players and matches</span>.
      </span>
      {!isMember && (
        <button type="button" className="h-full font-semibold underline" onClick={signInToDemo}>
          Sign in with one click
        </button>
      )}
    </aside>
  );
}
