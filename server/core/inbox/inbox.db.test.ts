import { expect, test } from "vitest";
import { north } from "@/engine/testing/fixtures";
import { adoptGuest } from "@/server/features/accounts/adopt-guest";
import { inTransaction } from "@/server/runtime/transaction";
import { newWorld } from "@/server/testing/world";
import { notify } from "./notify";

test("an unread notice from staff stays in the inbox, however many newer ones come", async () => {
  const world = await newWorld();
  const [player, rival] = [await world.newPlayer(), await world.newPlayer()];
  const tell = (told) => inTransaction(world.runtime, (tx) => notify(world.runtime, tx, told));
  await tell([{ userId: player.id, kind: "staffWarned", params: { why: null, isAboutBot: false }, path: "/about" }]);
  await world.pass(1000);
  const offer = { userId: player.id, aboutId: rival.id, kind: "fleetOffered", params: {} };
  await tell(Array.from({ length: 60 }, (_, index) => ({ ...offer, path: `/fleet/${index}` })));

  const shown = await player.api.inbox.list();
  expect([shown.length, shown.at(-1).kind]).toEqual([50, "staffWarned"]);
  await player.api.inbox.markRead({ ids: [shown.at(-1).id] });
  expect((await player.api.inbox.list()).map(({ kind }) => kind)).toEqual(Array(50).fill("fleetOffered"));
});

test("whoever took their own link as a guest, and signs in, is not told that they played themselves", async () => {
  const world = await newWorld();
  const [member, guest] = [await world.newPlayer(), await world.newGuest()];
  const { id } = await member.api.anytime.leave({ rules: "classic", fleet: north, for: "link" });
  const { matchId } = await guest.api.anytime.take({ id, fleet: north });
  for (const { api } of [member, guest]) await api.match.hunt({ id: matchId, cell: "A1", index: 0 });
  await guest.api.match.resign({ id: matchId });
  await adoptGuest(world.runtime, { guestId: guest.id, memberId: member.id });
  expect((await member.api.inbox.list()).map(({ text }) => text)).toEqual(["You beat Guest."]);
});
