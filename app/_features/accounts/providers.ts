export const providerTitles = { github: "GitHub", google: "Google" };
export type ProviderName = keyof typeof providerTitles;

/** Holds where the player was going while they are at a provider, since next-auth forgets it when the provider refuses. */
export const nextCookie = "flotilla-next";

/** The providers among the ways in which someone can sign in, by their titles. */
export function providersAmong(methods: readonly string[]): string[] {
  return Object.entries(providerTitles).flatMap(([name, title]) => (methods.includes(name) ? title : []));
}

/** Holds the sign-up code meanwhile. The server reads it when someone new comes back. */
export const signUpCodeCookie = "flotilla-sign-up-code";
