"use client";

import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";

type FoldoutProps = { title: ReactNode; opensWhen: boolean; children: ReactNode };

/** A card that opens at a press. It also opens by itself, and closes only when its reader closes it. */
export function Foldout({ title, opensWhen, children }: FoldoutProps): ReactNode {
  const [hasOpened, setHasOpened] = useState(opensWhen);
  if (opensWhen && !hasOpened) setHasOpened(true);
  return (
    <details open={hasOpened} className="card group">
      <summary className="flex min-h-11 cursor-pointer list-none items-center gap-2 rounded-card px-3 py-1 text-sm font-semibold">
        {title}
        <ChevronDown size={16} className="ml-auto shrink-0 group-open:rotate-180" />
      </summary>
      <div className="px-3 pb-3">{children}</div>
    </details>
  );
}
