import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { isSiteUp } from "../_api/health";

/** Next and the browser both answer Back and Forward with the page as it was left. This brings it up to date. */
export function useFreshHistory(): void {
  const router = useRouter();
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // A refresh that fails would put the browser's error page in place of one that is only old.
    addEventListener("popstate", async () => (await isSiteUp()) && router.refresh(), { signal });
    // A page that the browser froze whole may belong to a session that has ended since.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload(), { signal });
    return () => listening.abort();
  }, [router]);
}
