import { PrivacyPage } from "@/app/_features/guide/privacy-page";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("guide.whatThisSiteKeeps"));

export default pageAt("/privacy", PrivacyPage);
