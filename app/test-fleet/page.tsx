import { TestFleetPage } from "@/app/_features/lessons/pages";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("lessons.testAFleet"));

export default pageAt("/test-fleet", TestFleetPage);
