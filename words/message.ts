// A message is a sentence that has not been put into any language yet: its key, and its values.

import type { GetICUArgs } from "@schummar/icu-type-parser";

/** Each `messages.ts` adds its catalogues to this, so that every key and its values are checked by the compiler. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from other files
export interface Catalogues {}

/** ICU messages in English, in groups of any depth. A key is the path to one, with dots. */
export type Catalogue = { readonly [name: string]: string | Catalogue };

type EntriesOf<Group, Path extends string = ""> = {
  [Name in keyof Group & string]: Group[Name] extends string
    ? [`${Path}${Name}`, Group[Name]]
    : EntriesOf<Group[Name], `${Path}${Name}.`>;
}[keyof Group & string];

/** The English of every key. */
export type English = { [Entry in EntriesOf<Catalogues> as Entry[0]]: Entry[1] };

export type Key = keyof English;

/** The English of a key. A misspelt key is inferred as every key, and parsing them all would stall the compiler. */
export type EnglishOf<Named extends Key> = Key extends Named ? "" : English[Named];

export type Message = { key: string; values?: Values };

/**
 * Anything that can be worded, as plain data. A string stands as it is, an array is sentences one after another, and a
 * `list` becomes "A, B and C".
 */
export type Wording = string | Message | { list: readonly Wording[] } | readonly (Wording | null)[];

export type Values = Record<string, Wording | number>;

type ValuesIn<Icu> = Icu extends string
  ? GetICUArgs<Icu, { ICUArgument: Wording | number; ICUNumberArgument: number; ICUDateArgument: never }>
  : never;

/** Where the key is one of several, the values must serve each of them. */
export type ValuesFor<Icu> = (Icu extends unknown ? (values: ValuesIn<Icu>) => void : never) extends (
  values: infer All,
) => void
  ? All
  : never;

/** The arguments after a key: none for a message without values. */
export type Arguments<Icu> = Record<never, never> extends ValuesFor<Icu> ? [] : [values: ValuesFor<Icu>];

export function message<Named extends Key>(key: Named, ...values: Arguments<EnglishOf<Named>>): Message;
export function message(key: string, values?: Values): Message {
  return values ? { key, values } : { key };
}
