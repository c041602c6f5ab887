import type { Result, RuleReason } from "@/engine/rules/result";

export type Reason =
  | RuleReason
  | "rate_limited"
  | "signed_out"
  | "forbidden"
  | "not_found"
  | "username_taken"
  | "already_playing"
  | "expired"
  | "not_a_player";

/** A request that is turned down and changes nothing. The message is shown to the player. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function valueOrRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refusal(result.reason, result.message);
  return result.value;
}
