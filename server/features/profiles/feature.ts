import type { Feature } from "@/server/runtime/feature";
import { playerProcedures } from "./router";

export const profiles = { procedures: { player: playerProcedures } } satisfies Feature;
