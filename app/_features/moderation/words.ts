import type { ReportRow } from "@/server/site/api-types";

export const reportKindTitles: Record<ReportRow["kind"], string> = {
  name: "Name",
  cheating: "Cheating",
  stalling: "Stalling",
  other: "Other",
};
