import type { Metadata } from "next";
import { LeaderboardPage } from "@/app/_features/leaderboards/leaderboard-page";

export const metadata: Metadata = { title: "Leaderboard" };

export default LeaderboardPage;
