import clsx from "clsx";
import { ShieldAlert, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { Verdict } from "./use-verdict";

export function Verification({ verdict }: { verdict: Verdict | null }): ReactNode {
  if (verdict?.violation) {
    return (
      <p role="alert" className="flex gap-2 rounded-control bg-signal p-2.5 text-sm text-on-signal">
        <ShieldAlert size={20} className="shrink-0" />
        <span>
          <strong>Verification failed.</strong> {verdict.violation} Do not trust this result, and tell whoever runs the
          site.
        </span>
      </p>
    );
  }
  return (
    <p className={clsx("flex gap-1.5 text-xs text-muted", !verdict && "invisible")}>
      <ShieldCheck size={16} className="shrink-0 text-good" />
      <span>
        <strong className="text-good">
          {verdict?.sawCommitments ? "Fleets verified." : "Fleets match their seals."}
        </strong>{" "}
        {verdict?.sawCommitments
          ? "Your browser checked that no ship moved and every answer was true; it cannot tell if anyone had help or peeked."
          : "This browser did not see them sealed, so it takes the server’s word for when that was."}
      </span>
    </p>
  );
}
