import { adminIds } from "@/server/core/users/staff";
import type { Feature } from "@/server/runtime/feature";
import { ownActionKinds } from "./action-kinds";
import { endBanJob } from "./bans";
import { endNoticeJob } from "./change-settings";
import { adminProcedures, reportProcedures } from "./router";
import { moderationData } from "./user-data";

export const moderation = {
  procedures: { admin: adminProcedures, report: reportProcedures },
  hooks: [moderationData, ownActionKinds],
  jobs: [endBanJob, endNoticeJob],
  async start({ db, config, log }) {
    if (config.isDemo || (await adminIds(db)).length > 0) return;
    log.info(
      "This site has no admin yet. Sign up, and then run `flotilla user role YOUR_NAME admin` (in a clone, `npm run flotilla -- user role YOUR_NAME admin`), with the same --data if you gave one",
    );
  },
} satisfies Feature;
