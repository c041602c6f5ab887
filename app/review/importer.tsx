"use client";

import { Pencil } from "lucide-react";
import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Button } from "@/components/ui/button";
import { makeRecord } from "@/engine/record/make-record";
import { parseRecord } from "@/engine/record/parse-game";
import { Replay } from "../_replay/replay";
import { keepInTab, keptInTab } from "../_shell/tab-storage";
import { CheckShots } from "./check-shots";
import { RecordForm, type Source } from "./record-form";

const keptAs = { text: "flotilla-record", number: "flotilla-record-number" };
/** The review has an address of its own, so that Back, Forward and a reload each show what they should. */
const reviewPath = "/review/game";

export function Importer(): ReactNode {
  const [source, setSource] = useState<Source>({ text: "", number: 1 });
  const isReviewing = usePathname() === reviewPath;
  const parsed = useMemo(() => (isReviewing ? parseRecord(source.text, source.number) : null), [isReviewing, source]);

  useEffect(() => {
    const text = keptInTab(keptAs.text);
    if (text) setSource({ text, number: Number(keptInTab(keptAs.number)) || 1 });
  }, []);

  function change(next: Source): void {
    // Opened with nothing to review, this is the form, and must stay so while it is typed in.
    if (isReviewing) history.replaceState(null, "", "/review");
    setSource(next);
    keepInTab(keptAs.text, next.text);
    keepInTab(keptAs.number, String(next.number));
  }

  function showReview(): void {
    history.pushState(null, "", reviewPath);
    scrollTo(0, 0);
  }

  if (!parsed?.ok) {
    return <RecordForm source={source} onChange={change} onReview={showReview} />;
  }
  return (
    <>
      <CheckShots game={parsed.value} />
      <Replay game={parsed.value} record={makeRecord(parsed.value)}>
        <Button
          icon={Pencil}
          aria-label="Back to the record"
          title="Back to the record"
          onClick={() => history.back()}
        />
      </Replay>
    </>
  );
}
