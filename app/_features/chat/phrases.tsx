import clsx from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { usePreferences } from "@/app/_shell/preferences-context";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/fault";
import { type Phrase, phraseNames, phraseText } from "@/engine/chat/phrases";

const shownMs = 6000;

export function PhraseDialog({ matchId: id, onClose }: { matchId: string; onClose(): void }): ReactNode {
  const t = useWords();
  const [{ chat }, prefer] = usePreferences();
  const { isBusy, fault, run } = useAction();
  const say = (phrase: Phrase): void => run(() => api().match.say.mutate({ id, phrase }).then(onClose));
  return (
    <Dialog title={t("chat.saySomething")} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        <div className="grid grid-cols-3 gap-1.5">
          {phraseNames.map((phrase) => (
            <Button key={phrase} className="px-1!" disabled={isBusy || !chat} onClick={() => say(phrase)}>
              {t.text(phraseText(phrase))}
            </Button>
          ))}
        </div>
        <Fault>{fault}</Fault>
        <label className="flex min-h-8 items-center gap-2 text-sm">
          <input type="checkbox" className="size-4" checked={!chat} onChange={() => prefer({ chat: !chat })} />
          {t("chat.mute")}
        </label>
      </div>
    </Dialog>
  );
}

/** `name` is null for the viewer's own. `at` is when it came, on the page's steady timer. */
export function Bubble({ name, phrase, at }: { name: string | null; phrase: Phrase; at: number }): ReactNode {
  const t = useWords();
  const [isShown, setIsShown] = useState(() => performance.now() < at + shownMs);
  useEffect(() => {
    const timer = setTimeout(setIsShown, at + shownMs - performance.now(), false);
    return () => clearTimeout(timer);
  }, [at]);
  if (!isShown) return null;
  return (
    <p
      className={clsx(
        "flex min-w-0 gap-1.5 rounded-full border border-edge px-3.5 py-2 shadow-lg",
        name ? "bg-ink text-paper" : "bg-surface",
      )}
    >
      <bdi className="truncate">{name ?? t("chat.you")}:</bdi>{" "}
      <strong className="shrink-0">{t.text(phraseText(phrase))}</strong>
    </p>
  );
}
