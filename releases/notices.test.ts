// Notices as the releases stored them, each with what it said then.

import { expect, test } from "vitest";
import "@/server/features";
import { noticeText } from "@/server/core/inbox/kinds";
import { inEnglish } from "@/server/words/library";

const fromStaff = { why: null, isAboutBot: false };

test.each([
  [
    "staffWarned",
    { why: "Be kind", isAboutBot: false },
    "This is a warning from the site’s staff. The reason: Be kind",
  ],
  [
    "staffWarned",
    { why: "Too fast", isAboutBot: true },
    "For your bot Mira: This is a warning from the site’s staff. The reason: Too fast",
  ],
  [
    "staffRenamed",
    { ...fromStaff, from: "Old", to: "New" },
    "Staff have changed your name from Old to New. Either one signs you in.",
  ],
  ["staffChangedNickname", { ...fromStaff, from: null, to: "Olga" }, "Staff have given you back the nickname Olga."],
  ["staffChangedNickname", { ...fromStaff, from: "Olga", to: null }, "Staff have removed your nickname Olga."],
  [
    "staffChangedNickname",
    { ...fromStaff, from: "Olga", to: "Ola" },
    "Staff have changed your nickname from Olga to Ola.",
  ],
  ["staffBanned", { ...fromStaff, forMs: null }, "Your account was banned."],
  ["staffBanned", { ...fromStaff, forMs: 90000 }, "Your account was banned for 2 minutes."],
  ["staffBanned", { ...fromStaff, forMs: 3600000 }, "Your account was banned for 1 hour."],
  ["staffBanned", { ...fromStaff, forMs: 84600000 }, "Your account was banned for 1 day."],
  ["staffBanned", { ...fromStaff, forMs: 259200000 }, "Your account was banned for 3 days."],
  ["staffUnbanned", fromStaff, "Staff have lifted your ban."],
  ["staffBanEnded", fromStaff, "Your ban has run out."],
  ["staffUnlisted", fromStaff, "Staff have taken you off the ladders. You can still play."],
  ["staffRelisted", fromStaff, "Staff have put you back on the ladders."],
  ["staffResetPassword", fromStaff, "Whoever runs this site has reset your password, and your recovery code with it."],
  ["staffMadeLink", fromStaff, "Staff have made a link that sets a new password for your account. It works once."],
  ["staffCancelledLink", fromStaff, "Staff have cancelled the link that would have set you a new password."],
  ["staffGaveRole", { ...fromStaff, role: "member" }, "You are now an ordinary member again."],
  ["staffGaveRole", { ...fromStaff, role: "moderator" }, "You are now a moderator."],
  ["staffGaveRole", { ...fromStaff, role: "admin" }, "You are now an admin."],
  [
    "staffRenamedTournament",
    { ...fromStaff, from: "Cup", to: "Mug" },
    "Staff have renamed your tournament Cup to Mug.",
  ],
  ["staffRemovedTournament", { ...fromStaff, tournament: "Cup" }, "Staff have removed your tournament Cup."],
  ["staffRestoredTournament", { ...fromStaff, tournament: "Cup" }, "Staff have brought back your tournament Cup."],
  ["staffRemovedEntrant", { ...fromStaff, tournament: "Cup" }, "Staff have removed you from the tournament Cup."],
  [
    "staffReadmittedEntrant",
    { ...fromStaff, tournament: "Cup" },
    "Staff have brought you back into the tournament Cup.",
  ],
  ["reportClosed", {}, "Staff have looked at your report about Mira. Thank you."],
  ["fleetTaken", {}, "Mira has taken on your fleet. Your hunt is ready."],
  ["fleetOffered", {}, "Mira has a fleet waiting for you."],
  ["rematchOffered", {}, "Mira wants a rematch, and has a fleet waiting for you."],
  ["fleetDeclined", {}, "Mira has declined your fleet."],
  ["timeIsShort", {}, "Time is running short for your hunt against Mira."],
  ["anytimeCalledOff", {}, "Your match with Mira was called off. No rating has changed."],
  ["anytimeResult", { won: true, ratingChange: 12 }, "You beat Mira (+12)."],
  ["anytimeResult", { won: false, ratingChange: -9 }, "You lost to Mira (-9)."],
  ["anytimeResult", { won: true, ratingChange: 0 }, "You beat Mira (+0)."],
  ["anytimeResult", { won: true, ratingChange: null }, "You beat Mira."],
  ["anytimeResult", { won: false, ratingChange: null }, "You lost to Mira."],
  ["tournamentMatch", { tournament: "Cup" }, "Your match against Mira in Cup is ready."],
  [
    "pairingDecided",
    { tournament: "Cup", won: true, isCalledOff: false },
    "The organiser of Cup has given you a win against Mira.",
  ],
  [
    "pairingDecided",
    { tournament: "Cup", won: false, isCalledOff: true },
    "The organiser of Cup has given you a loss against Mira, so your match was called off.",
  ],
  ["pairingDecided", { tournament: "Cup", won: false }, "The organiser of Cup has given you a loss against Mira."],
])("a stored %s with %j reads as it did", (kind, params, sentence) => {
  expect(inEnglish(noticeText(kind, params, "Mira"))).toBe(sentence);
});
