import type { NextRequest } from "next/server";
import NextAuth from "next-auth";
import { bridge } from "@/server/api/bridge";

/**
 * A `NextRequest` names the host that the server listens on, and turns 127.0.0.1 into localhost. next-auth would
 * redirect there, away from the cookie that it has just set. So it gets a plain request for the host that was asked for.
 */
async function asSent(request: NextRequest): Promise<NextRequest> {
  const { pathname, search, host } = request.nextUrl;
  const origin = `http://${request.headers.get("host")}`;
  const url = new URL(pathname + search, URL.canParse(origin) ? origin : `http://${host}`);
  const body = request.method === "POST" ? await request.text() : null;
  return new Request(url, { method: request.method, headers: request.headers, body }) as NextRequest;
}

async function handle(request: NextRequest): Promise<Response> {
  const { authConfig, publicUrl } = bridge();
  return NextAuth(authConfig).handlers.GET(publicUrl ? request : await asSent(request));
}

export const GET = handle;
export const POST = handle;
