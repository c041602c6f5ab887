import { allRecords, download } from "@/app/_api/downloads";
import { serverApi } from "@/app/_api/server";
import { getWords } from "@/words/react/server";
import type { Words } from "@/words/words";

/** A program goes by the status. A browser follows the `refresh` header to the sign-in page. */
function signInFirst(t: Words): Response {
  return new Response(t("accounts.signInFirst"), {
    status: 401,
    headers: { refresh: "0; url=/signin?next=/settings" },
  });
}

export async function GET(): Promise<Response> {
  const t = await getWords();
  const api = await serverApi();
  const username = (await api.account.me())?.username;
  if (!username) return signInFirst(t);

  async function* parts(player: string): AsyncGenerator<string> {
    yield `{"account":${JSON.stringify(await api.account.export(), null, 2)},\n"records":"`;
    for await (const text of allRecords(api, player)) yield JSON.stringify(text).slice(1, -1);
    yield '"}\n';
  }
  return download(`flotilla-${username}.json`, "application/json", parts(username));
}
