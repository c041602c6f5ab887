import { cache } from "react";
import { serverApi } from "@/app/_api/server";

/** Whom the viewer, a member, has blocked. It is read once for a page. */
export const loadBlocked = cache(async (): Promise<string[]> => (await serverApi()).player.blocked());
