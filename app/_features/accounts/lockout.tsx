import { headers } from "next/headers";
import type { ReactNode } from "react";
import { currentViewer } from "@/app/_api/server";
import { Link } from "@/components/ui/link";
import { bridge } from "@/server/site/bridge";
import { getWords } from "@/words/react/server";
import { ForgetSession } from "./forget-session";

/** For a browser that a ban or a reset has signed out. It stays until it is dismissed, or someone signs in. */
export async function Lockout(): Promise<ReactNode> {
  const t = await getWords();
  const why = (await currentViewer()) ? null : await bridge().whySignedOut(await headers());
  if (!why) return null;
  return (
    <aside aria-label={t("accounts.yourAccount")} className="bg-signal text-on-signal">
      <div className="mx-auto flex max-w-page flex-wrap items-center gap-x-4 gap-y-2 p-3 sm:px-4">
        <p role="alert" className="wrap-anywhere min-w-0 grow basis-72 font-semibold">
          {why}
        </p>
        <Link href="/about" className="py-2 text-sm underline">
          {t("accounts.whomToAsk")}
        </Link>
        <ForgetSession />
      </div>
    </aside>
  );
}
