import type { ReleasedInterface } from "./interface";

export type Api = <Answer = unknown>(cookie: string, path: string, input?: unknown) => Promise<Answer>;

/** Calls a running release's procedures over HTTP. */
export function apiAt(origin: string, procedures: ReleasedInterface["procedures"]): Api {
  return async (cookie, path, input) => {
    const url = `${origin}/api/trpc/${path}`;
    const body = JSON.stringify(input ?? {});
    const response = await (procedures[path]?.type === "query"
      ? fetch(`${url}?${new URLSearchParams({ input: body })}`, { headers: { cookie } })
      : fetch(url, { method: "POST", body, headers: { cookie, "content-type": "application/json" } }));
    const { result, error } = await response.json();
    if (error) throw new Error(`${path} was refused: ${error.message}`);
    return result.data;
  };
}

/** A query to ask again of every later release. The cookie is empty for a visitor. */
export type Question = { cookie: string; path: string; input?: unknown };

export function asks(cookie: string, path: string, input?: unknown): Question {
  return { cookie, path, input };
}
