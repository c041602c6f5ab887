// What a Postgres server would do for itself, or its owner for it, and the embedded database does not.

import { sql } from "drizzle-orm";
import { freeBytesIn, lowSpaceMb } from "@/db/embedded-folder";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";

const nextWarningOf = perRuntime(() => ({ belowMb: lowSpaceMb }));

/** Each shot leaves an old version of its match behind. */
export async function vacuum({ db }: Runtime): Promise<void> {
  await db.execute(sql`vacuum (analyze)`);
  await db.execute(sql`checkpoint`);
}

/** Warns when space runs low, and again each time that what is left has halved. */
export async function warnOfLowSpace(runtime: Runtime, freeBytes = freeBytesIn(runtime.folders.data)): Promise<void> {
  const next = nextWarningOf(runtime);
  const freeMb = Math.floor(freeBytes / 2 ** 20);
  if (freeMb >= lowSpaceMb) next.belowMb = lowSpaceMb;
  if (freeMb >= next.belowMb) return;
  next.belowMb = freeMb / 2;
  runtime.log.warn(
    { folder: runtime.folders.data, freeMb },
    "The data folder's disk is nearly full. Free some space: the site stops when none is left",
  );
}
