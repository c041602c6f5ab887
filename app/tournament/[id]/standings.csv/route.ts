import type { RouteProps } from "@/app/_api/address";
import { orNotFound, serverApi } from "@/app/_api/server";
import { allPages, download } from "@/app/_replay/downloads";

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
