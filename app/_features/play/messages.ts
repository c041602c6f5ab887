export const play = {
  othersTurn: "<name>{player}</name><rest>’s turn</rest>",
  noHits: "none",
  against: "<muted>against</muted> <name></name>",

  noRatingHasChanged: "No rating has changed.",
  matchCalledOff: "Match called off",

  announcements: "Announcements",
  battleBegun: "The battle has begun. {turn}.",
  lostConnection: "{name} has lost the connection.",
  nameIsBack: "{name} is back.",
  lowOnTime: "Low on time: under {seconds, plural, one {# second} other {# seconds}}.",

  cellIsEmpty: "{cell} is empty: ships may not touch.",
  alreadyFired: "You have already fired at {cell}.",
  notYourTurn: "Not your turn.",
  enemyWaters: "Enemy waters",
  yourWaters: "Your waters",
  you: "You",
  battleBoxLabel: "Type a cell to fire at. Or ask: hits, ships, clock, last",
  typeACellB: "Type a cell: B4",

  timeUnknown: "not known while the connection is lost",
  timeToPlace: "Time to place",
  nameSClock: "{name}’s clock",
  lowTimeInline: "low time",
  reserve: "reserve",

  yourFleetDiscrepancy: "Your fleet: {discrepancy}",
  nameSFleetDiscrepancy: "{name}’s fleet: {discrepancy}",

  fireHint: "Fire on the large board. A ring is a miss, and a burst is a hit.",
  clockHint: "A shot has {time}. After that your reserve runs, and you lose when it is gone.",
  dismissTheHint: "Dismiss the hint",

  mute: "Mute",

  nothingPlaced: "No ship is placed yet.",
  yourFleetIsSealed: "Your fleet is sealed.",
  placeEveryShipFirst: "Place every ship first.",
  waitingForYourOpponent: "Waiting for your opponent",
  placeYourFleet: "Place your fleet",
  away: "away",
  ready: "ready",
  placing: "placing",
  sealedAndWaiting: "Your fleet is sealed. The battle starts as soon as {name} is ready.",
  readyLabel: "Ready",
  placingBoxLabel:
    "Type a ship and its place, such as cruiser A1 across; or shuffle, clear, ready. Or ask: hits, ships, clock, last",
  askShipsClock: "Ask: ships, clock",
  placingBoxExample: "Or type: cruiser A1 across",
  youFireFirst: "You fire first.",
  nameFiresFirst: "{name} fires first.",
  leave: "Leave",

  callOffConsequence: "No rating changes. Any fleets that you have in the pool are withdrawn.",
  callThisMatchOff: "Call this match off?",
  yesCallItOff: "Yes, call it off",
  callOff: "Call off",
  resign: "Resign",
  resignThisMatch: "Resign this match?",
  rankedResignation: "It counts as a loss, and your rating will fall.",
  unrankedResignation: "It counts as a loss.",
  keepPlaying: "Keep playing",
  yesResign: "Yes, resign",

  youLost: "You lost",
  yourNewRating: "Your new rating",

  nextMatch: "Next match",
  watchTheRematch: "Watch the rematch",
  review: "Review",
  signUpToKeep: "<link>Sign up to keep this match</link>, and to play for a rating.",

  signedOutOnClock: "<strong>You have been signed out.</strong> Your match goes on, and so does your clock.",
  signedOut: "<strong>You have been signed out.</strong> Your match goes on.",
  signInAndPlayOn: "Sign in and play on",

  spectatorNote: "You are watching, and see only what both players know.",

  youWinATie: "You win a tie",
  theyWinATie: "They win a tie",
  disconnected: "No connection. The clock stops only if the site is down.",
  tapAgain: "Tap {cell} again to fire.",
  theyAreAway: "They are away.",
  theirClockIsRunning: "Their clock is running.",
  pickCell: "Pick a cell in the enemy’s waters.",
  noShotsYet: "No shots yet.",

  fleetUnconfirmed: "Your fleet is not confirmed yet. Still trying…",
  shotUnconfirmed: "Your shot at {cell} is not confirmed yet. Still trying…",
  tooLateToLeave: "The battle had begun, so you have not left.",
  youHaveNotLeft: "You have not left.",

  verificationExplained:
    "Each fleet was sealed before the first shot. Your browser has checked the fleets against those seals: no ship moved, and every hit and miss was true.",
  sealsUnseen: "This browser did not see them sealed, so it takes the server’s word for when that was.",
  verificationLimit: "It cannot tell if anyone had help or peeked.",

  verificationFailed: "Verification failed.",
  doNotTrust: "Do not trust this result, and tell whoever runs the site.",
  fleetsVerified: "Fleets verified",
  fleetsMatchTheirSeals: "Fleets match their seals",

  anAnytimeMatch: "An anytime match",
  yourHunt: "Your hunt",
  yourHuntIsOver: "Your hunt is over",
  fleetsAreBeingPlaced: "Fleets are being placed",
  lastShipDown: "The last ship is down",
  yourTurn: "Your turn",
  nameSTurn: "{name}’s turn",
  ownShot: "You fired at {cell}: {result}.",
  othersShot: "{name} fired at {cell}: {result}.",
  annulled: "It could not be played to its end.",
  youLeft: "You left before the battle began.",
  otherLeft: "{name} left before the battle began.",
  youAndOtherIdle: "You and {name} did not fire in time.",
  youIdle: "You did not fire in time.",
  bothIdle: "{name} and {otherName} did not fire in time.",
  otherIdle: "{name} did not fire in time.",
  neitherPlaced: "Neither fleet was placed in time.",
  youDidNotPlace: "Your fleet was not placed in time.",
  otherDidNotPlace: "{name} did not place a fleet in time.",
  calledOff: "The match is called off.",
  matchOver: "The match is over: {headline}.",
  timeGivenBack: "The site was down for {time}. That time was given back.",
  hitsAnswer: "Your hits on ships still afloat: {ownHits}. Theirs: {theirHits}.",
  shipsAnswer: "Theirs afloat: {theirShips}. Yours: {ownShips}.",
  noClock: "This match has no clock.",
  clockUnknown: "The connection is lost, so the time left is not known.",
  leftToPlace: "{left} left to place.",
  ownTimeLeft: "{time} left, with your reserve.",
  clockStopped: "Your clock is stopped, with {time} in reserve.",
  orAsk: "Or ask: hits, ships, clock, last.",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    play: typeof play;
  }
}
