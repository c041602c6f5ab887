import type { Limit } from "@/server/runtime/limits";
import { accountRefusals } from "./refusals";

export const accountLimits = {
  signIn: { name: "signIn", points: 400, seconds: 900, isShared: true, refusal: accountRefusals.signInsTooOften },
  guess: { name: "guess", points: 10, seconds: 900, isShared: true, refusal: accountRefusals.guessesTooOften },
  signUp: { name: "signUp", points: 300, seconds: 3600, isShared: true, refusal: accountRefusals.signUpsTooOften },
  guest: { name: "guest", points: 300, seconds: 3600, isShared: true, refusal: accountRefusals.guestsTooOften },
} satisfies Record<string, Limit>;
