"use client";

import { WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { Notice } from "@/components/ui/notice";
import { useConnectionState } from "../_api/connection-state";
import { socketBlockedMessage } from "../_api/failures";

export function ConnectionNotice(): ReactNode {
  const t = useWords();
  const { isLost, isSocketBlocked } = useConnectionState();
  if (!isLost) return null;
  return (
    <Notice>
      <WifiOff size={18} className="shrink-0 text-signal" />
      <span className="py-1 pr-3">
        {isSocketBlocked ? t.text(socketBlockedMessage) : t("shell.connectionLostReconnecting")}
      </span>
    </Notice>
  );
}
