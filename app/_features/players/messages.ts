export const players = {
  unblockUsername: "Unblock {username}",
  blockUsername: "Block {username}",
  blockTooltip: "A blocked player is not paired with you, and cannot invite you",
  unblock: "Unblock",
  block: "Block",

  blockedPlayers: "Blocked players",
  nobodyBlocked: "Nobody. You can block a player on their profile.",
  blockNote: "A blocked player is not paired with you, and cannot invite you.",

  computer: "Computer",
  guest: "(guest)",
  aBotBy: "A bot by {owner}",
  botBy: "<span>Bot</span> by <otherSpan></otherSpan>",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    players: typeof players;
  }
}
