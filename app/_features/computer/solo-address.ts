import { oneOf, withQuery } from "@/app/_api/address";
import { levelNames } from "@/engine/computer/levels";
import { soloRules } from "@/engine/ladder";
import { clockNames } from "@/engine/rules/clock";
import type { ComputerRequest } from "./use-play-computer";

/** The lobby's address for someone who chose a ranked match against the computer, and has to sign up or in first. */
export function soloAddress({ level, clock }: ComputerRequest): string {
  return withQuery("/", { play: "solo", level, clock });
}

export function soloRequestIn(search: string): ComputerRequest | null {
  const query = Object.fromEntries(new URLSearchParams(search));
  const level = oneOf(levelNames, query.level);
  if (query.play !== "solo" || !level) return null;
  return { level, rules: soloRules, ranked: true, clock: oneOf(clockNames, query.clock) };
}
