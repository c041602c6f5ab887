// What pages may know of the server: the shapes of its procedures, and no code.

import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import type { AppRouter } from "./root-router";

export type Api = AppRouter;
export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;

export type { Notice } from "@/server/core/inbox/read-inbox";
export type { Holder } from "@/server/core/matches/stored-match";
export type { MatchView, Player } from "@/server/core/matches/view";
export type { MatchMessage } from "@/server/core/matches/watch-match";
export type { Standing } from "@/server/core/ratings/standings";
export type { Site } from "@/server/core/site/view-site";
export type { Viewer } from "@/server/core/users/session";
export type { AccountStatus } from "@/server/features/accounts/account-status";
export type { AnytimeList, AnytimeSummary } from "@/server/features/anytime/list-anytime";
export type { FleetOnOffer, WaitingFleet } from "@/server/features/anytime/waiting-fleet";
export type { BotSummary } from "@/server/features/bots/list-bots";
export type { Daily, DailyResult } from "@/server/features/daily/get-daily";
export type { DailyDay, DailyScores } from "@/server/features/daily/scores";
export type { BestMatch } from "@/server/features/highlights/best";
export type { Offer } from "@/server/features/invitations/offer";
export type { LeaderboardRow } from "@/server/features/leaderboards/leaderboard";
export type { PeriodView } from "@/server/features/leaderboards/periods";
export type { PlaceAfterMatch } from "@/server/features/leaderboards/place-after-match";
export type { LadderRecord } from "@/server/features/leaderboards/records";
export type { LiveSummary } from "@/server/features/lobby/live-matches";
export type { LobbyOverview } from "@/server/features/lobby/overview";
export type { LobbyStatus } from "@/server/features/lobby/status";
export type { PlayerRow } from "@/server/features/moderation/find-players";
export type { ThingKind } from "@/server/features/moderation/hooks";
export type { ReportRow } from "@/server/features/moderation/list-reports";
export type { LogRow } from "@/server/features/moderation/read-log";
export type { Person } from "@/server/features/people/list-people";
export type { GifPlan } from "@/server/features/pictures/draw-gif";
export type { Career } from "@/server/features/profiles/career";
export type { Profile } from "@/server/features/profiles/profile";
export type { Strength } from "@/server/features/profiles/strength";
export type { PuzzleAnswer } from "@/server/features/puzzles/answer-puzzle";
export type { PuzzleQuestion } from "@/server/features/puzzles/next-puzzle";
export type { ReplaySummary } from "@/server/features/replays/list-replays";
export type { ReviewState } from "@/server/features/reviews/review-in-workers";
export type { Scouting } from "@/server/features/scouting/scout";
export type { Reason } from "@/server/words/refusal";
