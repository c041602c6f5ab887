import type { RouteProps } from "@/app/_api/address";
import { allRecords, download } from "@/app/_api/downloads";
import { orNotFound, serverApi } from "@/app/_api/server";

export async function GET(
  _request: Request,
  { params }: Pick<RouteProps<{ name: string }>, "params">,
): Promise<Response> {
  const api = await serverApi();
  const { username } = await orNotFound(api.player.get({ username: (await params).name }));
  return download(`flotilla-${username}.txt`, "text/plain", allRecords(api, username));
}
