"use client";

import { usePathname } from "next/navigation";
import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import { useWords } from "#words";
import { keepInTab, keptInTab } from "@/app/_shell/browser-storage";
import { readRecord } from "@/engine/record/parse-game";
import { recordInAddress, reviewPath } from "./address";
import { RecordForm, type Source } from "./record-form";

/** The boards and charts are not needed until there is a game to show. */
const ImportedReview = lazy(async () => ({ default: (await import("./imported-review")).ImportedReview }));

const keptAs = { text: "flotilla-record", number: "flotilla-record-number" };
export function Importer(): ReactNode {
  const t = useWords();
  const [source, setSource] = useState<Source>({ text: "", number: 1 });
  const isReviewing = usePathname() === reviewPath;
  const parsed = useMemo(() => (isReviewing ? readRecord(source.text, source.number) : null), [isReviewing, source]);

  useEffect(() => {
    const [linked, text] = [recordInAddress(), keptInTab(keptAs.text)];
    if (linked) setSource({ text: linked, number: 1 });
    else if (text) setSource({ text, number: Number(keptInTab(keptAs.number)) || 1 });
  }, []);

  function change(next: Source): void {
    // The review's address shows the form when there is no game. Leave it, or typing a valid one would hide the form.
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
    <Suspense
      fallback={
        <p role="status" className="p-6 text-center text-sm text-muted">
          {t("reviews.openingTheReview")}
        </p>
      }
    >
      <ImportedReview {...parsed.value} />
    </Suspense>
  );
}
