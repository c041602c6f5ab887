import type { Feature } from "@/server/runtime/feature";
import { bookmarksData } from "./bookmarks";
import { lastResultProcedure, replayProcedures } from "./router";

export const replays = {
  procedures: { replay: replayProcedures, lobby: { lastResult: lastResultProcedure } },
  hooks: [bookmarksData],
} satisfies Feature;
