"use client";

import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { useConnectionState } from "../_api/connection-state";
import { socketBlockedMessage } from "../_api/failures";

export function ConnectionNotice(): ReactNode {
  const { isLost, isSocketBlocked } = useConnectionState();
  if (!isLost) return null;
  return (
    <Notice>
      <WifiOff size={18} className="shrink-0 text-signal" />
      <span className="py-1 pr-3">{isSocketBlocked ? socketBlockedMessage : "Connection lost. Reconnecting…"}</span>
    </Notice>
  );
}
