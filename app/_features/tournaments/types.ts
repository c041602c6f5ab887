import type { Outputs } from "@/server/site/api-types";

type Answers = Outputs["tournament"];

export type Tournament = Answers["get"];
export type TournamentPairing = Tournament["pairings"][number];
export type TournamentStanding = Tournament["standings"][number];
export type TournamentSummary = Answers["own"][number];

export type League = Outputs["tournament"]["league"];
