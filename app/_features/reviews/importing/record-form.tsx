import { Upload } from "lucide-react";
import { type ReactNode, type SubmitEvent, useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { Page } from "@/components/ui/page";
import { Select } from "@/components/ui/select";
import { fileLimitBytes } from "@/engine/record/game";
import { parseRecord } from "@/engine/record/parse-game";
import type { Passage } from "@/engine/record/passage";
import { originalOffset } from "@/engine/record/plain-text";
import { gamesIn } from "@/engine/record/split-games";
import { titleOf } from "@/engine/record/tags";
import type { Wording } from "@/words/message";
import type { Words } from "@/words/words";
import { FormatHelp } from "./format-help";

/** A file's text, and which of its games is chosen, counted from 1. */
export type Source = { text: string; number: number };

type RecordFormProps = { source: Source; onChange(source: Source): void; onReview(): void };

/** Browsers keep about this many characters for a tab. */
const keptCharacters = 2_500_000;

function titlesIn(t: Words, text: string): string[] {
  return Array.from(
    gamesIn(text),
    (game, index) => `${index + 1}. ${game.ok ? t.text(titleOf(game.value)) : t("reviews.unreadable")}`,
  );
}

function select(box: HTMLTextAreaElement, { start, text }: Passage): void {
  const from = originalOffset(box.value, start);
  // Browsers scroll to a caret as the box takes the focus, but not to a selection.
  box.blur();
  box.setSelectionRange(from, from);
  box.focus();
  if (text) box.setSelectionRange(from, originalOffset(box.value, start + text.length - 1) + 1);
}

export function RecordForm({ source, onChange, onReview }: RecordFormProps): ReactNode {
  const t = useWords();
  const [fault, setFault] = useState<{ message: Wording; at?: Passage } | null>(null);
  const [isOpening, setIsOpening] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const settledText = useDeferredValue(source.text);
  const titles = useMemo(() => titlesIn(t, settledText), [t, settledText]);
  // An edit may leave fewer games for a moment, and the choice outlasts that.
  const number = Math.min(source.number, titles.length);

  useEffect(() => {
    if (box.current && fault?.at) select(box.current, fault.at);
  }, [fault]);

  function review(chosen: Source): void {
    onChange(chosen);
    const parsed = parseRecord(chosen.text, chosen.number);
    if (parsed.ok) onReview();
    else setFault(parsed);
  }

  async function open(file: File): Promise<void> {
    const { decodeFile } = await import("@/engine/record/decode");
    const text = decodeFile(new Uint8Array(await file.slice(0, fileLimitBytes + 1).arrayBuffer()));
    setFault(text.ok ? null : text);
    if (!text.ok) return;
    const [, second] = gamesIn(text.value);
    (second ? onChange : review)({ text: text.value, number: 1 });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    review({ ...source, number });
  }

  return (
    <Page title={t("reviews.reviewAGame")} lead={t("reviews.importLead")}>
      <form onSubmit={submit} className="card grid grid-cols-1 gap-3 p-4">
        <label className="grid gap-1.5 text-sm font-semibold">
          {t("reviews.gameRecord")}
          <textarea
            ref={box}
            rows={9}
            spellCheck={false}
            aria-invalid={fault?.at !== undefined}
            className="text-box py-2 font-mono font-normal sm:text-sm"
            value={source.text}
            onChange={(event) => onChange({ ...source, text: event.target.value })}
          />
        </label>
        <Fault>{fault && t.text(fault.message)}</Fault>
        {source.text.length > keptCharacters && <p className="text-sm text-muted">{t("reviews.tooLongToKeep")}</p>}
        {titles.length > 1 && (
          <Select
            label={t("reviews.whichGame")}
            options={titles.map((label, index) => ({ value: String(index + 1), label }))}
            value={number}
            onChange={(event) => onChange({ ...source, number: Number(event.target.value) })}
          />
        )}
        <div className="flex flex-wrap gap-2">
          <Button type="submit" tone="main">
            {t("reviews.review")}
          </Button>
          <Button icon={Upload} onClick={() => picker.current?.click()}>
            {isOpening ? t("reviews.opening") : t("reviews.openAFile")}
          </Button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (!file) return;
              setIsOpening(true);
              open(file)
                .catch(() => setFault({ message: t("reviews.fileUnreadable") }))
                .finally(() => setIsOpening(false));
              target.value = "";
            }}
          />
        </div>
      </form>
      <FormatHelp onUse={source.text.trim() ? null : (text) => onChange({ text, number: 1 })} />
    </Page>
  );
}
