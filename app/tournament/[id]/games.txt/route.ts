import type { RouteProps } from "@/app/_api/address";
import { allPages, download } from "@/app/_api/downloads";
import { orNotFound, serverApi } from "@/app/_api/server";

export async function GET(
  _request: Request,
  { params }: Pick<RouteProps<{ id: string }>, "params">,
): Promise<Response> {
  const api = await serverApi();
  const { id } = await orNotFound(api.tournament.get(await params));
  return download(
    `flotilla-tournament-${id}.txt`,
    "text/plain",
    allPages((cursor) => api.tournament.exportGames({ id, cursor })),
  );
}
