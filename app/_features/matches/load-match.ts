import { cache } from "react";
import { orNotFound, serverApi } from "@/app/_api/server";
import type { MatchView } from "@/server/site/api-types";

/** Once a request, for the page and its title. */
export const loadMatch = cache(
  async (id: string): Promise<MatchView> => orNotFound((await serverApi()).match.get({ id })),
);
