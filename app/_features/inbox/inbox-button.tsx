"use client";

import clsx from "clsx";
import { Bell } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { headerItemStyle } from "@/app/_shell/header-style";
import { useViewer } from "@/app/_shell/session";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import { useInbox } from "./inbox-context";

const loadDialog = (): Promise<typeof import("./inbox-dialog")> => import("./inbox-dialog");

export function InboxButton(): ReactNode {
  const t = useWords();
  const viewer = useViewer();
  const { notices } = useInbox();
  const [isOpen, setIsOpen] = useState(false);
  const dialog = useOnDemand(loadDialog, isOpen);
  if (!viewer) return null;
  const unread = notices?.filter(({ isRead }) => !isRead).length ?? 0;

  return (
    <>
      <button
        type="button"
        aria-label={unread > 0 ? t("inbox.inboxUnreadNew", { unread }) : t("inbox.inbox")}
        className={clsx(headerItemStyle, "relative")}
        onClick={() => setIsOpen(true)}
      >
        <Bell size={20} />
        {unread > 0 && (
          <span className="absolute top-1.5 left-1/2 min-w-4 rounded-full bg-signal px-1 text-[0.6875rem] leading-4 text-on-signal">
            {unread}
          </span>
        )}
      </button>
      {dialog && <dialog.InboxDialog onClose={() => setIsOpen(false)} />}
    </>
  );
}
