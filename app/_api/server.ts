import { headers } from "next/headers";
import { notFound } from "next/navigation";
import { cache } from "react";
import type { Site, Viewer } from "@/server/site/api-types";
import { type Bridge, bridge } from "@/server/site/bridge";

/** The procedures, called in-process as whoever asked for the page. */
export const serverApi = cache(async (): Promise<ReturnType<Bridge["callerFor"]>> => {
  // The headers come first: asking for them keeps Next from rendering a page at build time, when there is no server.
  const asked = await headers();
  return bridge().callerFor(asked);
});

export const currentViewer = cache(async (): Promise<Viewer | null> => (await serverApi()).account.me());

export const currentSite = cache(async (): Promise<Site> => (await serverApi()).site.get());

/** Null when the input names nothing, or cannot be read. */
export async function orNull<Value>(call: Promise<Value>): Promise<Value | null> {
  try {
    return await call;
  } catch (error) {
    const code = error instanceof Error && "code" in error ? error.code : null;
    if (code === "NOT_FOUND" || code === "BAD_REQUEST") return null;
    throw error;
  }
}

/** What a call gives, or else the sentence with which it is refused. */
export async function valueOrRefusal<Value>(
  call: Promise<Value>,
): Promise<[value: Value, refusal: null] | [value: null, refusal: string]> {
  try {
    return [await call, null];
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code !== "INTERNAL_SERVER_ERROR")
      return [null, bridge().explain(await headers(), error)];
    throw error;
  }
}

/** Null if the call is not refused. */
export async function whyRefused(call: Promise<unknown>): Promise<string | null> {
  return (await valueOrRefusal(call))[1];
}

export async function orNotFound<Value>(call: Promise<Value>): Promise<Value> {
  return (await orNull(call)) ?? notFound();
}

/** The address by which others reach the site, as far as the server can tell. */
export async function siteOrigin(): Promise<string> {
  const asked = `http://${(await headers()).get("host")}`;
  return bridge().publicUrl?.origin ?? (URL.canParse(asked) ? new URL(asked).origin : "http://localhost");
}
