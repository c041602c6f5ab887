import { customType } from "drizzle-orm/pg-core";

export function instantText(time: number): string {
  return new Date(time).toISOString();
}

/** A `timestamptz` that code sees as milliseconds since the epoch, as the engine counts time. */
export const instant = customType<{ data: number; driverData: string }>({
  dataType: () => "timestamp (3) with time zone",
  toDriver: instantText,
  fromDriver: (text) => new Date(text).getTime(),
});
