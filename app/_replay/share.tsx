import { Download, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, DownloadLink } from "@/components/ui/button";
import { CopyBox } from "@/components/ui/copy-box";
import { Dialog } from "@/components/ui/dialog";

type ShareProps = { matchId: string | null; record: string; shot: number | null };

/** A game from elsewhere has no address, so only its record can be passed on. */
export function Share({ matchId, record, shot }: ShareProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div className="flex shrink-0 gap-1">
      {matchId && <Button icon={Share2} aria-label="Share" title="Share" onClick={() => setIsOpen(true)} />}
      <DownloadLink
        icon={Download}
        aria-label="Download the record"
        title="Download the record"
        download={`flotilla-${matchId ?? "game"}.txt`}
        href={`data:text/plain;charset=utf-8,${encodeURIComponent(record)}`}
      />
      {isOpen && (
        <Dialog title="Share this replay" onClose={() => setIsOpen(false)}>
          <p className="mb-3 text-sm text-muted">
            The link opens at {shot === null ? "the end" : `shot ${shot}`}, and needs no account.
          </p>
          <CopyBox label="Link" text={`${location.origin}/replay/${matchId}${shot === null ? "" : `?shot=${shot}`}`} />
        </Dialog>
      )}
    </div>
  );
}
