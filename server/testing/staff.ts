import { moderate } from "@/server/features/moderation/command";
import { newMember } from "./sign-in";

/** A member with a password, who is given a role as the command line gives one. */
export async function newStaff(world, username, role) {
  const member = await newMember(world, username);
  await moderate(world.runtime, { verb: "role", name: username, role });
  return member;
}

/** What the player's inbox says, oldest first if time has passed between its lines. */
export async function told({ api }) {
  return (await api.inbox.list()).map(({ text }) => text).toReversed();
}
