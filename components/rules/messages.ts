export const chooser = {
  rules: "Rules",
  ownRules: "Your own rules",
  board: "Cells a side",
  ships: "Ships",
  fewer: "One {ship} fewer",
  more: "One {ship} more",
  count: "{ship}, of length {length}",
  cells: "{length, plural, one {# cell} other {# cells}}",
  spacing: "Ships may",
  touch: "Touch",
  apart: "Not touch",
  turns: "Shots a turn",
  turnOrder: { alternate: "One", again: "Until a miss", salvo: "Salvo" },
} as const;

declare module "@/words/message" {
  interface Catalogues {
    chooser: typeof chooser;
  }
}
