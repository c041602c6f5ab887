import type { ReactNode } from "react";

export function Headline({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div>
      <h1 className="wrap-anywhere text-balance font-display text-2xl font-semibold leading-tight sm:text-4xl">
        {title}
      </h1>
      {children && <p className="wrap-anywhere mt-1 max-w-prose text-sm text-muted sm:mt-2 sm:text-lg">{children}</p>}
    </div>
  );
}
