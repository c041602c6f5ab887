export const replays = {
  watch: "Watch",

  any: "Any",
  won: "Won",
  lost: "Lost",
  filters: "Filters",
  player: "Player",
  anyone: "Anyone",
  search: "Search",
  rules: "Rules",
  result: "Result",
  against: "Against",
  noBots: "No bots",
  people: "People",
  computer: "Computer",
  bots: "Bots",
  order: "Order",
  newest: "Newest",
  highestRated: "Highest rated",

  pageHasEnded: "The matches on this page have ended.",
  noBotPlaying: "No bot is playing just now.",
  nobodyPlaying: "Nobody is playing just now.",
  startOrExample: "<link>Start a match</link>, or <otherLink>step through an example</otherLink>.",

  showAllMatches: "Show all matches",
  noSuchPlayer: "No player is called “{name}”.",
  nothingFits: "No match fits these filters.",
  similarNames: "These names have it in them:",

  fleetSunk: "Fleet sunk",
  resigned: "Resigned",
  outOfTime: "Out of time",
  winner: "Winner",
  ranked: "ranked",
  unranked: "unranked",
  shots: "{shots, plural, one {# shot} other {# shots}}",
  unlisted: "unlisted",
  replayOf: "Replay of {name} against {otherName}",

  replays: "Replays",
  lead: "Finished matches, each with a review that tells skill from luck.",
  importLink: "Review a game from elsewhere",
  noneYet: "No match is listed here yet. Meanwhile, see how the Captain fared against the Admiral.",
  openTheExampleMatch: "Open the example match",

  liveMatches: "Live matches",
  watchLead: "Every battle that is on now, the highest rated first.",
  latestMatches: "Latest matches",
  seeAll: "See all",

  live: "Live",
  liveBots: "Live bots",
  matches: "Matches",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    replays: typeof replays;
  }
}
