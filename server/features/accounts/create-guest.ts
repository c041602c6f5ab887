import { users } from "@/db/schema/users";
import { readSiteSettings } from "@/server/core/site/settings";
import { userRefusals } from "@/server/core/users/refusals";
import type { Runtime } from "@/server/runtime/runtime";

type NewUser = { id: string; sessionVersion: number };

export async function createGuest(runtime: Runtime): Promise<NewUser> {
  if (!(await readSiteSettings(runtime.db)).guests) throw userRefusals.guestsOff();
  return createNamelessUser(runtime);
}

/** A guest, or someone from GitHub or Google who is about to choose a name. */
export async function createNamelessUser({ db, now }: Runtime): Promise<NewUser> {
  const [user] = await db
    .insert(users)
    .values({ kind: "guest", createdAt: now() })
    .returning({ id: users.id, sessionVersion: users.sessionVersion });
  if (!user) throw new Error("The user was not stored.");
  return user;
}
