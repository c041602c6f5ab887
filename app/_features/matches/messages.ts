export const matches = {
  sunkShip: "sunk<wide> {ship}</wide>",

  fast: "Fast",
  standard: "Standard",
  relaxed: "Relaxed",
  clock: "Clock",
  match: "Match",
  unranked: "Unranked",
  ranked: "Ranked",

  wholeFleetAdvice: "Only you see this fleet. Keep it, or drag a ship. You can also tap a ship, then its new place.",
  unfinishedFleetAdvice: "Pick a ship from below, then its place.",

  nameSWaters: "{name}’s waters",
  watchMatch: "Watch {match}",
  watch: "Watch",

  noSuchMatch: "No such match",
  noSuchMatchHelp: "Check that the link is whole, or look for the match among the replays.",
  browseReplays: "Browse replays",

  you: "You",
  away: "Away",

  shots: "Shots",
  noShotsYet: "No shots yet.",

  nameVsOtherName: "{name} vs {otherName}",
  reserveRule: "Slower shots use up a reserve of {time}, and you lose when it is gone.",
  noReserveRule: "You lose if a shot takes longer.",
  clockRule: "{placing} to place, and {shot} a shot.",
  yourFleetWasSunk: "Your fleet was sunk.",
  othersFleetSunk: "{name}’s fleet was sunk.",
  youResigned: "You resigned.",
  nameResigned: "{name} resigned.",
  youTimedOut: "You ran out of time.",
  otherTimedOut: "{name} ran out of time.",
  youWon: "You won",
  nameWon: "{name} won",
  newRating: "Your rating is now {rating} ({change}).",
  seriesOwnOther: "Series {own}–{other}",
  whyCapped:
    "Unranked: you two have already played {most, plural, one {# ranked match} other {# ranked matches}} in 24 hours.",
  anytimeInASentence:
    "You each hunt the other’s fleet in one sitting, whenever you like. Whoever needs fewer shots wins.",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    matches: typeof matches;
  }
}
