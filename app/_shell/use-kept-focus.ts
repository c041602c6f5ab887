import { useEffect } from "react";

/** Where the focus goes next: the new typing box, or the board for a keyboard user, or else the page's heading. */
function successorOf(removed: Element, usesKeys: boolean): HTMLElement | null {
  const find = (selector: string): HTMLElement | null => document.querySelector(`main ${selector}`);
  const box = removed.matches("[data-commands]") ? find("[data-commands]") : null;
  // Side boards are skipped, since the next Enter there would fire a shot that nobody meant.
  return box ?? (usesKeys ? find('td[tabindex="0"]:not([data-side-board] *)') : null) ?? find("h1");
}

/** When the element with the focus is removed, a browser drops the focus, and a screen reader loses its place. */
export function useKeptFocus(): void {
  useEffect(() => {
    let focused: Element | null = null;
    let usesKeys = false;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    function note({ type, target }: Event): void {
      if (type !== "focusin") usesKeys = type === "keydown";
      if (type !== "keydown" && target instanceof Element) focused = target;
    }
    for (const type of ["focusin", "keydown", "pointerdown"]) addEventListener(type, note, options);

    const removals = new MutationObserver(() => {
      if (!focused || focused.isConnected || document.activeElement !== document.body) return;
      const successor = successorOf(focused, usesKeys);
      if (successor?.matches("h1")) successor.tabIndex = -1;
      successor?.focus({ preventScroll: true });
    });
    removals.observe(document.body, { childList: true, subtree: true });
    return () => {
      listening.abort();
      removals.disconnect();
    };
  }, []);
}
