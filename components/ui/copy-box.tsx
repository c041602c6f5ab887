"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./button";

/** Text to pass on, with the button that copies it. */
export function CopyBox({ label, text }: { label: string; text: string }): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    box.current?.select();
    // Plain HTTP has no clipboard API. If the old command fails too, the text is left selected.
    const isDone = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (isDone || document.execCommand("copy")) setCopied(text);
  }

  return (
    <div className="flex gap-2 max-[400px]:flex-col">
      <input
        ref={box}
        readOnly
        aria-label={label}
        value={text}
        className="text-box min-w-0 text-sm"
        onFocus={(event) => event.target.select()}
      />
      <Button icon={copied === text ? Check : Copy} className="min-w-26 shrink-0" onClick={copy}>
        <span aria-live="polite">{copied === text ? "Copied" : "Copy"}</span>
      </Button>
    </div>
  );
}
