import type { ReactNode } from "react";
import { Compass } from "./compass";

/** A whole page for something that is missing or has gone wrong. `children` are the ways forward. */
export function DeadEnd({ title, text, children }: { title: string; text: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="mx-auto grid max-w-md justify-items-center gap-4 px-4 py-16 text-center">
      <Compass className="size-24 text-edge" />
      <h1 className="font-display text-title font-semibold">{title}</h1>
      <p className="text-muted">{text}</p>
      <div className="flex flex-wrap justify-center gap-2">{children}</div>
    </div>
  );
}
