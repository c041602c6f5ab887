import { BotsPage } from "@/app/_features/bots/bots-page";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("bots.bots"));

export default pageAt("/bots", BotsPage);
