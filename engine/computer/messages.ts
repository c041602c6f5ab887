export const level = {
  title: { deckhand: "Deckhand", bosun: "Bosun", captain: "Captain", admiral: "Admiral", nemesis: "Nemesis" },
  summary: {
    deckhand: "Fires at random.",
    bosun: "Hunts at random, then finishes what it hits.",
    captain: "Sweeps with care, and skips gaps that are too small.",
    admiral: "Weighs the odds, and spots a pattern in your fleet.",
    nemesis: "Remembers where you hid before, and where you fired.",
  },
} as const;

declare module "@/words/message" {
  interface Catalogues {
    level: typeof level;
  }
}
