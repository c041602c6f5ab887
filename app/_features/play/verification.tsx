import clsx from "clsx";
import { ShieldAlert, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import type { Verdict } from "./use-verdict";

const loadDialog = (): Promise<typeof import("./verification-dialog")> => import("./verification-dialog");

export function Verification({ verdict }: { verdict: Verdict | null }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const dialog = useOnDemand(loadDialog, isOpen);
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
  const title = verdict?.sawCommitments ? "Fleets verified" : "Fleets match their seals";
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={clsx("ml-auto flex min-h-6 items-center gap-1 text-xs text-muted", !verdict && "invisible")}
        onClick={() => setIsOpen(true)}
      >
        <ShieldCheck size={14} className="shrink-0 text-good" />
        <span className="link decoration-dotted">{title}</span>
      </button>
      {dialog && verdict && (
        <dialog.VerificationDialog title={title} verdict={verdict} onClose={() => setIsOpen(false)} />
      )}
    </>
  );
}
