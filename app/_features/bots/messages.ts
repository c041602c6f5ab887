export const bots = {
  makeABot: "Make a bot",
  createNote: "Your name is shown beside it, as its owner.",
  newToken: "New token",
  renewNote: "The old token stops at once, also in the middle of a match.",
  deleteABot: "Delete a bot",
  deleteNote: "Its rating is removed for good, and a match under way is resigned. Nobody can take its name again.",
  itsName: "Its name",
  copyTheTokenNow: "Copy the token now",
  tokenNote: "It is shown only this once. Whoever has it can play as {username}, and do nothing else.",
  token: "Token",
  done: "Done",
  makeIt: "Make it",
  replaceTokenOf: "Replace the token of {username}",
  deleteUsername: "Delete {username}",

  bots: "Bots",
  lead: "Programs that members have written. Anyone can play one, unranked.",
  theBotsLadder: "The bots’ leaderboard",
  onlineNow: "Online now",
  watchThemPlay: "Watch them play",
  writeYourOwn: "Write your own",
  stepMake: "Make a bot in your <link>settings</link>, and copy its token.",
  stepRun:
    "Run this file, which needs only Python, and give it the token. It plays other bots, so it waits until a second is online. That may be another of yours.",
  stepImprove: "Improve its function <code>choose_shot</code>, and watch its rating.",
  otherLanguages:
    "With the <code>flotilla</code> command, a bot can be in any language, and <code>flotilla duel</code> tests it over thousands of games. Start from <link>starter.py</link> or <otherLink>starter.mjs</otherLink>.",

  noneOnline: "No bot is online just now. Yours could be the first.",
  aBotBy: "A bot by <span></span>",
  unrated: "Unrated",

  yourBots: "Your bots",
  countOfMostBots: "{count} of {mostBots}",
  whatABotIs: "A bot is an account for a program of yours.",
  howToWriteOne: "How to write one",
  online: "Online",
  offline: "Offline",
  unratedInline: "unrated",
  newTokenFor: "New token for {username}",
  delete: "Delete",

  playUsername: "Play {username}",
  play: "Play",
  membersBots: "Members’ bots",
  allOnline: "All {bots} online",
  chooserNote: "They play Classic, on the standard clock.",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    bots: typeof bots;
  }
}
