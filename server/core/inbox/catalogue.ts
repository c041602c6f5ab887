// Every sentence of the inbox. Notices are stored by these names, so none is ever removed.

/** `name` is that of the player whom the notice is about. */
type Sentence<Params> = (params: Params & { name: string }) => string;

function sentence<Params = object>(text: Sentence<Params>): Sentence<Params> {
  return text;
}

function signed(change: number): string {
  return new Intl.NumberFormat("en", { signDisplay: "always" }).format(change);
}

export const noticeSentences = {
  fleetTaken: sentence(({ name }) => `${name} has taken on your fleet. Your hunt is ready.`),
  fleetOffered: sentence(({ name }) => `${name} has a fleet waiting for you.`),
  rematchOffered: sentence(({ name }) => `${name} wants a rematch, and has a fleet waiting for you.`),
  fleetDeclined: sentence(({ name }) => `${name} has declined your fleet.`),
  timeIsShort: sentence(({ name }) => `Time is running short for your hunt against ${name}.`),
  anytimeResult: sentence<{ won: boolean; ratingChange: number | null }>(
    ({ name, won, ratingChange }) =>
      `You ${won ? "beat" : "lost to"} ${name}${ratingChange === null ? "" : ` (${signed(ratingChange)})`}.`,
  ),
  anytimeCalledOff: sentence(({ name }) => `Your match with ${name} was called off. No rating has changed.`),
  tournamentMatch: sentence<{ tournament: string }>(
    ({ name, tournament }) => `Your match against ${name} in ${tournament} is ready.`,
  ),
};

type Sentences = typeof noticeSentences;

export type NoticeContent = {
  [Kind in keyof Sentences]: { kind: Kind } & (Sentences[Kind] extends Sentence<infer Params>
    ? keyof Omit<Params, "name"> extends never
      ? { params?: undefined }
      : { params: Omit<Params, "name"> }
    : never);
}[keyof Sentences];

/** For a notice as it was stored. */
export function sentenceOf(kind: string, params: unknown, name: string): string {
  const make = noticeSentences[kind as keyof Sentences] as Sentence<object>;
  return make({ ...(params as object), name });
}
