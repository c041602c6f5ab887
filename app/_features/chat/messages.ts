export const chat = {
  chat: "Chat",

  ahoy: "Ahoy!",
  goodLuck: "Good luck",
  youToo: "You too",
  niceShot: "Nice shot",
  ouch: "Ouch",
  soClose: "So close",
  phew: "Phew",
  wellHidden: "Well hidden",
  holdOn: "Hold on",
  goodGame: "Good game",
  thanks: "Thanks",
  goodbye: "Goodbye",
  saySomething: "Say something",
  mute: "Mute chat on this device",
  you: "You",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    chat: typeof chat;
  }
}
