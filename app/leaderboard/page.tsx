import { LeaderboardPage } from "@/app/_features/leaderboards/leaderboard-page";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("leaderboards.leaderboard"));

export default pageAt("/leaderboard", LeaderboardPage);
