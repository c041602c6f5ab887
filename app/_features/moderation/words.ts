import type { ReportRow } from "@/server/site/api-types";
import type { Message } from "@/words/message";
import { message } from "@/words/message";

export const reportKindTitles: Record<ReportRow["kind"], Message> = {
  name: message("moderation.name"),
  cheating: message("moderation.cheating"),
  stalling: message("moderation.stalling"),
  other: message("moderation.other"),
};
