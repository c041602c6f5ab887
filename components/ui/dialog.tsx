"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { useWords } from "#words";
import { Button } from "./button";

type DialogProps = { title: string; onClose(): void; children: ReactNode };

/**
 * Open for as long as it is rendered. The browser's own dialog traps the focus, and Escape closes it. The focus starts
 * on Close, unless something in it has `data-takes-focus`.
 */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const t = useWords();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    if (!ref.current?.open) ref.current?.showModal();
    ref.current?.querySelector<HTMLElement>("[data-takes-focus]")?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onClose={onClose}
      className="card m-auto w-[min(28rem,calc(100vw-1.5rem))] max-w-none p-5 text-ink backdrop:bg-scrim"
    >
      <div className="mb-3 flex items-center justify-between gap-4">
        <h2 id={titleId} className="wrap-anywhere min-w-0 font-display text-2xl font-semibold">
          {title}
        </h2>
        <Button tone="quiet" icon={X} aria-label={t("ui.close")} onClick={onClose} className="-mr-2" />
      </div>
      {children}
    </dialog>
  );
}
