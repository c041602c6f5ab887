export const moderation = {
  report: "Report",

  reportName: "Report {name}",
  reportSent: "Thank you. Your inbox will tell you when staff have looked at it.",
  whatIsItAbout: "What is it about?",
  whatHappened: "What happened?",
  reportHint: "Only the site’s staff read this. The player is not told who reported them.",
  done: "Done",
  sendTheReport: "Send the report",

  openReports: "{reports, plural, one {# open report} other {# open reports}}",
  onlyStaffSeeThis: "Only staff see this.",
  look: "Look",
  runTheSite: "Run the site",
  youAreAnAdmin: "You are an admin.",
  youAreAModerator: "You are a moderator.",
  open: "Open",
  moderate: "Moderate",

  name: "Name",
  cheating: "Cheating",
  stalling: "Stalling",
  other: "Other",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    moderation: typeof moderation;
  }
}
