import { once } from "node:events";
import { WebSocket } from "ws";
import type { Inputs, Outputs, Reason } from "@/server/site/api-types";

type Area = keyof Inputs;

/** One socket, spoken by hand: tRPC's client would hide a cut by reconnecting, and costs more than the server. */
export type Link = {
  call<Name extends Area, Verb extends keyof Inputs[Name] & keyof Outputs[Name] & string>(
    area: Name,
    verb: Verb,
    input: Inputs[Name][Verb],
  ): Promise<Outputs[Name][Verb]>;
  /** Passes on each message until `onMessage` returns true. */
  watch<Message>(area: Area, input: unknown, onMessage: (message: Message) => boolean): Promise<void>;
  /** Subscribes as a page would, and reads nothing: a real page's reading costs its own device, and not this process. */
  watchUnread(area: Area, input: unknown): void;
  cut(): void;
};

/** `reason` is missing when the server failed or the socket closed. */
export class Failure extends Error {
  readonly reason: Reason | undefined;

  constructor(message: string, reason?: Reason) {
    super(message);
    this.reason = reason;
  }
}

type Reply = {
  id: number;
  result?: { type: string; data: unknown };
  error?: { message: string; data: { reason?: Reason } };
};
type Waiter = { onData(data: unknown): void; fail(failure: unknown): void };

const queries = new Set(["status", "get", "review", "list"]);

const unread = Buffer.from('{"id":"unread"');

let clients = 0;

/** Each client claims an address of its own, so that a server behind a "proxy" can keep its rate limits on. */
export function nextAddress(): Record<string, string> {
  clients += 1;
  return { "x-forwarded-for": `10.${(clients >> 16) & 255}.${(clients >> 8) & 255}.${clients & 255}` };
}

export async function openLink(origin: string, cookie = ""): Promise<Link> {
  const socket = new WebSocket(`${origin.replace("http", "ws")}/api/trpc`, {
    headers: { cookie, ...nextAddress() },
    handshakeTimeout: 30_000,
  });
  const waiters = new Map<number, Waiter>();
  let lastId = 0;

  socket.on("error", () => socket.terminate());
  socket.on("close", () => {
    for (const { fail } of waiters.values()) fail(new Failure("The socket closed."));
  });
  socket.on("message", (bytes) => {
    if (Buffer.isBuffer(bytes) && bytes.subarray(0, unread.length).equals(unread)) return;
    const text = String(bytes);
    if (text === "PING") return socket.send("PONG");
    const { id, result, error }: Reply = JSON.parse(text);
    if (error) waiters.get(id)?.fail(new Failure(error.message, error.data.reason));
    else if (result?.type === "data") waiters.get(id)?.onData(result.data);
  });
  await once(socket, "open").catch((error: Error) => {
    throw new Failure(error.message);
  });

  function request<Data>(method: string, path: string, input: unknown, isLast: (data: Data) => boolean): Promise<Data> {
    const id = ++lastId;
    return new Promise<Data>((resolve, fail) => {
      if (socket.readyState !== socket.OPEN) return fail(new Failure("The socket is closed."));
      waiters.set(id, { fail, onData: (data) => isLast(data as Data) && resolve(data as Data) });
      socket.send(JSON.stringify({ id, method, params: { path, input } }));
    }).finally(() => {
      waiters.delete(id);
      if (method === "subscription" && socket.readyState === socket.OPEN)
        socket.send(JSON.stringify({ id, method: "subscription.stop" }));
    });
  }

  return {
    call: (area, verb, input) =>
      request(queries.has(verb) ? "query" : "mutation", `${area}.${verb}`, input, () => true),
    watch: async (area, input, onMessage) => void (await request("subscription", `${area}.watch`, input, onMessage)),
    watchUnread: (area, input) =>
      socket.send(JSON.stringify({ id: "unread", method: "subscription", params: { path: `${area}.watch`, input } })),
    cut: () => socket.terminate(),
  };
}
