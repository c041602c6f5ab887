import type { ReactNode } from "react";

export function Compass({ className }: { className: string }): ReactNode {
  return (
    <svg viewBox="-16 -16 32 32" className={className} aria-hidden="true">
      <circle r="10.5" fill="none" stroke="currentColor" strokeWidth="1.3" />
      <path d="M3 -3L15.5 0L3 3L0 15.5L-3 3L-15.5 0L-3 -3L0 0Z" fill="currentColor" />
      <path d="M0 -15.5L3 -3L0 0L-3 -3Z" className="fill-signal" />
    </svg>
  );
}
