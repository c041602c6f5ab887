import { CalendarPlus, Copy, MessageSquareText } from "lucide-react";
import type { ReactNode } from "react";
import { useRef, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import type { League, Tournament } from "@/app/_features/tournaments/types";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { Button } from "@/components/ui/button";
import { copyFrom } from "@/components/ui/copy-box";
import { Dialog } from "@/components/ui/dialog";
import { useTimeZone } from "@/components/ui/local-date";
import { chatText } from "./chat-text";

type ToolsProps = { tournament: Tournament; league: League; url: string };

function ChatDialog({ tournament, league, url, onClose }: ToolsProps & { onClose(): void }): ReactNode {
  const t = useWords();
  const text = chatText(t, tournament, league, url, useTimeZone());
  const box = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setIsCopied] = useState(false);
  return (
    <Dialog title={t("league.messageForChat")} onClose={onClose}>
      <textarea
        ref={box}
        readOnly
        rows={10}
        aria-label={t("league.messageForChat")}
        className="text-box py-2 sm:text-sm"
        value={text}
      />
      <Button
        tone="main"
        icon={Copy}
        className="mt-3 w-full"
        onClick={async () => setIsCopied(await copyFrom(box.current))}
      >
        {isCopied ? t("league.copied") : t("league.copy")}
      </Button>
    </Dialog>
  );
}

/** The buttons that only a league's organiser has. */
export function OrganiserTools(props: ToolsProps): ReactNode {
  const t = useWords();
  const { id, state, roundEndsAt } = props.tournament;
  const [isWriting, setIsWriting] = useState(false);
  return (
    <>
      {state !== "cancelled" && (
        <Button icon={MessageSquareText} onClick={() => setIsWriting(true)}>
          {t("league.messageForChat")}
        </Button>
      )}
      {roundEndsAt && (
        <ConfirmButton
          icon={CalendarPlus}
          question={t("league.extendQuestion")}
          consequence={t("league.extendConsequence")}
          yes={t("league.yesExtend")}
          onConfirm={() => api().tournament.extend.mutate({ id, days: 1 })}
        >
          {t("league.extend")}
        </ConfirmButton>
      )}
      {isWriting && <ChatDialog {...props} onClose={() => setIsWriting(false)} />}
    </>
  );
}
