import { LessonsPage } from "@/app/_features/lessons/pages";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("lessons.lessons"), message("lessons.description"));

export default pageAt("/lessons", LessonsPage);
