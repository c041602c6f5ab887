import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { listTables } from "@/db/backup/tables";
import { rowsOf } from "@/db/rows";
import { seededRandom } from "@/engine/random";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets } from "@/engine/rules/rule-set";
import { bySeat } from "@/engine/rules/seat";
import { moderate } from "@/server/features/moderation/command";
import { stockPuzzles } from "@/server/features/puzzles/testing/stock";
import { accessRules, staffRules } from "@/server/testing/access-rules";
import { newBot } from "@/server/testing/bots";
import { newMember } from "@/server/testing/sign-in";
import { newStaff } from "@/server/testing/staff";
import { classic, newWorld, reasonOf } from "@/server/testing/world";
import { appRouter } from "./root-router";

async function filledWorld() {
  const world = await newWorld();
  const [owner, opponent] = [await newMember(world, "Owner"), await world.newPlayer()];
  const bot = await newBot(world, owner, "Ownbot");
  const finished = await world.beat(owner, opponent);
  const offer = await owner.api.invitation.create({ rules: "classic", ranked: false, to: opponent.username });
  const hidden = bySeat((seat) => randomFleet(presets.classic, seededRandom(9000 + seat)));
  const waiting = await owner.api.anytime.leave({
    rules: "classic",
    fleet: hidden[0],
    for: "player",
    to: opponent.username,
  });
  const cup = { name: "Cup", format: "knockout", rules: "classic", ranked: true };
  const event = await owner.api.tournament.create(cup);
  const league = await owner.api.tournament.create({ ...cup, pace: "anytime" });
  const live = await world.newBattle([owner, opponent], classic, hidden);
  const { text: record } = await world.visitor.replay.export(finished);
  const day = { date: (await world.visitor.daily.get()).date };
  const [puzzle] = await stockPuzzles(world, 6);
  const { players, you } = await owner.api.match.get(live);
  return {
    world,
    owner,
    bot,
    secrets: [players[you].salt, JSON.stringify(players[you].fleet[0])],
    rows: accessRules({ owner, bot, live, finished, offer, record, waiting, event, league, day, puzzle }),
  };
}

/** The answer, or a subscription's first message. */
async function callProcedure(api, path, input) {
  const [area, verb] = path.split(".");
  const answer = await api[area][verb](input);
  if (!answer?.[Symbol.asyncIterator]) return answer;
  for await (const message of answer) return message;
}

async function contents({ db }) {
  const tables = (await listTables(db)).filter((table) => !["liveness", "presence", "rate_limits"].includes(table));
  const dumps = tables.map(
    (table) => sql`select ${table}::text || row_to_json(stored)::text as line from ${sql.identifier(table)} stored`,
  );
  return (await rowsOf(db, sql.join(dumps, sql` union all `))).map(({ line }) => line).sort();
}

const isForStaff = (path) => path.startsWith("admin.");
const paths = Object.keys(appRouter._def.procedures).sort();

async function staffedWorld() {
  const world = await newWorld();
  const [admin, target, guest] = [
    await newStaff(world, "Head", "admin"),
    await world.newPlayer(),
    await world.newGuest(),
  ];
  await guest.api.account.setNickname({ nickname: "Olga" });
  const report = await admin.api.report.create({ username: target.username, kind: "name" });
  const event = await target.api.tournament.create({ name: "Cup", format: "knockout", rules: "classic", ranked: true });
  await target.api.tournament.join(event);
  await admin.api.admin.unlist({ username: target.username, why: "A test" });
  const [line] = (await admin.api.admin.log()).rows;
  return { world, admin, guest, rows: staffRules({ target, guest, report, line, event }) };
}

test("every staff procedure has a row, and refusing someone changes nothing", async () => {
  const { world, admin, guest, rows } = await staffedWorld();
  expect(Object.keys(rows).sort()).toEqual(paths.filter(isForStaff));
  // Their socket still takes them for an admin.
  const { id } = await newStaff(world, "Former", "admin");
  const demoted = world.callerFor({ id, kind: "member", username: "Former", role: "admin" });
  await admin.api.admin.role({ username: "Former", role: "member", why: "Has left" });
  const outsiders = [
    world.visitor,
    guest.api,
    (await world.newPlayer()).api,
    (await newBot(world, admin, "Headbot")).api,
    demoted,
  ];
  const staff = [(await newStaff(world, "Prefect", "moderator")).api, admin.api];

  for (const [path, [input, expected]] of Object.entries(rows)) {
    const outcomes = [];
    const before = await contents(world);
    for (const api of outsiders) outcomes.push(await reasonOf(callProcedure(api, path, input)));
    expect(await contents(world), path).toEqual(before);
    for (const api of staff) outcomes.push(await reasonOf(callProcedure(api, path, input)));
    expect(outcomes, path).toEqual(expected);
  }
});

test("no odd text from staff makes a procedure fail", async () => {
  const { admin, rows } = await staffedWorld();
  for (const [path, [input = {}]] of Object.entries(rows)) {
    for (const field of [...Object.keys(input), "cursor"]) {
      for (const odd of ["a\0b", "a\ud800", "'; --%", "x".repeat(20_000), "99999999999", 1e308, [[]]])
        await expect(reasonOf(callProcedure(admin.api, path, { ...input, [field]: odd })), path).resolves.toBeTypeOf(
          "string",
        );
    }
  }
});

test("every other procedure has a row, and lets in only those that it should", async () => {
  const { world, bot, secrets, rows } = await filledWorld();
  expect(Object.keys(rows).sort()).toEqual(paths.filter((path) => !isForStaff(path)));
  const banned = await newMember(world, "Banned");
  await moderate(world.runtime, { verb: "ban", name: banned.username });
  const callers = [
    world.visitor,
    (await world.newGuest()).api,
    (await newMember(world, "Another")).api,
    bot.api,
    banned.api,
  ];

  for (const [path, [input, [stranger, guest, another, ownBot]]] of Object.entries(rows)) {
    const outcomes = [];
    for (const api of callers) {
      const answer = callProcedure(api, path, input);
      outcomes.push(await reasonOf(answer));
      for (const secret of secrets)
        expect(JSON.stringify(await answer.catch(String)) ?? "", path).not.toContain(secret);
    }
    expect(outcomes, path).toEqual([stranger, guest, another, ownBot, stranger]);
  }
});

// Thousands of calls, and more with each procedure, are too many for one test on a busy machine.
const parts = [1, 2, 3, 4];

test.each(parts)(
  "malformed input is refused or harmless, and never fails or changes anything: part %i",
  async (part) => {
    const { world, owner, rows } = await filledWorld();
    world.runtime.config.limitsApply = false;
    const before = await contents(world);
    const oddities = fc.constantFrom(
      "\0",
      "\ud800",
      "'; --",
      "%",
      "x".repeat(300),
      -1,
      1e308,
      2 ** 53,
      "9999999999999_AAAAAAAAAAAA",
      "-9999999999999_AAAAAAAAAAAA",
      "99999_00000000-0000-0000-0000-000000000000",
      [[]],
      { toString: null },
    );
    // No boolean, and no text short and plain enough to be a new name or password: those would be no mistake.
    const junk = fc.oneof(
      oddities,
      fc.jsonValue({ maxDepth: 2 }).filter((value) => typeof value === "object"),
      fc.string({ unit: "binary", minLength: 129, maxLength: 140 }),
    );

    const withInput = Object.entries(rows).filter(([, [usual]]) => usual);
    for (const [path, [input]] of withInput.filter((_, index) => index % parts.length === part - 1)) {
      const isQuery = appRouter._def.procedures[path]._def.type !== "mutation";
      const fields = [...Object.keys(input), ...(isQuery ? ["cursor", "search", "limit", "order"] : [])];
      const malformed = fc.oneof(
        junk,
        fc.tuple(fc.constantFrom(...fields), junk).map(([field, value]) => ({ ...input, [field]: value })),
      );
      const property = fc.asyncProperty(malformed, async (sent) => {
        const reason = await reasonOf(callProcedure(owner.api, path, sent));
        if (!isQuery) expect(reason, path).not.toBe("accepted");
      });
      await fc.assert(property, { seed: 1, numRuns: isQuery ? 120 : 30 });
    }
    expect(await contents(world)).toEqual(before);
  },
);
