import type { Wording } from "@/words/message";

export type RuleReason =
  | "bad_input"
  | "off_board"
  | "wrong_fleet"
  | "overlap"
  | "touching"
  | "already_placed"
  | "wrong_phase"
  | "stale"
  | "not_your_turn"
  | "already_fired";

/** `reason` is for programs, and `message` for the player. */
export type Refused = { ok: false; reason: RuleReason; message: Wording };
export type Result<Value> = { ok: true; value: Value } | Refused;

export function accept<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function refuse(reason: RuleReason, message: Wording): Refused {
  return { ok: false, reason, message };
}

/** For input that was checked before, such as a stored fleet: a refusal here is a bug. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`Input that was checked before is now refused: ${JSON.stringify(result.message)}`);
  return result.value;
}
