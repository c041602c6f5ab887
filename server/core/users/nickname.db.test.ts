import { expect, test } from "vitest";
import { parseRecord } from "@/engine/record/parse-game";
import { newWorld, reasonOf } from "@/server/testing/world";

test("a nickname is a guest's name wherever they are shown, and is marked as a guest's", async () => {
  const world = await newWorld();
  const guest = await world.newGuest();
  await guest.api.account.setNickname({ nickname: "Ольга" });
  const { id } = await world.newComputerBattle(guest);
  const { players } = await world.visitor.match.get({ id });
  expect(players[0]).toMatchObject({ kind: "guest", name: "Ольга (guest)", nickname: "Ольга" });
  const offer = await guest.api.invitation.create({ rules: "classic", ranked: false });
  expect((await world.visitor.invitation.get(offer)).from).toBe("Ольга (guest)");

  await guest.api.account.setNickname({ nickname: null });
  expect((await world.visitor.match.get({ id })).players[0].name).toBe("Guest");
  expect(await reasonOf((await world.newPlayer()).api.account.setNickname({ nickname: "Ольга" }))).toBe("forbidden");
});

test("a nickname has 1 to 20 characters that can be seen, of any script", async () => {
  const { api } = await (await newWorld()).newGuest();
  const set = (nickname) => api.account.setNickname({ nickname });
  for (const nickname of ["李", "x".repeat(20), "कि".repeat(20), "👩‍🚀".repeat(20), "<b>Al</b>"])
    expect(await set(nickname)).toEqual({ nickname });
  expect(await set(" \u202aZoe\u0308 \n M\u202c ")).toEqual({ nickname: "Zoë M" });
  for (const nickname of ["", " ", "\u200b", "\u3164", "x".repeat(21), "a\0b", "\ud800", `a${"\u0301".repeat(200)}`])
    await expect(set(nickname), JSON.stringify(nickname)).rejects.toThrow("A nickname has 1 to 20 characters.");
});

test("no nickname breaks the record of a match", async () => {
  const world = await newWorld();
  const guest = await world.newGuest();
  const { id } = await world.newComputerBattle(guest);
  await guest.api.match.resign({ id });
  for (const nickname of ['"] [Rules "russian', "”] [By “x", "'] A1 ['", "O’Neil \\", "«Ая»]"]) {
    await guest.api.account.setNickname({ nickname });
    const { value } = parseRecord((await world.visitor.replay.export({ id })).text);
    expect(value, nickname).toMatchObject({
      rules: "classic",
      by: "resignation",
      names: [expect.stringMatching(/ \(guest\)$/), "Captain"],
    });
  }
});
