// What pages may know of the server: the shapes of its procedures, and no code.

import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./root";

export type Api = AppRouter;
export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;

export type { Viewer } from "../accounts/session";
export type { Offer } from "../invitations/offer";
export type { LiveSummary } from "../lobby/live-matches";
export type { LobbyOverview } from "../lobby/overview";
export type { LobbyStatus } from "../lobby/status";
export type { Holder } from "../matches/stored-match";
export type { MatchView, Player } from "../matches/view";
export type { MatchMessage } from "../matches/watch-match";
export type { Career } from "../ratings/career";
export type { LeaderboardRow } from "../ratings/leaderboard";
export type { Profile, Standing } from "../ratings/profile";
export type { ReplayQuery } from "../replays/find-replays";
export type { ReplaySummary } from "../replays/list-replays";
export type { ReviewState } from "../replays/review-queue";
export type { Reason } from "../runtime/refusal";
