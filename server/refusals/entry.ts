import type { RuleReason } from "@/engine/rules/result";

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

/** `field` names the input at fault, so that a form can put the sentence beside it. */
export type Entry<Params> = { reason: Reason; sentence(params: Params): string; field?: string };

export function entry<Params = void>(
  reason: Reason,
  text: string | ((params: Params) => string),
  field?: string,
): Entry<Params> {
  return { reason, field, sentence: typeof text === "string" ? () => text : text };
}

export type Named = { name: string };
