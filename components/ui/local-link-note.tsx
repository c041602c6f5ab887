import type { ReactNode } from "react";

/** Says so when a link that is meant for others cannot reach them. */
export function LocalLinkNote({ url }: { url: string }): ReactNode {
  if (!/^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(url)) return null;
  return (
    <p className="mt-2 text-[0.875em] text-muted">
      This link works only on this computer: try it in a private window. To invite others on your network, start
      Flotilla with <code className="whitespace-nowrap">npm run lan</code>.
    </p>
  );
}
