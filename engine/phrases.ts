/** All that can be said in a match. Only the name is sent, so each player can be shown it in their own language. */
export const phraseNames = [
  "hello",
  "goodLuck",
  "youToo",
  "niceShot",
  "ouch",
  "soClose",
  "phew",
  "wellHidden",
  "holdOn",
  "goodGame",
  "thanks",
  "bye",
] as const;

export type Phrase = (typeof phraseNames)[number];
