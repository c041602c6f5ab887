import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

/** For the foot of a card, where it must not draw the eye from the main buttons. */
export function FinePrintButton({
  icon: Icon,
  children,
  ...button
}: ComponentProps<"button"> & { icon: LucideIcon }): ReactNode {
  return (
    <button type="button" className="flex min-h-6 items-center gap-1 text-xs text-muted" {...button}>
      <Icon size={14} className="shrink-0" />
      <span className="link decoration-dotted">{children}</span>
    </button>
  );
}
