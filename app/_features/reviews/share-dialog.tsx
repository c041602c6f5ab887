import type { ReactNode } from "react";
import { useWords } from "#words";
import { Dialog } from "@/components/ui/dialog";
import { LinkBox } from "@/components/ui/link-box";

type ShareDialogProps = { matchId: string; shot: number | null; onClose(): void };

export function ShareDialog({ matchId, shot, onClose }: ShareDialogProps): ReactNode {
  const t = useWords();
  return (
    <Dialog title={t("reviews.shareThisReplay")} onClose={onClose}>
      <p className="mb-3 text-sm text-muted">
        {shot === null ? t("reviews.linkOpensAtSummary") : t("reviews.linkOpensAtShot", { shot })}
      </p>
      <LinkBox
        label={t("reviews.link")}
        text={t("reviews.shareText")}
        url={`${location.origin}/replay/${matchId}${shot === null ? "" : `?shot=${shot}`}`}
      />
    </Dialog>
  );
}
