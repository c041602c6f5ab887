import type { Client } from "../accounts/providers";
import { type Viewer, viewerOfCookie } from "../accounts/session";
import type { Runtime } from "../runtime/runtime";
import { accountRouter } from "./account";
import { invitationRouter } from "./invitation";
import { leaderboardRouter } from "./leaderboard";
import { lobbyRouter } from "./lobby";
import { matchRouter } from "./match";
import { playerRouter } from "./player";
import { replayRouter } from "./replay";
import { type Context, router } from "./trpc";

export const appRouter = router({
  account: accountRouter,
  invitation: invitationRouter,
  leaderboard: leaderboardRouter,
  lobby: lobbyRouter,
  match: matchRouter,
  player: playerRouter,
  replay: replayRouter,
});

export type AppRouter = typeof appRouter;
export type Caller = ReturnType<AppRouter["createCaller"]>;

/** For one HTTP request or one page. The session is looked up once, and only if a procedure asks. */
export function requestContext(runtime: Runtime, { cookie, address }: Client, via: "page" | "http"): Context {
  let viewer: Promise<Viewer | null> | undefined;
  return { runtime, address, via, viewer: () => (viewer ??= viewerOfCookie(runtime, cookie)) };
}
