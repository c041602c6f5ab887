import type { ReactNode } from "react";
import { useWords } from "#words";

/** Says so when a link that is meant for others cannot reach them. */
export function LocalLinkNote({ url }: { url: string }): ReactNode {
  const t = useWords();
  if (!/^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(url)) return null;
  return (
    <p className="mt-2 text-[0.875em] text-muted">
      {t.rich("ui.localLink", { code: (inside) => <code className="whitespace-nowrap">{inside}</code> })}
    </p>
  );
}
