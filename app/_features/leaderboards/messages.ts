export const leaderboards = {
  beFirst: "<link>Play a ranked match</link> to be the first.",
  beFirstSolo: "<link>Play a ranked match against the computer</link> to be the first.",

  leaderboard: "Leaderboard",
  ladders: "Ladders",

  rank: "Rank",
  player: "Player",
  wins: "Wins",
  rating: "Rating",
  allTimeMatches: "All-time matches",
  matches: "Matches",
  allTimeWon: "All-time won",
  won: "Won",
  matchesLabel: "{matches, plural, one {# match} other {# matches}}",
  newOpponents: "{opponents, plural, one {# new opponent} other {# new opponents}}",
  provisional: "Provisional: {list} to go",
  you: "You",
  computer: "computer",
  fixedRating: "fixed rating",

  winsToday: "Wins today",
  winsThisWeek: "Wins this week",
  botsLead: "{rules} matches between programs that members have written.",
  soloLead: "{rules} matches against the computer, whose levels have fixed ratings.",
  matchesBetweenPeople: "Matches between people.",
  winsFootnote: "Ranked wins only. A day starts at midnight ({timeZone}), and a week on Monday.",
  provisionalUntil:
    "A rating is provisional (?) until {matches, plural, one {# ranked match} other {# ranked matches}}.",
  provisionalUntilBots:
    "A rating is provisional (?) until {matches, plural, one {# ranked match} other {# ranked matches}} against at least {opponents, plural, one {# different bot} other {# different bots}}.",
  provisionalUntilPeople:
    "A rating is provisional (?) until {matches, plural, one {# ranked match} other {# ranked matches}} against at least {opponents, plural, one {# different person} other {# different people}}.",
  inactiveAfter:
    "After {days, plural, one {# day} other {# days}} without a match, a player is left off the list until their next one.",
  myRank: "My rank",
  order: "Order",
  findAPlayer: "Find a player",
  search: "Search",
  noNameFound: "No name on this list has “{search}” in it. Try fewer letters, or another ladder.",
  noBotsYet:
    "No bot is on this list yet. Bots are ranked only against each other, so the first one waits for a second. <link>Write a bot</link>, or two.",
  nobodyYet: "Nobody is on this list yet.",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    leaderboards: typeof leaderboards;
  }
}
