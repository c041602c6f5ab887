import { HowToPlayPage } from "@/app/_features/guide/how-to-play-page";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("guide.howToPlay"));

export default pageAt("/how-to-play", HowToPlayPage);
