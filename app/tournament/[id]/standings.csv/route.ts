import type { RouteProps } from "@/app/_api/address";
import { allPages, download } from "@/app/_api/downloads";
import { orNotFound, serverApi } from "@/app/_api/server";

export async function GET(
  _request: Request,
  { params }: Pick<RouteProps<{ id: string }>, "params">,
): Promise<Response> {
  const { id } = await params;
  const { text } = await orNotFound((await serverApi()).tournament.exportStandings({ id }));
  return download(
    `flotilla-standings-${id}.csv`,
    "text/csv",
    allPages(async () => ({ text, nextCursor: null })),
  );
}
