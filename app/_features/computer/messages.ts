export const computer = {
  soloNote: "{rules} rules. Counts on the Solo ladder.",
  signUpFirst: "You will sign up or in first.",
  thisEndsYourSearch: "This ends your search.",
  unrankedNote: "No clock, and no rating at stake.",
  noAccountNote: "No clock, and no account needed.",
  searchGoesOn: "Your search goes on, and a found match takes over.",
  playTheComputer: "Play the computer",

  unrankedOnly: "Unranked only.",

  resume: "Resume",

  playAgain: "Play again",

  resignYourUnfinishedMatch: "Resign your unfinished match?",
  oneAtATime: "{title} ({detail}). You can have one unranked match against the computer at a time.",
  resumeIt: "Resume it",
  resignItAndStart: "Resign it and start",

  placing: "Placing",
  shots: "{shots, plural, one {# shot} other {# shots}}",
  theIsWaiting: "The {level} is waiting",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    computer: typeof computer;
  }
}
