// Every sentence of the inbox. Notices are stored by these names, so none is ever removed.

import { spanText, withReason } from "@/server/refusals/catalogue";

/** `name` is that of the player whom the notice is about. */
type Sentence<Params> = (params: Params & { name: string }) => string;

function sentence<Params = object>(text: Sentence<Params>): Sentence<Params> {
  return text;
}

function signed(change: number): string {
  return new Intl.NumberFormat("en", { signDisplay: "always" }).format(change);
}

/** A bot has no inbox, so its owner is told. */
export type StaffParams = { why: string | null; isAboutBot: boolean };

/** The kinds of these begin with `staff`, by which pages know that they must not be missed. */
function fromStaff<Params = object>(text: (params: Params) => string): Sentence<Params & StaffParams> {
  return (params) =>
    withReason(`${params.isAboutBot ? `For your bot ${params.name}: ` : ""}${text(params)}`, params.why);
}

const roleNames = { member: "an ordinary member again", moderator: "a moderator", admin: "an admin" };

const noticeSentences = {
  staffWarned: fromStaff(() => "This is a warning from the site’s staff."),
  staffRenamed: fromStaff<{ from: string; to: string }>(
    ({ from, to }) => `Staff have changed your name from ${from} to ${to}. Either one signs you in.`,
  ),
  staffChangedNickname: fromStaff<{ from: string | null; to: string | null }>(({ from, to }) => {
    if (from === null) return `Staff have given you back the nickname ${to}.`;
    return to === null
      ? `Staff have removed your nickname ${from}.`
      : `Staff have changed your nickname from ${from} to ${to}.`;
  }),
  staffBanned: fromStaff<{ forMs: number | null }>(
    ({ forMs }) => `Your account was banned${forMs === null ? "" : ` for ${spanText(forMs)}`}.`,
  ),
  staffUnbanned: fromStaff(() => "Staff have lifted your ban."),
  staffBanEnded: fromStaff(() => "Your ban has run out."),
  staffUnlisted: fromStaff(() => "Staff have taken you off the ladders. You can still play."),
  staffRelisted: fromStaff(() => "Staff have put you back on the ladders."),
  staffResetPassword: fromStaff(
    () => "Whoever runs this site has reset your password, and your recovery code with it.",
  ),
  staffMadeLink: fromStaff(() => "Staff have made a link that sets a new password for your account. It works once."),
  staffCancelledLink: fromStaff(() => "Staff have cancelled the link that would have set you a new password."),
  staffGaveRole: fromStaff<{ role: keyof typeof roleNames }>(({ role }) => `You are now ${roleNames[role]}.`),
  staffRenamedTournament: fromStaff<{ from: string; to: string }>(
    ({ from, to }) => `Staff have renamed your tournament ${from} to ${to}.`,
  ),
  staffRemovedTournament: fromStaff<{ tournament: string }>(
    ({ tournament }) => `Staff have removed your tournament ${tournament}.`,
  ),
  staffRestoredTournament: fromStaff<{ tournament: string }>(
    ({ tournament }) => `Staff have brought back your tournament ${tournament}.`,
  ),
  staffRemovedEntrant: fromStaff<{ tournament: string }>(
    ({ tournament }) => `Staff have removed you from the tournament ${tournament}.`,
  ),
  staffReadmittedEntrant: fromStaff<{ tournament: string }>(
    ({ tournament }) => `Staff have brought you back into the tournament ${tournament}.`,
  ),
  reportClosed: sentence(({ name }) => `Staff have looked at your report about ${name}. Thank you.`),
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
  pairingDecided: sentence<{ tournament: string; won: boolean; isCalledOff: boolean }>(
    ({ name, tournament, won, isCalledOff }) =>
      `The organiser of ${tournament} has given you a ${won ? "win" : "loss"} against ${name}${isCalledOff ? ", so your match was called off" : ""}.`,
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
