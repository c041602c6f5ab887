import type { TRPCResponseMessage } from "@trpc/server/rpc";

/** A shot, or a change of standings, is one object that goes to every watcher. It is turned into text for the first. */
const texts = new WeakMap<object, string>();

/** What a subscription sends, as JSON. A subscription never changes a message that it has sent. */
export function dataMessageText({ id, jsonrpc }: Pick<TRPCResponseMessage, "id" | "jsonrpc">, data: unknown): string {
  if (typeof data !== "object" || data === null) return JSON.stringify({ id, jsonrpc, result: { type: "data", data } });
  const text = texts.get(data) ?? JSON.stringify(data);
  texts.set(data, text);
  return `${JSON.stringify({ id, jsonrpc }).slice(0, -1)},"result":{"type":"data","data":${text}}}`;
}
