import { afterEach, expect, test, vi } from "vitest";
import { north, south } from "@/engine/testing/fixtures";
import { listenTo, newWorld, playShots, sweep } from "@/server/testing/world";

afterEach(() => vi.useRealTimers());

/** The message that comes after a beat's worth of silence. */
async function afterSilence(next) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const message = next();
  await vi.advanceTimersByTimeAsync(5000);
  return message;
}

test("a watcher gets the view, each shot as a small message, and a view at the end", async () => {
  const world = await newWorld();
  const match = await world.newBattle();
  const next = await listenTo(world.visitor.match.watch({ id: match.id }));
  expect(await next()).toMatchObject({ type: "view", view: { you: null, phase: "battle" } });
  await playShots(match, sweep);
  for (const [index, cell] of sweep.entries())
    expect(await next()).toMatchObject({ type: "shot", index, shot: { cell } });
  expect(await next()).toMatchObject({ type: "view", view: { phase: "finished" } });
});

test("silence brings a beat, and a lost event is mended by the next silence", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  const next = await listenTo(players[1].on(await world.newProcess({ isDeaf: true })).match.watch({ id }));
  const { view } = await next();
  expect(await afterSilence(next)).toMatchObject({ type: "beat", version: view.version });
  await players[0].api.match.fire({ id, cell: "A1", index: 0 });
  await world.pass(5000);
  expect(await afterSilence(next)).toMatchObject({ type: "view", view: { turn: 1, shots: [{ cell: "A1" }] } });
});

test("a beat names the player who has no connection", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  const next = await listenTo(players[1].api.match.watch({ id }));
  await next();
  expect(await afterSilence(next)).toMatchObject({ type: "beat", away: [0] });
});

test("two matches that differ only in unhit ships send the opponent and spectators the same", async () => {
  async function transcript(hidden) {
    const world = await newWorld();
    const match = await world.newBattle(undefined, undefined, [north, hidden]);
    const { id } = match;
    const viewers = [match.players[0].api, world.visitor];
    const watchers = await Promise.all(viewers.map((api) => listenTo(api.match.watch({ id }))));
    const received = await Promise.all(watchers.map((next) => next()));
    for (const [index, cell] of ["A1", "A1", "B1"].entries()) {
      received.push(await match.players[index % 2].api.match.fire({ id, cell, index }));
      for (const next of watchers) received.push(await next());
    }
    for (const api of viewers)
      received.push(await api.match.get({ id }), await api.replay.list(), await api.lobby.overview());
    const { salt } = (await viewers[0].match.get({ id })).players[0];
    return JSON.stringify(received, (key, value) =>
      ["id", "name", "commitment"].includes(key) || value === salt ? null : value,
    );
  }
  expect(await transcript(south.with(0, { ship: "carrier", from: "A7", to: "E7" }))).toBe(await transcript(south));
});
