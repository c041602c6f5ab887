export const ship = {
  carrier: "carrier",
  battleship: "battleship",
  cruiser: "cruiser",
  submarine: "submarine",
  destroyer: "destroyer",
  boat: "boat",
} as const;

export const ruleSet = {
  title: { classic: "Classic", streak: "Streak", russian: "Russian" },
  summary: {
    classic: "Five ships, one shot a turn.",
    streak: "Five ships, and a hit earns another shot.",
    russian: "Ten ships that may not touch, and a hit earns another shot.",
  },
  ladder: { solo: "Solo", bots: "Bots" },
} as const;

export const rules = {
  cell: {
    cyrillic: "That letter is Cyrillic. Type the column as a Latin letter, from A to J.",
    unreadable: "A cell is a letter and a number, such as B4.",
    offBoard: "{name} is off the board, which runs from A1 to J10.",
  },
  fleet: {
    unknownShip: "The {rules} fleet has no ship called {name}.",
    crooked: "The {ship} at {place} must lie straight across or down.",
    wrongLength: "The {ship} has length {length}, but {place} has {given}.",
    wrongCounts: "The {rules} fleet has {counts}.",
    wrongCount: "{wanted, plural, one {# {ship}} other {# {ship}s}}, not {given}",
    anotherWrongCount: "{earlier}, and {next}",
    overlap: "The {first} at {firstPlace} and the {second} at {secondPlace} overlap.",
    touching:
      "The {first} at {firstPlace} and the {second} at {secondPlace} touch. Leave water between ships, even at the corners.",
    unreadable: '{entry} is not a ship and its ends, such as "cruiser A5-C5".',
  },
  typed: {
    how: 'Type a cell and a direction, such as "A1 across" or "A1 down", or both ends, such as "A1-E1".',
    offBoard:
      "The {ship} has length {length}, and does not fit {direction, select, across {across} other {down}} from {cell}.",
  },
  move: {
    alreadyPlaced: "Your fleet is already placed, and cannot be moved.",
    calledOff: "This match was called off.",
    isAnytime: "This is an anytime match, so its shots are fired with match.hunt.",
    isLive: "This is a live match, so its shots are fired with match.fire.",
    stillPlacing: "The battle starts once both fleets are placed.",
    ended: "This match has ended.",
    alreadyEnded: "This match has already ended.",
    boardChanged: "The board has changed since you aimed. Look again.",
    notYourTurn: "Not your turn.",
    repeated: "You have already fired at {cell}. Pick another cell.",
    tooLateToCallOff: "The battle has begun, so the match can no longer be called off.",
    huntOver: "You have sunk their fleet, so your hunt is over.",
    firedElsewhere: "You have fired from another page since you aimed. Look again.",
  },
  position: {
    inShot: "Shot {number}: {fault}",
    allSunk: "Every ship is sunk, so there is no shot to choose.",
    tooManyHits: "There are more hits than the ships afloat can take.",
    repeated: "{cell} was fired at before.",
    sinksNothing: "A {result, select, miss {miss} other {hit}} sinks no ship.",
    shipMissing: 'A sinking names its ship and both ends, under "sunk".',
    noneLeft: "No {ship} is left to sink.",
    beside: "{cell} is no part of the {ship} {place}.",
    unhit: "The {ship} {place} cannot sink, since {cell} is no hit on it.",
  },
  verify: {
    unrevealed: "It was not revealed.",
    otherFleet: "It is not the fleet that was sealed before the first shot.",
    wrongAnswer: "{cell} was called {called}, and was {truth}.",
    miss: "a miss",
    hit: "a hit",
    sunk: "the sinking of the {ship} {place}",
  },
} as const;

declare module "@/words/message" {
  interface Catalogues {
    ship: typeof ship;
    ruleSet: typeof ruleSet;
    rules: typeof rules;
  }
}
