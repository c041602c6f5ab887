import { expect, test } from "vitest";
import { newWorld } from "@/server/testing/world";
import { comeOnline, countOnline, recountPresence } from "./presence";

test("a user is offline soon after their last tab has closed, on whichever process it was", async () => {
  const world = await newWorld();
  const { id } = await world.newPlayer();
  const [closeOne, closeOther] = [
    await comeOnline(world.runtime, id),
    await comeOnline(await world.newProcess({ sharesBus: true }), id),
  ];
  closeOne();
  await world.pass(2000);
  expect(await countOnline(world.runtime)).toBe(1);
  closeOther();
  await world.pass(2000);
  expect(await countOnline(world.runtime)).toBe(0);
});

test("a start takes the users of a dead process offline, and leaves those of a living one", async () => {
  const world = await newWorld();
  await recountPresence(world.runtime);
  for (const process of [world.runtime, await world.newProcess({ isDeaf: true })])
    await comeOnline(process, (await world.newPlayer()).id);
  await recountPresence(await world.newProcess({ sharesBus: true }));
  await world.pass(0);
  expect(await countOnline(world.runtime)).toBe(1);
});
