import { users } from "@/db/schema/users";
import type { Runtime } from "@/server/runtime/runtime";

export async function createGuest({ db, now }: Runtime): Promise<{ id: string; sessionVersion: number }> {
  const [guest] = await db
    .insert(users)
    .values({ kind: "guest", createdAt: now() })
    .returning({ id: users.id, sessionVersion: users.sessionVersion });
  if (!guest) throw new Error("The guest was not stored.");
  return guest;
}
