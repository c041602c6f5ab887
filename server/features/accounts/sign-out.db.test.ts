import { encode } from "next-auth/jwt";
import { expect, test } from "vitest";
import { endedSessions } from "@/db/schema/users";
import { followSession } from "@/server/core/users/follow-session";
import { sessionMs, tokenInCookie, viewerOfCookie } from "@/server/core/users/session";
import { forgetOldSessions } from "@/server/core/users/sign-out";
import { configFor, cookieName, cookieOf, newMember, password, signIn, signOut } from "@/server/testing/sign-in";
import { newWorld } from "@/server/testing/world";

const namesOf = ({ runtime }, cookies) =>
  Promise.all(cookies.map(async (cookie) => (await viewerOfCookie(runtime, cookie))?.username ?? null));

const cookieAfterSignIn = async (world, username, client) =>
  cookieOf(world, await signIn(world, "credentials", { username, password }, client));

/** As next-auth does when it is asked for the session. */
async function renewed(world, cookie) {
  const token = await configFor(world).callbacks.jwt({ token: await tokenInCookie(world.runtime, cookie) });
  return `${cookieName}=${await encode({ secret: world.runtime.config.authSecret, salt: cookieName, token })}`;
}

test.each([
  ["a session", (world) => cookieAfterSignIn(world, "Ingrid")],
  ["a session from before they had ids", (world, member) => cookieOf(world, member)],
])("signing out of %s ends each copy of its cookie, renewed or not, and no other session", async (_, open) => {
  const world = await newWorld();
  const member = await newMember(world, "Ingrid");
  const [laptop, phone] = [await open(world, member), await open(world, member)];
  const cookies = [laptop, await renewed(world, laptop), phone];
  expect(await namesOf(world, cookies)).toEqual(["Ingrid", "Ingrid", "Ingrid"]);
  await signOut(world, laptop);
  expect(await namesOf(world, cookies)).toEqual([null, null, "Ingrid"]);
  expect((await member.api.account.export()).signOuts).toEqual(["2030-01-01T00:00:00.000Z"]);
});

test("signing out closes that session's sockets, and leaves the others open", async () => {
  const world = await newWorld();
  await newMember(world, "Ingrid");
  const [laptop, phone] = [await cookieAfterSignIn(world, "Ingrid"), await cookieAfterSignIn(world, "Ingrid")];
  const cleanUps = [];
  const follow = (cookie, end) =>
    followSession(world.runtime, { cookie }, { isOpen: () => true, onClose: (one) => cleanUps.push(one), end });
  let end = () => {};
  const ended = new Promise((resolve) => {
    end = resolve;
  });
  await follow(laptop, end);
  const onPhone = await follow(phone, () => end("the phone's"));
  await signOut(world, laptop);
  expect([await ended, (await onPhone()).username]).toEqual([true, "Ingrid"]);
  for (const cleanUp of cleanUps) cleanUp();
});

test("signing in as another member ends the session that it replaces, and as the same one keeps it", async () => {
  const world = await newWorld();
  for (const name of ["Ingrid", "Tomas"]) await newMember(world, name);
  const first = await cookieAfterSignIn(world, "Ingrid");
  const again = await cookieAfterSignIn(world, "Ingrid", { cookie: first });
  expect(await namesOf(world, [first, again])).toEqual(["Ingrid", "Ingrid"]);
  const other = await cookieAfterSignIn(world, "Tomas", { cookie: again });
  expect(await namesOf(world, [first, again, other])).toEqual([null, null, "Tomas"]);
});

test("an ended session is remembered for as long as its cookie could last", async () => {
  const world = await newWorld();
  await signOut(world, await cookieOf(world, await world.newPlayer()));
  const counts = [];
  for (const ms of [sessionMs, 1]) {
    world.goDownFor(ms);
    await forgetOldSessions(world.runtime);
    counts.push(await world.db.$count(endedSessions));
  }
  expect(counts).toEqual([1, 0]);
});
