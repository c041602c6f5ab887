import { and, eq, isNotNull, lt, lte, type SQL } from "drizzle-orm";
import { waitingFleets } from "@/db/schema/anytime";
import { notify, retractNotices } from "@/server/core/inbox/notify";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { inTransaction } from "@/server/runtime/transaction";
import { keptAfterLapsingMs } from "./limits";
import { anytimeNotices } from "./notices";
import { anytimeRefusals } from "./refusals";
import { type FleetRow, fleetPath, requireFleet } from "./waiting-fleet";

/** Closes the waiting fleets that `where` picks, and takes their offers out of the inboxes. */
export async function closeFleets(
  runtime: Runtime,
  tx: Transaction,
  where: SQL | undefined,
  state: "withdrawn" | "declined",
): Promise<void> {
  const closed = await tx
    .update(waitingFleets)
    .set({ state })
    .where(and(where, eq(waitingFleets.state, "waiting")))
    .returning();
  await retractOffers(runtime, tx, closed);
}

function retractOffers(runtime: Runtime, tx: Transaction, fleets: readonly FleetRow[]): Promise<void> {
  return retractNotices(
    runtime,
    tx,
    fleets.flatMap(({ toId }) => toId ?? []),
    fleets.map(({ id }) => fleetPath(id)),
  );
}

/** Withdrawing a fleet that nobody has taken is harmless, however often. */
export async function withdrawFleet(runtime: Runtime, viewer: Viewer, id: string): Promise<void> {
  await inTransaction(runtime, async (tx) => {
    const fleet = await requireFleet(tx, id);
    if (fleet.ownerId !== viewer.id) throw anytimeRefusals.onlyOwnerWithdraws();
    if (fleet.state === "taken") throw anytimeRefusals.fleetClosed({ state: "taken" });
    await closeFleets(runtime, tx, eq(waitingFleets.id, id), "withdrawn");
  });
}

/** Only a fleet for a named player can be declined: a link stays open for the others who have it. */
export async function declineFleet(runtime: Runtime, viewer: Viewer, id: string): Promise<void> {
  await inTransaction(runtime, async (tx) => {
    const fleet = await requireFleet(tx, id);
    if (fleet.toId !== viewer.id) throw anytimeRefusals.fleetForAnother();
    if (fleet.state === "taken") throw anytimeRefusals.fleetClosed({ state: "taken" });
    if (fleet.state !== "waiting") return;
    await closeFleets(runtime, tx, eq(waitingFleets.id, id), "declined");
    await notify(runtime, tx, [
      { userId: fleet.ownerId, ...anytimeNotices.fleetDeclined(), aboutId: viewer.id, path: fleetPath(id) },
    ]);
  });
}

/** The offer of a fleet that has lapsed leaves its inbox, and the fleet itself goes a while later. */
export async function clearOldFleets(runtime: Runtime): Promise<void> {
  const now = runtime.now();
  await inTransaction(runtime, async (tx) => {
    const isLapsed = and(eq(waitingFleets.state, "waiting"), lte(waitingFleets.expiresAt, now));
    await retractOffers(
      runtime,
      tx,
      await tx
        .select()
        .from(waitingFleets)
        .where(and(isLapsed, isNotNull(waitingFleets.toId))),
    );
    await tx.delete(waitingFleets).where(lt(waitingFleets.expiresAt, now - keptAfterLapsingMs));
  });
}
