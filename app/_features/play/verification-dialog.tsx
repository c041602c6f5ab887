import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import type { Verdict } from "./use-verdict";

type VerificationDialogProps = { title: string; verdict: Verdict; onClose(): void };

export function VerificationDialog({ title, verdict, onClose }: VerificationDialogProps): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        Each fleet was sealed before the first shot. Your browser has checked the fleets against those seals: no ship
        moved, and every hit and miss was true.
      </p>
      <p className="mt-2 text-muted">
        {!verdict.sawCommitments &&
          "This browser did not see them sealed, so it takes the server’s word for when that was. "}
        It cannot tell if anyone had help or peeked.
      </p>
    </Dialog>
  );
}
