export const computer = {
  soloNote: "{rules} rules. Counts on the Solo ladder.",
  signUpFirst: "You will sign up or in first.",
  thisEndsYourSearch: "This ends your search.",
  unrankedNote: "No clock, and no rating at stake.",
  noAccountNote: "No clock, and no account needed.",
  searchGoesOn: "Your search goes on, and a found match takes over.",
  playTheComputer: "Play the computer",

  unrankedOnly: "Unranked only.",

  knewHabits: "What Nemesis knew of your fleets:",
  knewLittle:
    "{matches, plural, =0 {Nemesis had seen none of your fleets. It will remember this one.} one {Nemesis had seen # of your fleets, too few to name a habit.} other {Nemesis had seen # of your fleets, too few to name a habit.}}",
  knewNoHabit: "Nemesis found no habit to name in your last {matches, plural, one {# fleet} other {# fleets}}.",
  hadSeenFleet: "You had used these very places before.",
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
