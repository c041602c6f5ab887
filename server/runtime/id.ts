import { customAlphabet } from "nanoid";

/**
 * For a match or an invitation: 71 random bits, too many to guess. Letters and digits only, so that an id survives
 * being double-clicked or ending a sentence in a chat.
 */
export const newId: () => string = customAlphabet("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", 12);

export const idPattern = /^[0-9A-Za-z]{12}$/;
