import { callTRPCProcedure, getTRPCErrorFromUnknown, getTRPCErrorShape, TRPCError } from "@trpc/server";
import { parseTRPCMessage, type TRPCClientOutgoingMessage, type TRPCResponseMessage } from "@trpc/server/rpc";
import type { Context } from "@/server/core/procedures/trpc";
import { dataMessageText } from "./message-text";
import { sizes } from "./procedures";
import { appRouter } from "./root-router";

type Call = Exclude<TRPCClientOutgoingMessage, { method: "subscription.stop" }>;

export type Peer = {
  send(text: string): void;
  onFailure(failure: { error: TRPCError; path: string | undefined }): void;
  close(): void;
};

export type Calls = { receive(text: string): void; stopAll(): void };

const config = appRouter._def._config;

/**
 * Answers one socket in tRPC's protocol. tRPC's own adapter holds some 25 promises for each waiting subscription, and
 * renews them with each message. With thousands of sockets, collecting those holds up the shots for half a second.
 */
export function answerCalls(peer: Peer, opening: Promise<Context>): Calls {
  const subscriptions = new Map<Call["id"], AbortController>();
  let opened: Context | undefined;

  function send(message: TRPCResponseMessage): void {
    peer.send(JSON.stringify(message));
  }

  function refuse(cause: unknown, call?: Call): void {
    const error = getTRPCErrorFromUnknown(cause);
    const path = call?.params.path;
    peer.onFailure({ error, path });
    const about = { path, type: call?.method ?? "unknown", input: undefined, ctx: opened } as const;
    send({ id: call?.id ?? null, jsonrpc: call?.jsonrpc, error: getTRPCErrorShape({ config, error, ...about }) });
  }

  async function run({ method: type, params: { path, input } }: Call, signal?: AbortSignal): Promise<unknown> {
    const ctx = await opening;
    opened = ctx;
    const getRawInput = async (): Promise<unknown> => input;
    return callTRPCProcedure({ router: appRouter, ctx, type, path, getRawInput, signal, batchIndex: 0 });
  }

  /** Every subscription is a generator that ends once its signal has aborted. */
  async function stream(call: Call): Promise<void> {
    const { id, jsonrpc } = call;
    if (subscriptions.has(id)) throw badRequest(`A subscription with the id ${id} is open already.`);
    const stopper = new AbortController();
    subscriptions.set(id, stopper);
    try {
      const messages = (await run(call, stopper.signal)) as AsyncIterable<unknown>;
      send({ id, jsonrpc, result: { type: "started" } });
      for await (const data of messages) {
        if (stopper.signal.aborted) break;
        peer.send(dataMessageText(call, data));
      }
      send({ id, jsonrpc, result: { type: "stopped" } });
    } finally {
      subscriptions.delete(id);
      stopper.abort();
    }
  }

  async function take(call: Call): Promise<void> {
    try {
      if (call.id === null) throw badRequest("A call needs an id.");
      if (call.method === "subscription") await stream(call);
      else send({ id: call.id, jsonrpc: call.jsonrpc, result: { type: "data", data: await run(call) } });
    } catch (error) {
      refuse(error, call);
    }
  }

  opening.catch((error) => {
    refuse(error);
    // The calls that are waiting get their own refusals first.
    setImmediate(peer.close);
  });

  return {
    receive(text) {
      try {
        const batch = parseBatch(text);
        const tooMany =
          batch.length > sizes.batchCalls && badRequest(`A batch holds at most ${sizes.batchCalls} calls.`);
        for (const message of batch) {
          if (message.method === "subscription.stop") subscriptions.get(message.id)?.abort();
          else if (tooMany) refuse(tooMany, message);
          else void take(message);
        }
      } catch (cause) {
        refuse(new TRPCError({ code: "PARSE_ERROR", cause }));
      }
    },
    stopAll() {
      for (const stopper of subscriptions.values()) stopper.abort();
    },
  };
}

function parseBatch(text: string): TRPCClientOutgoingMessage[] {
  const sent: unknown = JSON.parse(text);
  return (Array.isArray(sent) ? sent : [sent]).map((message) => parseTRPCMessage(message, config.transformer));
}

function badRequest(message: string): TRPCError {
  return new TRPCError({ code: "BAD_REQUEST", message });
}
