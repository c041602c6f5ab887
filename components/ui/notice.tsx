import type { ReactNode } from "react";

/** Floats at the foot of the window, so that it moves nothing and leaves the header in reach. */
export function NoticeStack({ children }: { children: ReactNode }): ReactNode {
  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-0 bottom-1 z-40 grid grid-cols-1 justify-items-center gap-1 px-2 lg:bottom-3"
    >
      {children}
    </div>
  );
}

export function Notice({ children }: { children: ReactNode }): ReactNode {
  return (
    <div
      data-notice
      className="pointer-events-auto flex min-h-11 max-w-full items-center gap-2 rounded-card border border-edge bg-surface py-0.5 pr-1 pl-3 text-sm font-medium shadow-lg"
    >
      {children}
    </div>
  );
}
