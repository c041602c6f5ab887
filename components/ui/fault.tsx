import type { ReactNode } from "react";

export function Fault({ children }: { children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <p role="alert" className="text-sm font-medium text-signal">
      {children}
    </p>
  );
}
