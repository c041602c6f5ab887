import type { Result, RuleReason } from "@/engine/rules/result";
import type { Arguments, Message, Values, Wording } from "@/words/message";
import { inEnglish, serverLibrary } from "./library";

/** What programs go by. Several refusals share each reason, and a released one never changes. */
export type Reason =
  | RuleReason
  | "rate_limited"
  | "signed_out"
  | "forbidden"
  | "not_found"
  | "username_taken"
  | "already_playing"
  | "expired"
  | "cooldown"
  | "too_many"
  | "not_a_player";

/** A request that is turned down and changes nothing. Its `message` is English, and `text` can be put in any language. */
export class Refusal extends Error {
  readonly reason: Reason;
  readonly text: Wording;
  /** The input at fault, so that a form can put the sentence beside it. */
  readonly field: string | undefined;

  constructor(reason: Reason, text: Wording, field?: string) {
    super(inEnglish(text));
    this.reason = reason;
    this.text = text;
    this.field = field;
  }
}

type Entry = readonly [reason: Reason, english: string, field?: string];

/** Adds a feature's refusals to the server's messages, and returns a typed function for each, which makes it. */
export function defineRefusals<const Entries extends Record<string, Entry>>(
  catalogue: string,
  entries: Entries,
): { [Name in keyof Entries]: (...values: Arguments<Entries[Name][1]>) => Refusal };
export function defineRefusals(catalogue: string, entries: Record<string, Entry>): object {
  return Object.fromEntries(
    Object.entries(entries).map(([name, [reason, english, field]]) => {
      const key = `refusal.${catalogue}.${name}`;
      serverLibrary.add({ [key]: english });
      return [name, (values?: Values): Refusal => new Refusal(reason, { key, values } satisfies Message, field)];
    }),
  );
}

/** Passes on what the engine has refused. */
export function valueOrRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refusal(result.reason, result.message);
  return result.value;
}

/** For a check of Zod's whose failure a player may read. */
export function failsWith({ message, text }: Pick<Refusal, "message" | "text">): {
  message: string;
  params: { text: Wording };
} {
  return { message, params: { text } };
}
