export const providerTitles = { github: "GitHub", google: "Google" };
export type ProviderName = keyof typeof providerTitles;

/** Holds where the player was going while they are at a provider, since next-auth forgets it when the provider refuses. */
export const nextCookie = "flotilla-next";

/** The providers among the ways in which someone can sign in, by their titles. */
export function providersAmong(methods: readonly string[]): string[] {
  return Object.entries(providerTitles).flatMap(([name, title]) => (methods.includes(name) ? title : []));
}

/** Holds the sign-up code while the player is at a provider. The server reads it if they come back as a new user. */
export const signUpCodeCookie = "flotilla-sign-up-code";
