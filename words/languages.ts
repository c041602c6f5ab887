import compile from "@eloqnt/icu-minify/compile";
import type { CompiledMessage } from "@eloqnt/icu-minify/format";
import { pseudoTranslate } from "./pseudo";

export type Language = {
  /** For a page's `lang`. */
  tag: string;
  /** For `Intl`. */
  locale: string;
  compile(key: string, english: string): CompiledMessage;
};

export const english: Language = { tag: "en", locale: "en-GB", compile: (_, source) => compile(source) };

/** Its dates and lists are Russian, so that they too can be told from English that is left in the code. */
export const pseudo: Language = { tag: "en-XA", locale: "ru", compile: (_, source) => pseudoTranslate(source) };

/** By the value of the cookie `lang`. */
const languages = new Map([
  ["en", english],
  ["pseudo", pseudo],
]);

export function languageOfCookies(cookies: string | null | undefined): Language {
  return languages.get(/(?:^|;) *lang=([^;]*)/.exec(cookies ?? "")?.[1] ?? "") ?? english;
}
