import { AboutPage } from "@/app/_features/guide/about-page";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("guide.houseRulesAndContact"));

export default pageAt("/about", AboutPage);
