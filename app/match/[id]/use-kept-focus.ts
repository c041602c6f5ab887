import { useEffect, useRef } from "react";

/** A new phase can take away the control that had the focus. Someone on the keyboard gets its successor. */
export function useKeptFocus(stage: string): void {
  const lastKeyed = useRef<EventTarget | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const note = (event: Event): void => {
      lastKeyed.current = event.type === "keydown" ? event.target : null;
    };
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a change of stage is what calls for it
  useEffect(() => {
    if (!lastKeyed.current || document.activeElement !== document.body) return;
    const find = (selector: string): HTMLElement | null => document.querySelector(`main ${selector}`);
    const box = lastKeyed.current instanceof HTMLInputElement ? find("input") : null;
    (box ?? find('td[tabindex="0"]'))?.focus();
  }, [stage]);
}
