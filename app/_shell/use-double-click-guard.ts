import { useEffect } from "react";

function meaningOf(control: Element | null): string {
  if (!control || control.hasAttribute("data-repeats")) return "";
  return [control.textContent, control.getAttribute("aria-label"), control.getAttribute("aria-pressed")].join();
}

/**
 * The first click of a double click often changes what is under the pointer: Rematch becomes Withdraw, or a dialog
 * opens. The second is dropped unless it lands on the same control with the same label, or both are on board cells. A
 * control whose label changes with each of several meant clicks has `data-repeats`.
 */
export function useDoubleClickGuard(): void {
  useEffect(() => {
    let first: { control: Element | null; meaning: string } | undefined;
    function guard(event: MouseEvent): void {
      const control = event.target instanceof Element ? event.target.closest("button, a, [data-cell]") : null;
      const meaning = meaningOf(control);
      // A click from the keyboard or a script counts 0, and each of a quick run counts one more than the last.
      if (event.detail <= 1) first = { control, meaning };
      else if (control && first && (control !== first.control || meaning !== first.meaning)) {
        const staysOnBoard = control.matches("[data-cell]") && first.control?.matches("[data-cell]");
        if (staysOnBoard) return;
        event.preventDefault();
        event.stopPropagation();
      }
    }
    addEventListener("click", guard, true);
    return () => removeEventListener("click", guard, true);
  }, []);
}
