"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { Refused } from "@/app/_api/failures";
import { providerPage } from "@/app/_api/sign-in";
import { useAction } from "@/app/_api/use-action";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import type { Words } from "@/words/words";
import type { ProviderName } from "./providers";
import { nextCookie, providerTitles, signUpCodeCookie } from "./providers";

const leavesWithinMs = 10_000;

/** Settles only by failing: if the page is still here after a while, the provider has not answered. */
async function goTo(t: Words, provider: ProviderName, next: string): Promise<never> {
  const code = document.querySelector<HTMLInputElement>('input[name="code"]')?.value ?? "";
  for (const [name, value] of Object.entries({ [nextCookie]: next, [signUpCodeCookie]: code })) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP
    document.cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=900; samesite=lax`;
  }
  location.assign(await providerPage(provider, withQuery("/welcome", { next })));
  await new Promise((resolve) => setTimeout(resolve, leavesWithinMs));
  throw new Refused(t("accounts.providerSilent", { provider: providerTitles[provider] }));
}

export function ProviderButtons({ providers, next }: { providers: readonly ProviderName[]; next: string }): ReactNode {
  const t = useWords();
  const { isBusy, fault, run } = useAction();
  return (
    <div className="grid gap-2 empty:hidden">
      {providers.map((provider) => (
        <Button key={provider} disabled={isBusy} onClick={() => run(() => goTo(t, provider, next))}>
          {t("accounts.continueWithProviderTitles", { providerTitles: providerTitles[provider] })}
        </Button>
      ))}
      <Fault>{fault}</Fault>
    </div>
  );
}
