"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useWords } from "#words";
import { Button } from "./button";

/** Returns whether the box's text is now on the clipboard. */
export async function copyFrom(box: HTMLInputElement | HTMLTextAreaElement | null): Promise<boolean> {
  box?.select();
  // Plain HTTP has no clipboard API. If the old command fails too, the text is left selected.
  const isDone = await navigator.clipboard?.writeText(box?.value ?? "").then(
    () => true,
    () => false,
  );
  return isDone || document.execCommand("copy");
}

type CopyBoxProps = {
  label: string;
  text: string;
  /** In a dialog, for text that is shown only once: a second Enter must not close it unseen. */
  takesFocus?: true;
};

/** Text to pass on, with the button that copies it. */
export function CopyBox({ label, text, takesFocus }: CopyBoxProps): ReactNode {
  const t = useWords();
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    if (await copyFrom(box.current)) setCopied(text);
  }

  return (
    <div className="flex gap-2 max-[400px]:flex-col">
      <input
        ref={box}
        readOnly
        data-takes-focus={takesFocus}
        aria-label={label}
        value={text}
        className="text-box min-w-0 text-sm"
        onFocus={(event) => event.target.select()}
      />
      <Button icon={copied === text ? Check : Copy} className="min-w-26 shrink-0" onClick={copy}>
        <span aria-live="polite">{copied === text ? t("ui.copied") : t("ui.copy")}</span>
      </Button>
    </div>
  );
}
