// socket-calls.ts stands in for tRPC's WebSocket adapter, and reads tRPC's private `_def._config` to do so. This test
// fails when a new tRPC makes the two answer differently.

import { on, once } from "node:events";
import { applyWSSHandler } from "@trpc/server/adapters/ws";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { newWorld } from "@/server/testing/world";
import { appRouter } from "./root-router";
import { answerCalls } from "./socket-calls";

async function connectTo(serve) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  serve(server);
  await once(server, "listening");
  const socket = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    socket.terminate();
    server.close();
  });
  const messages = on(socket, "message");
  await once(socket, "open");
  return {
    send: (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message)),
    async receive(count) {
      const received = [];
      while (received.length < count) received.push(JSON.parse((await messages.next()).value[0]));
      return received.sort((one, other) => String(one.id).localeCompare(String(other.id)));
    },
  };
}

test("the same messages get the same answers as from tRPC's own adapter", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  const context = {
    runtime: world.runtime,
    address: "192.0.2.1",
    via: { socketId: "only" },
    viewer: async () => players[1],
  };
  const theirs = await connectTo((wss) => applyWSSHandler({ wss, router: appRouter, createContext: () => context }));
  const ours = await connectTo((server) =>
    server.on("connection", (socket) => {
      const peer = { send: (text) => socket.send(text), onFailure() {}, close() {} };
      const calls = answerCalls(peer, Promise.resolve(context));
      socket.on("message", (bytes) => calls.receive(String(bytes))).on("close", calls.stopAll);
    }),
  );
  async function expectSame(count, message) {
    if (message) for (const socket of [ours, theirs]) socket.send(message);
    expect(await ours.receive(count), JSON.stringify(message)).toEqual(await theirs.receive(count));
  }
  const call = (callId, method, path, input) => ({ id: callId, method, params: { path, input } });

  await expectSame(1, call(1, "query", "match.get", { id }));
  await expectSame(1, { ...call("named", "mutation", "lobby.leave"), jsonrpc: "2.0" });
  await expectSame(2, [call(2, "query", "lobby.status"), call(3, "query", "no.such")]);
  await expectSame(1, call(4, "mutation", "match.fire", { id, cell: "A1", index: 0 }));
  await expectSame(1, call(5, "mutation", "match.fire", { id, cell: 7 }));
  await expectSame(1, call(6, "query", "lobby.leave"));
  await expectSame(1, call(7, "subscription", "match.watch", { id: "unknown" }));
  for (const broken of ["{", "7", '{"id":1}']) await expectSame(1, broken);

  await expectSame(2, call(8, "subscription", "match.watch", { id }));
  await players[0].api.match.fire({ id, cell: "A1", index: 0 });
  await expectSame(1);
  await expectSame(1, { id: 8, method: "subscription.stop" });
});
