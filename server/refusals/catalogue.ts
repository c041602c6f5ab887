// Every sentence with which the server turns a request down. The rules of the game word their own refusals, in the
// engine, because the browser and the terminal show those with no server.

import { anytimeRefusals } from "./anytime";
import { entry, type Named } from "./entry";
import { tournamentRefusals } from "./tournaments";

/** Rounded up, so that whoever waits this long is not refused again. */
function waitText(ms: number): string {
  const [count, unit] = ms > 60_000 ? [ms / 60_000, "minute"] : [Math.max(1, ms / 1000), "second"];
  return new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: "long" }).format(Math.ceil(count));
}

/** For a time that may be long, to the nearest of the largest unit that fits. */
export function spanText(ms: number): string {
  const hours = Math.round(ms / 3_600_000);
  if (ms < 3_600_000) return waitText(ms);
  const [count, unit] = hours >= 24 ? [Math.round(hours / 24), "day"] : [hours, "hour"];
  return new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: "long" }).format(count);
}

/** The command line need not give a reason. */
export function withReason(sentence: string, why: string | null): string {
  return why ? `${sentence} The reason: ${why}` : sentence;
}

/** `leftMs` is null for a ban that has no end. */
export type BanTerms = { leftMs: number | null; why: string | null };

function banText(account: string, { leftMs, why }: BanTerms): string {
  return withReason(`${account} is banned${leftMs === null ? "" : ` for ${spanText(leftMs)} more`}.`, why);
}

const limitedThings = {
  report: "reports",
  phrase: "phrases",
  signIn: "sign-ins from this address",
  guess: "wrong tries for this name",
  signUp: "sign-ups from this address",
  guest: "guests from this address",
  invitation: "invitations",
  bot: "new bots",
  fleet: "fleets put out",
  tournament: "new tournaments",
  computer: "matches against the computer",
  review: "new reviews from this address",
  whatIf: "“what if” shots from this address",
  puzzle: "answers to puzzles",
  download: "downloads from this address",
  page: "pages asked for from this address",
  call: "calls from this address",
  message: "messages on this socket",
  sockets: "sockets from this address",
  subscriptions: "subscriptions on this socket",
  streams: "subscriptions over HTTP from this address",
};
export type LimitedThing = keyof typeof limitedThings;

const invitationEndings = {
  accepted: "Someone has already accepted this invitation.",
  declined: "This invitation was declined.",
  withdrawn: "This invitation was withdrawn.",
  expired: "This invitation has expired.",
};

export const usernameRule = "A username has 3 to 20 characters: letters A–Z, digits, _ and -.";

export const nicknameRule = "A nickname has 1 to 20 characters.";

export const catalogue = {
  ...anytimeRefusals,
  ...tournamentRefusals,

  // Any call
  signedOut: entry("signed_out", "Sign in first."),
  needsAccount: entry("forbidden", "That needs an account. Sign up, and your matches come with you."),
  crossOrigin: entry("forbidden", "Requests from other sites are refused."),
  tooOften: entry<{ thing: LimitedThing; waitMs: number }>(
    "rate_limited",
    ({ thing, waitMs }) => `Too many ${limitedThings[thing]}. Try again in ${waitText(waitMs)}.`,
  ),
  tooManyOpen: entry<{ thing: LimitedThing; most: number }>(
    "rate_limited",
    ({ thing, most }) => `Too many ${limitedThings[thing]}: the limit is ${most}. Close one first.`,
  ),

  // Accounts and players
  badUsername: entry("bad_input", usernameRule),
  nameTaken: entry<Named>("username_taken", ({ name }) => `The name ${name} is taken. Choose another.`, "username"),
  nameReserved: entry<Named>(
    "username_taken",
    ({ name }) => `The name ${name} is reserved. Choose another.`,
    "username",
  ),
  nameAlreadyChosen: entry("forbidden", "A name is chosen once, after the first sign-in with GitHub or Google."),
  nicknameIsForGuests: entry("forbidden", "Only a guest has a nickname. Members go by their username."),
  wrongPassword: entry("forbidden", "That is not your password.", "password"),
  wrongRecoveryCode: entry("forbidden", "Wrong username or recovery code.", "code"),
  codeReplaced: entry("forbidden", "That code has been replaced by a newer one. Get a new code in the settings."),
  banned: entry<BanTerms>("forbidden", (terms) => banText("This account", terms)),
  guestBanned: entry<BanTerms>("forbidden", (terms) => banText("The guest on this browser", terms)),
  signedOutByBan: entry<BanTerms & Named>("signed_out", (terms) => banText(`Your account ${terms.name}`, terms)),
  passwordWasReset: entry<{ why: string | null }>("forbidden", ({ why }) =>
    withReason("Whoever runs this site has reset your password. Ask them for the new one.", why),
  ),
  signUpsClosed: entry("forbidden", "This site is not taking new accounts."),
  wrongSignUpCode: entry(
    "forbidden",
    "A new account needs this site's sign-up code, and that is not it. Ask whoever runs the site.",
    "code",
  ),
  guestsOff: entry("forbidden", "Only members can play on this site. Sign in first."),
  noSuchPlayer: entry("not_found", "No player has that name."),
  blockSelf: entry("bad_input", "You cannot block yourself."),
  tooManyBlocks: entry<{ most: number }>(
    "forbidden",
    ({ most }) => `You can block ${most} players. Unblock one in the settings first.`,
  ),

  // Staff, reports and chat
  staffOnly: entry("forbidden", "Only the site's staff can do that."),
  adminsOnly: entry("forbidden", "Only an admin can do that."),
  moderatorOnStaff: entry("forbidden", "A moderator cannot act on staff. Ask an admin."),
  notOnYourself: entry("forbidden", "You cannot do that to your own account."),
  lastAdmin: entry("forbidden", "You are the site's only admin. Make someone else an admin first."),
  onlyMembersHaveRoles: entry<Named>("bad_input", ({ name }) => `${name} is a bot, and cannot be staff.`),
  notForGuests: entry("bad_input", "A guest has no account. You can warn them, ban them, or change their nickname."),
  noSuchNickname: entry("not_found", "That player no longer has that nickname."),
  noSuchAction: entry("not_found", "The log has no such line."),
  cannotBeUndone: entry("forbidden", "That action cannot be undone."),
  changedSince: entry("stale", "That has been changed again since. Undo the later action instead."),
  banWouldBeOver: entry("expired", "That ban would have run out by now."),
  recoveryLinkSpent: entry("expired", "That link has been used, or no longer works."),
  reportsChanged: entry("stale", "Someone has dealt with those reports already."),
  signUpCodeNeeded: entry("bad_input", "Choose the code that new players will need.", "signUpCode"),
  reportSelf: entry("bad_input", "You cannot report yourself."),
  reportNeedsPlayer: entry("bad_input", "Name the player whom the report is about."),
  reportOfOtherMatch: entry("bad_input", "That player did not play in that match."),
  reportOfOtherTournament: entry("bad_input", "That player is not that tournament's organiser."),
  tooManyReports: entry<{ most: number }>(
    "too_many",
    ({ most }) =>
      `You have ${most} reports that are still open, which is the limit. Wait until one has been looked at.`,
  ),
  chatOff: entry("forbidden", "Chat is turned off on this site."),
  chatUnavailable: entry("forbidden", "You cannot chat with this opponent."),
  chatOver: entry("wrong_phase", "This match ended too long ago for chat."),

  // Bots
  botsOnlyPlay: entry("forbidden", "A bot can play and read, and nothing else."),
  botsHaveOneLadder: entry("forbidden", "A match with a bot is ranked only between two bots, under classic rules."),
  botsPlayLive: entry("forbidden", "A bot plays no anytime matches. Invite it to a live one."),
  botSharesBan: entry("forbidden", "This bot is banned because its owner is. Lift the owner's ban instead."),
  notYourBot: entry("forbidden", "Only a bot's owner can do that."),
  botHasNoPassword: entry<Named>(
    "bad_input",
    ({ name }) => `${name} is a bot, and has no password. Its owner can replace its token in the settings.`,
  ),
  tooManyBots: entry<{ most: number }>(
    "too_many",
    ({ most }) => `You have ${most} bots, which is the limit. Delete one first.`,
  ),
  botHasPlayedEnough: entry<{ most: number; waitMs: number }>(
    "rate_limited",
    ({ most, waitMs }) =>
      `This bot has played ${most} matches in 24 hours, which is the limit. It can look for another in ${waitText(waitMs)}.`,
  ),

  // Starting a match
  alreadyPlaying: entry("already_playing", "You are already in a match. Finish it first."),
  otherIsPlaying: entry<Named>(
    "already_playing",
    ({ name }) => `${name} is in a match just now. Try again when it has ended.`,
  ),
  computerMatchOpen: entry("already_playing", "You have a match against the computer. Finish or resign it first."),
  rankedNeedsAccount: entry("forbidden", "A ranked match needs an account. Sign up, and your matches come with you."),
  youBlocked: entry<Named>(
    "forbidden",
    ({ name }) => `You have blocked ${name}. Unblock them in the settings to play them.`,
  ),
  unavailable: entry<Named>("forbidden", ({ name }) => `${name} is not available for a match with you.`),
  cooldown: entry<{ abandons: number; waitMs: number }>(
    "cooldown",
    ({ abandons, waitMs }) =>
      `You have left ${abandons} matches before the battle began, which keeps others waiting. You can search again in ${waitText(waitMs)}. The wait doubles each time, and shrinks as you finish matches from the lobby.`,
  ),
  levelIsUnranked: entry<{ level: string }>(
    "bad_input",
    ({ level }) => `The ${level} plays no ranked matches. Pick a stronger level.`,
  ),
  rulesAreUnranked: entry<{ rules: string }>(
    "bad_input",
    ({ rules }) => `Only ${rules} matches against the computer can be ranked.`,
  ),
  otherLevel: entry<{ level: string }>("bad_input", ({ level }) => `That match was not against the ${level}.`),

  // Matches, replays and reviews
  noSuchMatch: entry("not_found", "There is no such match. Check the link."),
  notPlaying: entry("not_a_player", "You are not playing in this match."),
  didNotPlay: entry("not_a_player", "You did not play in this match."),
  matchCalledOff: entry("wrong_phase", "This match was called off before the battle began."),
  matchUnfinished: entry("wrong_phase", "This match is still being played."),
  resultNeedsPlayer: entry("bad_input", "Name the player whose wins or losses you want."),
  noSuchShot: entry("bad_input", "The game has no such shot.", "index"),
  nothingLeftToHunt: entry("bad_input", "These shots sink the whole fleet, so no cell is left to judge.", "cells"),
  reviewsBusy: entry("rate_limited", "Many reviews are waiting. Try again in a minute."),

  // The daily fleet and puzzles
  dayNotYet: entry("not_found", "That day has not come yet."),
  dayBeforeSite: entry("not_found", "That day was before this site began."),
  dailyUnfinished: entry("wrong_phase", "Sink that day's fleet first."),
  noSuchPuzzle: entry("not_found", "There is no such puzzle. Check the link."),
  noPuzzleYet: entry("not_found", "New puzzles are being made. Try again in a few seconds."),
  shipsNeverTouch: entry("bad_input", "Ships may not touch under these rules. Pick another theme.", "theme"),
  puzzleCellTaken: entry<{ cell: string }>(
    "already_fired",
    ({ cell }) => `${cell} has been fired at. Pick another cell.`,
  ),

  // Invitations and rematches
  noSuchInvitation: entry("not_found", "There is no such invitation. Check the link."),
  guestInvitation: entry(
    "forbidden",
    "A guest can make an unranked link. For more, sign up: your matches come with you.",
  ),
  inviteSelf: entry("bad_input", "That is your own name. Invite someone else."),
  ownInvitation: entry("forbidden", "This is your own invitation. Send its link to a friend."),
  invitationForAnother: entry("forbidden", "This invitation is for someone else."),
  rankedInvitationNeedsAccount: entry(
    "forbidden",
    "A ranked match needs an account. Sign up, and come back to this link.",
  ),
  invitationChanged: entry("stale", "The invitation has just changed. Try again."),
  invitationClosed: entry<{ state: keyof typeof invitationEndings; inviter: string }>(
    "expired",
    ({ state, inviter }) => `${invitationEndings[state]} Ask ${inviter} for a new one.`,
  ),
  onlyInviteeDeclines: entry("forbidden", "Only whoever is invited can decline."),
  onlyInviterWithdraws: entry("forbidden", "Only whoever made the invitation can withdraw it."),
  rematchNeedsResult: entry("wrong_phase", "Only a finished match has a rematch."),
  computerNeedsNoInvitation: entry("bad_input", "The computer needs no invitation. Start a match against it."),
  opponentDeleted: entry("not_found", "Your opponent has deleted their account."),
};
