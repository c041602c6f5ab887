"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect, useEffectEvent, useState } from "react";
import { api } from "@/app/_api/client";
import { useViewer } from "@/app/_shell/session";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import type { AccountStatus } from "@/server/site/api-types";

const loadCarried = (): Promise<typeof import("./carried-match")> => import("./carried-match");

/** Keeps a member's name and role up to date on any page, and tells of a match that came with them from playing as a guest. */
export function AccountNotices(): ReactNode {
  const router = useRouter();
  const viewer = useViewer();

  const [carriedMatchId, setCarriedMatchId] = useState<string | null>(null);

  const onStatus = useEffectEvent((status: AccountStatus | null) => {
    if (!status) return;
    setCarriedMatchId(status.carriedMatchId);
    if (viewer?.username !== status.username || (viewer.role ?? "member") !== status.role) router.refresh();
  });
  const memberId = viewer?.kind === "member" ? viewer.id : null;
  useEffect(() => {
    if (memberId) return api().account.watch.subscribe(undefined, { onData: onStatus }).unsubscribe;
  }, [memberId]);

  const carried = useOnDemand(loadCarried, carriedMatchId !== null);
  return memberId && carriedMatchId && carried && <carried.CarriedMatch key={carriedMatchId} id={carriedMatchId} />;
}
