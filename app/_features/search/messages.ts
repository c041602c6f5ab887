export const search = {
  waitingForYourOpponent: "Waiting for your opponent.",
  yourClockIsRunning: "Your clock is running.",

  play: "Play",

  yourMatchIsOn: "Your match is on.",
  backToTheMatch: "Back to the match",
  searchingForAnOpponent: "Searching for an opponent…",
  cancel: "Cancel",
  yourSearchHasEnded: "Your search has ended.",
  yourMatchHasEnded: "Your match has ended.",
  seeHow: "See how",
  dismiss: "Dismiss",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    search: typeof search;
  }
}
