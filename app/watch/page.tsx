import { WatchPage } from "@/app/_features/replays/watch-page";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("replays.liveMatches"));

export default pageAt("/watch", WatchPage);
