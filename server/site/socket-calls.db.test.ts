import { EventEmitter, on } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { toTrpcError } from "@/server/core/procedures/trpc";
import { caps } from "@/server/runtime/limits";
import { trafficRefusals } from "@/server/runtime/refusals";
import { newWorld } from "@/server/testing/world";
import { answerCalls } from "./socket-calls";

const call = (id, method, path, input) => ({ id, method, params: { path, input } });
const refusal = (id, reason) => ({ id, error: { data: { reason } } });

function connect({ runtime }, opening) {
  const wire = new EventEmitter();
  const messages = on(wire, "message");
  const peer = { send: (text) => wire.emit("message", JSON.parse(text)), close: () => wire.emit("message", "closed") };
  const onFailure = vi.fn();
  const context = { runtime, address: "192.0.2.1", via: { socketId: "only" }, viewer: async () => null };
  const calls = answerCalls({ ...peer, onFailure }, opening ?? Promise.resolve(context));
  onTestFinished(calls.stopAll);
  const next = async () => (await messages.next()).value[0];
  const ask = (message) => {
    calls.receive(JSON.stringify(message));
    return next();
  };
  return { ...calls, next, ask, onFailure };
}

test("each call of a batch gets its own answer or refusal", async () => {
  const socket = connect(await newWorld());
  const batch = [{ ...call("a", "query", "account.me"), jsonrpc: "2.0" }, call(2, "query", "no.such")];
  const answers = [await socket.ask(batch), await socket.next()];
  expect(answers).toContainEqual({ id: "a", jsonrpc: "2.0", result: { type: "data", data: null } });
  expect(answers.find(({ id }) => id === 2)).toMatchObject(refusal(2, "not_found"));
  expect(await socket.ask(call(3, "mutation", "lobby.leave"))).toMatchObject(refusal(3, "signed_out"));
  expect(await socket.ask(call(4, "query", "lobby.leave"))).toMatchObject({ id: 4, error: {} });
});

test.each(["", "{", "7", "[null]", '{"id":1}', JSON.stringify(call(null, "query", "account.me"))])(
  "the frame %j is refused, and the socket goes on",
  async (text) => {
    const socket = connect(await newWorld());
    socket.receive(text);
    expect(await socket.next()).toMatchObject(refusal(null, "bad_input"));
    expect(await socket.ask(call(1, "query", "account.me"))).toMatchObject({ id: 1, result: { data: null } });
  },
);

test("a subscription keeps its id until it is stopped, and then gives back the id and its place", async () => {
  const world = await newWorld();
  const { id } = await world.newBattle();
  const socket = connect(world);
  const watch = call(1, "subscription", "match.watch", { id });
  for (let round = 0; round <= caps.subscriptions; round += 1) {
    expect(await socket.ask(watch)).toMatchObject({ id: 1, result: { type: "started" } });
    expect(await socket.next()).toMatchObject({ id: 1, result: { type: "data", data: { type: "view" } } });
    expect(await socket.ask(watch)).toMatchObject(refusal(1, "bad_input"));
    expect(await socket.ask({ id: 1, method: "subscription.stop" })).toMatchObject({ result: { type: "stopped" } });
  }
  const unknown = call(1, "subscription", "match.watch", { id: "nosuchmatch" });
  expect(await socket.ask(unknown)).toMatchObject({ error: { data: { code: "NOT_FOUND", reason: "not_found" } } });
});

test("a socket that closes while its session is being checked is sent no data", async () => {
  const world = await newWorld();
  const { id } = await world.newBattle();
  const socket = connect(world);
  socket.receive(JSON.stringify(call(1, "subscription", "match.watch", { id })));
  socket.stopAll();
  expect([(await socket.next()).result.type, (await socket.next()).result.type]).toEqual(["started", "stopped"]);
});

test("a socket that may not open is told why, for itself and for each call, and is closed", async () => {
  const socket = connect(
    await newWorld(),
    Promise.reject(toTrpcError(trafficRefusals.callsTooOften({ wait: "1 second" }))),
  );
  expect(await socket.ask(call(1, "query", "account.me"))).toMatchObject(refusal(null, "rate_limited"));
  expect([await socket.next(), await socket.next()]).toMatchObject([refusal(1, "rate_limited"), "closed"]);
});

test("a fault is reported, and the client learns nothing of it", async () => {
  const { runtime } = await newWorld();
  const viewer = () => Promise.reject(new Error("a secret"));
  const socket = connect({ runtime }, Promise.resolve({ runtime, address: "192.0.2.1", via: "http", viewer }));
  const answer = await socket.ask(call(1, "query", "account.me"));
  expect(answer.error.data.code).toBe("INTERNAL_SERVER_ERROR");
  expect(JSON.stringify(answer)).not.toContain("secret");
  expect(socket.onFailure.mock.calls).toMatchObject([[{ path: "account.me", error: { message: "a secret" } }]]);
});
