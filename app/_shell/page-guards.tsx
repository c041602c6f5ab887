"use client";

import { surviveTranslation } from "./survive-translation";
import { useDoubleClickGuard } from "./use-double-click-guard";
import { useFreshPage } from "./use-fresh-page";
import { useKeptFocus } from "./use-kept-focus";

// It starts before React takes the page over, because a browser may translate at any moment after loading.
if (typeof document !== "undefined") surviveTranslation();

/** Guards every page against what browsers do by default. */
export function PageGuards(): null {
  useDoubleClickGuard();
  useFreshPage();
  useKeptFocus();
  return null;
}

/** For a page that asks nothing more of the server, and so never grows old. */
export function BareGuards(): null {
  useDoubleClickGuard();
  useKeptFocus();
  return null;
}
