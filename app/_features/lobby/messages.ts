export const lobby = {
  newOpponent: "New opponent",
  backInQueue: "You are back in the queue.",

  otherPlayersOnline: "{players, plural, one {# other player} other {# other players}} online.",
  aloneOnline:
    "<strong>Nobody else is online.</strong> Hunt <link>today’s fleet</link>, play the computer, or invite a friend.",
  searchingNow: "Searching now",

  headline: "Was it skill, or luck?",
  pitch: "Ranked Battleship that grades every shot by the odds, and tells you why you won or lost.",
  ahoyName: "Ahoy, {name}",
  welcomeBack: "Welcome back",
  oneMatchGivesRating: "One ranked match gives you a rating.",
  whySignUp: "Sign up to keep your matches, and to play for a rating.",
  yourRatings: "Your ratings",
  rankRank: "rank {rank}",

  yourLastMatch: "Your last match",
  lastMatch: "Last match",
  youBeatName: "You beat {name}",
  youLostTo: "You lost to {name}",
  seeWhy: "See why",

  topPlayers: "Top players",
  ladderLadder: "{ladder} leaderboard",
  yourLastMatches: "Your last matches",
  latestMatches: "Latest matches",
  seeAll: "See all",

  yourMatchIsOn: "Your match is on",
  playedOnClock: "It is played on a clock.",
  resumeTheMatch: "Resume the match",
  liveNow: "Live now",
  allLiveMatches: "All live matches",

  seeAReview: "See a review",
  exampleTile: "Why the Captain and the Admiral fared as they did.",
  howToPlay: "How to play",
  howToPlayTile: "Three pictures, and then five minutes a match.",

  ruleTicksLegend: "<span>Ranked rules.</span> Tick all that you will play.",

  sampleBoard: "A reviewed shot, with every cell’s odds",
  sampleLegend: "The stronger the blue, the better the odds.",

  searchingForAnOpponent: "Searching for an opponent",
  rangeWidens: "The longer you wait, the wider the range.",
  waited: "Waited",
  anyRating: "Any rating",
  cancel: "Cancel",
  nobodyElseIsOnline: "Nobody else is online.",
  nobodyReady: "Nobody else is ready to play yet.",
  theComputerAlwaysIs: "The computer always is.",
  playWhileWaiting: "Play the computer while you wait",
  tryBothSides: "To try both sides of a match, open this site in a private window: it counts as a second player.",

  playRanked: "Play ranked",
  playTheComputer: "Play the computer",
  inviteAFriend: "Invite a friend",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    lobby: typeof lobby;
  }
}
