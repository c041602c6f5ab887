export const level = {
  title: { deckhand: "Deckhand", bosun: "Bosun", captain: "Captain", admiral: "Admiral" },
  summary: {
    deckhand: "Fires at random.",
    bosun: "Hunts at random, then finishes what it hits.",
    captain: "Sweeps with care, and skips gaps that are too small.",
    admiral: "Weighs the odds, and reads how you place your ships.",
  },
} as const;

declare module "@/words/message" {
  interface Catalogues {
    level: typeof level;
  }
}
