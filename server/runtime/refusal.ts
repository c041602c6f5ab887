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
  | "cooldown"
  | "not_a_player";

/** A request that is turned down and changes nothing. The message is shown to the player. */
export class Refusal extends Error {
  readonly reason: Reason;
  /** The input at fault, so that a form can put the message beside it. */
  readonly field: string | undefined;

  constructor(reason: Reason, message: string, field?: string) {
    super(message);
    this.reason = reason;
    this.field = field;
  }
}

export function valueOrRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refusal(result.reason, result.message);
  return result.value;
}

/** A wait, rounded up, for a refusal's message. */
export function waitText(ms: number): string {
  const [count, unit] =
    ms > 60_000 ? [Math.ceil(ms / 60_000), "minute"] : [Math.max(1, Math.ceil(ms / 1000)), "second"];
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}
