import { redirect } from "next/navigation";

/** Live matches are on top of the replays, and older links to them still arrive here. */
export function GET(request: Request): never {
  redirect(new URL(request.url).searchParams.has("bots") ? "/replays?against=bots" : "/replays");
}
