"use client";

import { WifiOff } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "@/components/ui/notice";
import { useIsDisconnected } from "../_api/connection";

/** A connection that is back within this time is not worth a word. */
const quietMs = 800;

export function ConnectionNotice(): ReactNode {
  const isDisconnected = useIsDisconnected();
  const [isShown, setIsShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsShown(isDisconnected), isDisconnected ? quietMs : 0);
    return () => clearTimeout(timer);
  }, [isDisconnected]);

  if (!isShown) return null;
  return (
    <Notice>
      <WifiOff size={18} className="text-signal" />
      <span className="pr-3">Connection lost. Reconnecting…</span>
    </Notice>
  );
}
