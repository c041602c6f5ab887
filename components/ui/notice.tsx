import clsx from "clsx";
import type { ReactNode } from "react";

/** Floats above the page, so that it moves nothing: over the header, or at the foot of a wide window unless it is minor. */
export function NoticeStack({ isMinor = false, children }: { isMinor?: boolean; children: ReactNode }): ReactNode {
  return (
    <div
      role="status"
      className={clsx(
        "pointer-events-none fixed inset-x-0 top-1 grid grid-cols-1 justify-items-center gap-1 px-2",
        isMinor ? "z-30 lg:left-56" : "z-40 lg:top-auto lg:bottom-3",
      )}
    >
      {children}
    </div>
  );
}

export function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="pointer-events-auto flex min-h-11 max-w-full items-center gap-2 rounded-card border border-edge bg-surface py-0.5 pr-1 pl-3 text-sm font-medium shadow-lg">
      {children}
    </div>
  );
}
