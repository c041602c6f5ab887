import { instantText } from "@/db/schema/columns";
import { ban, unban } from "./bans";
import { changeSettings } from "./change-settings";
import type { OwnChange } from "./changes";
import type { ActionKind, FromTo, LogDetails } from "./hooks";
import { staffActionKinds } from "./hooks";
import { settingsIn } from "./logged-settings";
import { setNicknameIn } from "./nicknames";
import { onUser } from "./on-user";
import { giveRole, rename, setOffLadders } from "./player-actions";
import { cancelRecoveryLink } from "./recover-account";
import { moderationRefusals } from "./refusals";
import { setReportsClosed } from "./reports";

function fromAndTo({ from, to }: FromTo<string | null>): LogDetails {
  return { from, to };
}

const onReports: ActionKind<OwnChange & { action: "close-reports" | "reopen-reports" }> = {
  ...onUser("reports", (runtime, request, userId, { action, ids }) =>
    setReportsClosed(runtime, request, userId, ids, action === "reopen-reports"),
  ),
  subject: ({ ids }) => `reports ${ids[0]}`,
};

export const ownActionKinds = staffActionKinds<OwnChange>({
  // These four have no undo: a warning has been read, an old link or password is gone, and a ban ran out by itself.
  warn: onUser("warning"),
  "cancel-link": onUser("link"),
  "reset-password": onUser("password"),
  "ban-ended": onUser("ban"),

  rename: {
    ...onUser("name", (runtime, request, userId, { from }) => rename(runtime, request, userId, from)),
    details: fromAndTo,
  },
  nickname: {
    ...onUser("nickname", (runtime, request, userId, change) =>
      setNicknameIn(runtime, request, userId, { ...change, from: change.to, to: change.from }),
    ),
    details: fromAndTo,
  },
  role: {
    ...onUser("role", (runtime, request, userId, { from }) => giveRole(runtime, request, userId, from)),
    details: fromAndTo,
    isForAdmins: true,
  },
  ban: {
    ...onUser("ban", (runtime, request, userId, { earlier }) =>
      earlier ? ban(runtime, request, userId, earlier.until) : unban(runtime, request, userId),
    ),
    details: ({ until }) => ({ until: until === null ? null : instantText(until) }),
  },
  unban: onUser("ban", (runtime, request, userId, { until }) => {
    if (until !== null && until <= runtime.now()) throw moderationRefusals.banWouldBeOver();
    return ban(runtime, request, userId, until);
  }),
  unlist: onUser("ladders", (runtime, request, userId) => setOffLadders(runtime, request, userId, false)),
  relist: onUser("ladders", (runtime, request, userId) => setOffLadders(runtime, request, userId, true)),
  "recovery-link": onUser("link", cancelRecoveryLink),
  "close-reports": onReports,
  "reopen-reports": onReports,
  settings: {
    subject: () => "settings site",
    details: settingsIn,
    undo: (runtime, request, { from }) => changeSettings(runtime, request, from),
    isForAdmins: true,
  },
});
