import { expect, test } from "vitest";
import { newStaff, told } from "@/server/testing/staff";
import { newWorld, reasonOf } from "@/server/testing/world";

const about = ({ username }, rest) => ({ username, kind: "other", ...rest });

test("open reports come by player, the longest waiting first, and none is lost between pages", async () => {
  const world = await newWorld();
  const { admin } = (await newStaff(world, "Prefect", "moderator")).api;
  const targets = [await world.newPlayer(), await world.newPlayer(), await world.newPlayer()];
  for (let authors = 0; authors < 2; authors += 1) {
    const { api } = await world.newPlayer();
    for (let made = 0; made < 9; made += 1) await api.report.create(about(targets[made % 3]));
  }
  const first = await admin.reports();
  const second = await admin.reports({ cursor: first.nextCursor });
  expect([...first.rows, ...second.rows].map(({ username }) => username)).toEqual(
    targets.flatMap(({ username }) => Array(6).fill(username)),
  );
  expect([second.nextCursor, await admin.openReportCount()]).toEqual([null, 18]);
});

test("the eleventh open report is too many, and closing one tells its author and can be undone", async () => {
  const world = await newWorld();
  const { admin } = (await newStaff(world, "Prefect", "moderator")).api;
  const [author, target] = [await world.newPlayer(), await world.newPlayer()];
  const outcomes = await Promise.all(
    Array.from({ length: 12 }, () => reasonOf(author.api.report.create(about(target)))),
  );
  expect(outcomes.sort()).toEqual([...Array(10).fill("accepted"), "too_many", "too_many"]);

  const ids = (await admin.reports()).rows.slice(0, 2).map(({ id }) => id);
  await admin.closeReports({ username: target.username, ids, why: "Nothing in it" });
  expect([await told(author), await told(target)]).toEqual([
    [`Staff have looked at your report about ${target.username}. Thank you.`],
    [],
  ]);
  expect((await admin.reports({ closed: true })).rows.map(({ id }) => id)).toEqual(ids.toReversed());
  expect(await reasonOf(author.api.report.create(about(target)))).toBe("accepted");
  await admin.undo({ id: (await admin.log()).rows[0].id, why: "There was" });
  expect(await admin.openReportCount()).toBe(11);
});

test("a report finds its player in a match or a tournament, and must fit the one that it names", async () => {
  const world = await newWorld();
  const { admin } = (await newStaff(world, "Head", "admin")).api;
  const [author, rival, organiser] = [await world.newPlayer(), await world.newPlayer(), await world.newPlayer()];
  const { id: matchId } = await world.beat(rival, author);
  const { id: tournamentId } = await organiser.api.tournament.create({
    name: "Cup",
    format: "swiss",
    rules: "classic",
    ranked: false,
  });
  for (const wrong of [about(author), about(organiser, { matchId }), about(rival, { tournamentId }), { kind: "name" }])
    expect(await reasonOf(author.api.report.create(wrong))).toBe("bad_input");

  await author.api.report.create({ kind: "cheating", matchId });
  await author.api.report.create({ kind: "name", tournamentId });
  expect((await admin.reports()).rows).toMatchObject([
    { username: rival.username, by: author.username, match: { id: matchId } },
    { username: organiser.username, tournament: { name: "Cup" } },
  ]);
});

test("reports about staff are for admins alone", async () => {
  const world = await newWorld();
  const [head, prefect] = [await newStaff(world, "Head", "admin"), await newStaff(world, "Prefect", "moderator")];
  await (await world.newPlayer()).api.report.create(about(prefect));
  const seenBy = async ({ api }) => [
    (await api.admin.reports()).rows.length,
    (await api.admin.player({ username: "Prefect" })).reports.length,
  ];
  expect([await seenBy(head), await seenBy(prefect)]).toEqual([
    [1, 1],
    [0, 0],
  ]);
});
