import { staffProcedure } from "@/server/features/moderation/procedures";
import type { Feature } from "@/server/runtime/feature";
import { solverFlags } from "./flags";

export const fairPlay = {
  procedures: { admin: { solverFlags: staffProcedure.query(({ ctx }) => solverFlags(ctx.runtime)) } },
} satisfies Feature;
