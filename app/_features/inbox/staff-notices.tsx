import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice as Floating } from "@/components/ui/notice";
import type { Notice } from "@/server/site/api-types";
import { markAsRead } from "./inbox-context";

/** Staff notices block the page until they are dismissed, except while the player is in a match with a clock. */
export function StaffNotices({ notices, isPlaying }: { notices: Notice[]; isPlaying: boolean }): ReactNode {
  const t = useWords();
  // Local state lets the notices close while the connection is down. They stay unread, so the next page shows them.
  const [closedAt, setClosedAt] = useState<string>();
  const latest = notices.at(-1);
  if (closedAt === latest?.id) return null;
  function close(): void {
    setClosedAt(latest?.id);
    markAsRead(notices);
  }
  const lines = (
    <div className="wrap-anywhere grid min-w-0 gap-3 py-1">
      {notices.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
  const button = (
    <Button tone="main" className="shrink-0" onClick={close}>
      {t("inbox.iHaveReadThis")}
    </Button>
  );
  if (isPlaying)
    return (
      <Floating>
        {lines}
        {button}
      </Floating>
    );
  return (
    <div className="pointer-events-auto">
      <Dialog title={t("inbox.fromTheSitesStaff")} onClose={close}>
        {lines}
        <div className="mt-4 grid">{button}</div>
      </Dialog>
    </div>
  );
}
