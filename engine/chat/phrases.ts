import type { Message } from "@/words/message";
import { message } from "@/words/message";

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

export function phraseText(name: Phrase): Message {
  return message(`phrase.${name}`);
}

/** Time enough to read the result and say "Good game". That of an anytime match may be read days later. */
export const chatAfterEndMs = { live: 10 * 60_000, anytime: 14 * 24 * 60 * 60_000 };
