import { useState } from "react";
import type { Settings } from "./settings-form";

type Edits = Partial<Omit<Settings, "notice" | "version">>;

export type Editing = {
  /** The site's settings, with the edits on top. */
  shown: Settings;
  /** Only what has been changed here since the last save, so that another admin's change is not put back. */
  edits: Edits;
  edit(more: Edits): void;
  markSaved(): void;
};

export function useEdits(settings: Settings): Editing {
  const [edits, setEdits] = useState<Edits>({});
  // What was saved stays on show until the server has rendered the page with it.
  const [saved, setSaved] = useState<{ over: Settings; edits: Edits } | null>(null);
  const stored = { ...settings, ...(saved?.over === settings && saved.edits) };
  return {
    shown: { ...stored, ...edits },
    edits,
    edit(more) {
      const all = Object.entries({ ...edits, ...more });
      setEdits(Object.fromEntries(all.filter(([key, value]) => value !== stored[key as keyof Edits])));
    },
    markSaved() {
      setSaved({ over: settings, edits: { ...(saved?.over === settings && saved.edits), ...edits } });
      // Whatever was typed while the save was on its way is still to be saved.
      setEdits((now) =>
        Object.fromEntries(Object.entries(now).filter(([key, value]) => value !== edits[key as keyof Edits])),
      );
    },
  };
}
