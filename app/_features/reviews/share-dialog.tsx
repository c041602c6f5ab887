import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { LinkBox } from "@/components/ui/link-box";

type ShareDialogProps = { matchId: string; shot: number | null; onClose(): void };

export function ShareDialog({ matchId, shot, onClose }: ShareDialogProps): ReactNode {
  return (
    <Dialog title="Share this replay" onClose={onClose}>
      <p className="mb-3 text-sm text-muted">
        The link opens at {shot === null ? "the summary" : `shot ${shot}`}, and needs no account.
      </p>
      <LinkBox
        label="Link"
        text="A game of Battleship, shot by shot."
        url={`${location.origin}/replay/${matchId}${shot === null ? "" : `?shot=${shot}`}`}
      />
    </Dialog>
  );
}
