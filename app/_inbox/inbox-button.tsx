"use client";

import clsx from "clsx";
import { Bell } from "lucide-react";
import { type ReactNode, useState } from "react";
import { headerItemStyle } from "@/app/_shell/header-style";
import { useViewer } from "@/app/_shell/session";
import { Dialog } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { LocalDate } from "@/components/ui/local-date";
import { Empty } from "@/components/ui/page";
import { timeAgo } from "@/components/ui/words";
import { markAsRead, useInbox } from "./inbox-context";
import { PushSwitch } from "./push-switch";

export function InboxButton(): ReactNode {
  const viewer = useViewer();
  const { notices } = useInbox();
  const [isOpen, setIsOpen] = useState(false);
  if (!viewer) return null;
  const unread = notices?.filter(({ isRead }) => !isRead).length ?? 0;

  function close(): void {
    markAsRead(notices ?? []);
    setIsOpen(false);
  }

  return (
    <>
      <button
        type="button"
        aria-label={unread > 0 ? `Inbox, ${unread} new` : "Inbox"}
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
      {isOpen && (
        <Dialog title="Inbox" onClose={close}>
          {notices?.length === 0 && (
            <Empty>Nothing yet. News of your anytime matches and tournaments comes here.</Empty>
          )}
          <ul className="-mx-2 mb-3 grid max-h-[55dvh] grid-cols-1 overflow-y-auto empty:hidden">
            {notices?.map(({ id, text, path, isRead, at }) => (
              <li key={id}>
                <Link
                  href={path}
                  onClick={close}
                  className="grid grid-cols-1 rounded-control p-2 text-sm -outline-offset-2 hover:bg-raised"
                >
                  <span className={clsx("wrap-anywhere", !isRead && "font-semibold")}>{text}</span>
                  <span className="text-xs text-muted">
                    {!isRead && <span className="font-semibold text-signal">New · </span>}
                    {timeAgo(at, Date.now()) ?? <LocalDate time={at} />}
                  </span>
                </Link>
              </li>
            ))}
          </ul>
          <PushSwitch mayTurnOff />
        </Dialog>
      )}
    </>
  );
}
