import type { Result } from "@/engine/rules/result";
import { catalogue } from "./catalogue";
import type { Entry, Reason } from "./entry";

type Catalogue = typeof catalogue;
type ParamsOf<Name extends keyof Catalogue> = Catalogue[Name] extends Entry<infer Params> ? Params : never;

/** A request that is turned down and changes nothing. Make one with `refusal`. Its message is shown to the player. */
export class Refusal extends Error {
  readonly reason: Reason;
  /** The values that the sentence was made from. */
  readonly params: unknown;
  readonly field: string | undefined;

  constructor({ reason, sentence, field }: Entry<unknown>, params?: unknown) {
    super(sentence(params));
    this.reason = reason;
    this.params = params;
    this.field = field;
  }
}

/** The catalogue's refusal of this name. */
export function refusal<Name extends keyof Catalogue>(
  name: Name,
  ...[params]: undefined extends ParamsOf<Name> ? [] : [ParamsOf<Name>]
): Refusal {
  return new Refusal(catalogue[name], params);
}

/** Passes on what the engine has refused, in the engine's words. */
export function valueOrRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Refusal({ reason: result.reason, sentence: () => result.message });
  return result.value;
}
