import type { Feature } from "@/server/runtime/feature";
import { chatProcedures } from "./router";

export const chat = { procedures: { match: chatProcedures } } satisfies Feature;
