import { cache } from "react";
import type { MatchView } from "@/server/site/api-types";
import { orNotFound, serverApi } from "../_api/server";

/** Once a request, for the page and its title. */
export const loadMatch = cache(
  async (id: string): Promise<MatchView> => orNotFound((await serverApi()).match.get({ id })),
);
