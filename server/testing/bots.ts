import { sessionIn, viewerOfToken } from "@/server/core/users/session";

/** A bot of this owner's, whose calls go through the check of its token. */
export async function newBot(world, owner, username) {
  return withToken(world, await owner.api.bot.create({ username }));
}

export async function withToken(world, { username, token }) {
  const viewer = async () =>
    viewerOfToken(world.runtime, await sessionIn(world.runtime, { authorization: `Bearer ${token}` }));
  return { id: (await viewer()).id, username, token, api: world.callerFor(viewer) };
}
