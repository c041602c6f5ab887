import type { Role } from "@/db/schema/users";
import type { About } from "@/server/core/inbox/kinds";
import { defineNotices } from "@/server/core/inbox/kinds";
import { defineMessages } from "@/server/words/library";
import { timeSpan } from "@/words/durations";
import type { Wording } from "@/words/message";

const say = defineMessages("notice.moderation", {
  aboutBot: "For your bot {name}: {news}",
  reason: "The reason: {why}",
  warned: "This is a warning from the site’s staff.",
  renamed: "Staff have changed your name from {from} to {to}. Either one signs you in.",
  nicknameRestored: "Staff have given you back the nickname {to}.",
  nicknameRemoved: "Staff have removed your nickname {from}.",
  nicknameChanged: "Staff have changed your nickname from {from} to {to}.",
  banned: "Your account was banned.",
  bannedFor: "Your account was banned for {span}.",
  unbanned: "Staff have lifted your ban.",
  banEnded: "Your ban has run out.",
  unlisted: "Staff have taken you off the ladders. You can still play.",
  relisted: "Staff have put you back on the ladders.",
  passwordReset: "Whoever runs this site has reset your password, and your recovery code with it.",
  linkMade: "Staff have made a link that sets a new password for your account. It works once.",
  linkCancelled: "Staff have cancelled the link that would have set you a new password.",
  roleGiven:
    "{role, select, admin {You are now an admin.} moderator {You are now a moderator.} other {You are now an ordinary member again.}}",
  reportClosed: "Staff have looked at your report about {name}. Thank you.",
});

/** `logAndNotify` adds these to every notice from staff. A bot has no inbox, so its owner is told. */
export type StaffParams = { why: string | null; isAboutBot: boolean };

/** Adds the staff's reason to a notice. Its kind must begin with `staff`, which makes pages show it prominently. */
export function fromStaff<Params extends object = object>(
  wording: (params: Params) => Wording,
): (params: Params) => Wording {
  return (params) => {
    const { name, why, isAboutBot } = params as Params & About & StaffParams;
    const news = wording(params);
    return [isAboutBot ? say.aboutBot({ name, news }) : news, why ? say.reason({ why }) : null];
  };
}

export const moderationNotices = defineNotices({
  staffWarned: fromStaff(say.warned),
  staffRenamed: fromStaff(say.renamed),
  staffChangedNickname: fromStaff(({ from, to }: { from: string | null; to: string | null }) => {
    if (from === null) return say.nicknameRestored({ to: to ?? "" });
    return to === null ? say.nicknameRemoved({ from }) : say.nicknameChanged({ from, to });
  }),
  staffBanned: fromStaff(({ forMs }: { forMs: number | null }) =>
    forMs === null ? say.banned() : say.bannedFor({ span: timeSpan(forMs) }),
  ),
  staffUnbanned: fromStaff(say.unbanned),
  staffBanEnded: fromStaff(say.banEnded),
  staffUnlisted: fromStaff(say.unlisted),
  staffRelisted: fromStaff(say.relisted),
  staffResetPassword: fromStaff(say.passwordReset),
  staffMadeLink: fromStaff(say.linkMade),
  staffCancelledLink: fromStaff(say.linkCancelled),
  staffGaveRole: fromStaff(({ role }: { role: Role }) => say.roleGiven({ role })),
  reportClosed: say.reportClosed,
});
