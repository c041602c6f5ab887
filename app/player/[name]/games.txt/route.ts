import type { RouteProps } from "@/app/_api/address";
import { orNotFound, serverApi } from "@/app/_api/server";

/** A page at a time, and only as fast as it is read. */
export async function GET(
  _request: Request,
  { params }: Pick<RouteProps<{ name: string }>, "params">,
): Promise<Response> {
  const api = await serverApi();
  const { username } = await orNotFound(api.player.get({ username: (await params).name }));
  let cursor: string | null = null;
  const records = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const page = await api.replay.exportAll({ player: username, cursor });
      stream.enqueue(new TextEncoder().encode(page.text));
      cursor = page.nextCursor;
      if (!cursor) stream.close();
    },
  });
  return new Response(records, {
    headers: {
      "content-type": "text/plain; charset=utf-8",
      "content-disposition": `attachment; filename="flotilla-${username}.txt"`,
    },
  });
}
