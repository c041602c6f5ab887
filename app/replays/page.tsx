import { ReplaysPage } from "@/app/_features/replays/replays-page";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("replays.replays"));

export default pageAt("/replays", ReplaysPage);
