import { LessonPage, lessonMetadata } from "@/app/_features/lessons/pages";
import { pageAt } from "@/app/_shell/route";

export const generateMetadata = lessonMetadata;

export default pageAt("/lessons/[name]", LessonPage);
