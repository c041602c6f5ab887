import type { ReactNode } from "react";
import { LocalDate } from "@/components/ui/local-date";

/** Under a chart, the days of its two ends. */
export function DateSpan({ from, to }: { from: string; to: string }): ReactNode {
  return (
    <p className="mt-2 ml-10 flex justify-between text-xs text-muted">
      <LocalDate time={from} />
      <LocalDate time={to} />
    </p>
  );
}
