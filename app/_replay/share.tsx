import { Download, Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, DownloadLink } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { LinkBox } from "@/components/ui/link-box";

type ShareProps = { matchId: string | null; record: string; shot: number | null; onOpen(): void };

/** A game from elsewhere has no address, so only its record can be passed on. */
export function Share({ matchId, record, shot, onOpen }: ShareProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);

  function open(): void {
    onOpen();
    setIsOpen(true);
  }
  return (
    <div className="flex shrink-0 gap-1">
      {matchId && <Button icon={Share2} aria-label="Share" title="Share" onClick={open} />}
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
            The link opens at {shot === null ? "the summary" : `shot ${shot}`}, and needs no account.
          </p>
          <LinkBox
            label="Link"
            text="A game of Battleship, shot by shot."
            url={`${location.origin}/replay/${matchId}${shot === null ? "" : `?shot=${shot}`}`}
          />
        </Dialog>
      )}
    </div>
  );
}
