import { LeaderboardPage, leaderboardMetadata } from "@/app/_features/leaderboards/leaderboard-page";
import { pageAt } from "@/app/_shell/route";

export const generateMetadata = leaderboardMetadata;

export default pageAt("/leaderboard", LeaderboardPage);
