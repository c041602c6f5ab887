import { generateVAPIDKeys, type VapidKeys } from "web-push";
import { pushKeys } from "@/db/schema/push";
import type { Runtime } from "@/server/runtime/runtime";

/** Made on first use. Of two processes that make them at once, both get the pair that was stored. */
export async function siteKeys(runtime: Runtime): Promise<VapidKeys> {
  const [stored] = await runtime.db
    .select({ publicKey: pushKeys.publicKey, privateKey: pushKeys.privateKey })
    .from(pushKeys);
  if (stored) return stored;
  await runtime.db.insert(pushKeys).values(generateVAPIDKeys()).onConflictDoNothing();
  return siteKeys(runtime);
}
