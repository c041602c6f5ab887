import clsx from "clsx";
import { ShieldAlert, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import type { Verdict } from "./use-verdict";

export function Verification({ verdict }: { verdict: Verdict | null }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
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
      {isOpen && (
        <Dialog title={title} onClose={() => setIsOpen(false)}>
          <p>
            Each fleet was sealed before the first shot. Your browser has checked the fleets against those seals: no
            ship moved, and every hit and miss was true.
          </p>
          <p className="mt-2 text-muted">
            {!verdict?.sawCommitments &&
              "This browser did not see them sealed, so it takes the server’s word for when that was. "}
            It cannot tell if anyone had help or peeked.
          </p>
        </Dialog>
      )}
    </>
  );
}
