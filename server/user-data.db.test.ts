import { getTableName, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { expect, test } from "vitest";
import { rowsOf } from "@/db/rows";
import { userData } from "@/server/core/users/hooks";
import { newMember, password } from "@/server/testing/sign-in";
import { classic, listenTo, newWorld } from "@/server/testing/world";

/** From the database itself, so that no table can be overlooked. */
async function columnsThatReferToUsers({ db }) {
  return rowsOf(
    db,
    sql`select conrelid::regclass::text as table, attname::text as column from pg_constraint
      join pg_attribute on attrelid = conrelid and attnum = any(conkey)
      where contype = 'f' and confrelid = 'users'::regclass`,
  );
}

test("for each column that refers to users, one feature answers for merging, removing and exporting", async () => {
  const world = await newWorld();
  const answered = userData
    .handlers(world.runtime)
    .flatMap(({ columns }) => columns.map(({ table, name }) => `${getTableName(table)}.${toSnakeCase(name)}`));
  const found = (await columnsThatReferToUsers(world)).map(({ table, column }) => `${table}.${column}`);
  expect(answered.sort()).toEqual(found.sort());
});

test("nothing but seats refers to a deleted account", async () => {
  const world = await newWorld();
  const [leaver, rival, friend] = [await newMember(world, "Leaver"), await world.newPlayer(), await world.newPlayer()];
  await world.beat(leaver, rival);
  await rival.api.lobby.join({ ...classic, newOpponent: true });
  await rival.api.player.block({ username: "Leaver" });
  await leaver.api.invitation.create({ rules: "classic", ranked: false, to: friend.username });
  await leaver.api.lobby.join(classic);
  await (await listenTo(leaver.api.lobby.watch()))();
  await leaver.api.account.delete({ password });

  const left = [];
  for (const { table, column } of await columnsThatReferToUsers(world)) {
    const rows = await rowsOf(
      world.db,
      sql`select 1 from ${sql.identifier(table)} where ${sql.identifier(column)} = ${leaver.id}`,
    );
    if (rows.length > 0) left.push(table);
  }
  expect(left).toEqual(["seats"]);
});
