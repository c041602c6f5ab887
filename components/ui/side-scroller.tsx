import type { ReactNode } from "react";

/** For what is wider than a phone. It takes the focus, so that the arrow keys can scroll it. */
export function SideScroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section aria-label={label} tabIndex={0} className="overflow-x-auto">
      {children}
    </section>
  );
}
