"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef } from "react";
import { useInbox } from "./inbox-context";

/** Renders the page again when the inbox has news, for a page that shows what the news is about. */
export function RefreshOnNews(): null {
  const router = useRouter();
  const news = useInbox()
    .notices?.map(({ id }) => id)
    .join();
  const seen = useRef(news);
  useEffect(() => {
    if (seen.current !== undefined && news !== seen.current) router.refresh();
    seen.current = news;
  }, [news, router]);
  return null;
}
