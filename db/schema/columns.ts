import { customType } from "drizzle-orm/pg-core";

/** A `timestamptz` that code sees as milliseconds since the epoch, as the engine counts time. */
export const instant = customType<{ data: number; driverData: string }>({
  dataType: () => "timestamp (3) with time zone",
  toDriver: (time) => new Date(time).toISOString(),
  fromDriver: (text) => new Date(text).getTime(),
});
