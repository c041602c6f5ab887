"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/field";
import { withQuery } from "../_api/address";
import { useAction } from "../_api/use-action";

const titles = { github: "GitHub", google: "Google" };

export function ProviderButtons({
  providers,
  next,
}: {
  providers: readonly (keyof typeof titles)[];
  next: string;
}): ReactNode {
  const { isBusy, fault, run } = useAction();
  const goTo = async (provider: string): Promise<void> =>
    (await import("next-auth/react")).signIn(provider, { redirectTo: withQuery("/welcome", { next }) });
  return (
    <div className="grid gap-2 empty:hidden">
      {providers.map((provider) => (
        <Button key={provider} disabled={isBusy} onClick={() => run(() => goTo(provider))}>
          Continue with {titles[provider]}
        </Button>
      ))}
      <Fault>{fault}</Fault>
    </div>
  );
}
