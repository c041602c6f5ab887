import { TournamentsPage } from "@/app/_features/tournaments/tournaments-page";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("tournaments.tournaments"));

export default pageAt("/tournaments", TournamentsPage);
