export const board = {
  result: { miss: "miss", hit: "hit", sunk: "sunk" },
  sunkShip: "sunk {ship}",
  shipAt: "{ship} {place}",
  knownEmpty: "known empty",
  firing: "firing",
  aimed: "aimed",
  fits: "{ship} fits here",
  doesNotFit: "{ship} does not fit here",
  scene: { afloat: "Afloat: {items}.", sunk: "Sunk: {items}.", hits: "Hits: {items}.", misses: "Misses: {items}." },

  fireSalvo: "Fire {aimed}/{size}",
  salvoResult: "{hits, plural, =0 {no hit} one {# hit} other {# hits}} of {shots}",
  salvoSinks: "{result}, sunk: {ships}",
  noShotsYet: "No shots yet.",

  shipsAfloat: "{count} of {total} ships afloat.",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    board: typeof board;
  }
}
