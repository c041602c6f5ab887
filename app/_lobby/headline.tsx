import type { ReactNode } from "react";

export function Headline({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h1 className="text-balance font-display text-3xl font-semibold leading-tight sm:text-5xl">{title}</h1>
      <p className="mt-2 max-w-prose text-muted sm:text-lg">{children}</p>
    </div>
  );
}
