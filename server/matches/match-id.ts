import { customAlphabet } from "nanoid";

/** Letters and digits only, so that an id survives being double-clicked or ending a sentence in a chat. */
export const newMatchId: () => string = customAlphabet(
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
  12,
);

export const matchIdPattern = /^[0-9A-Za-z]{12}$/;
