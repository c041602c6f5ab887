export const phrase = {
  hello: "Ahoy!",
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
  bye: "Goodbye",
} as const;

declare module "@/words/message" {
  interface Catalogues {
    phrase: typeof phrase;
  }
}
