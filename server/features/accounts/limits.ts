import type { Limit } from "@/server/runtime/limits";

export const accountLimits = {
  signIn: { thing: "signIn", points: 400, seconds: 900, isShared: true },
  guess: { thing: "guess", points: 10, seconds: 900, isShared: true },
  signUp: { thing: "signUp", points: 300, seconds: 3600, isShared: true },
  guest: { thing: "guest", points: 300, seconds: 3600, isShared: true },
} satisfies Record<string, Limit>;
