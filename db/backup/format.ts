// A backup is gzipped text: a header, then for each table a line that names it and a line for each row, then a line
// for each sequence in use, then an end. Rows are JSON objects, as Postgres writes and reads them. The other lines are
// JSON arrays. Gzip's checksum and the end line show that a file is whole.

import { z } from "zod";

export const formatName = "flotilla-backup";
export const formatVersion = 1;

export const headerLine = z.tuple([z.literal(formatName), z.number(), z.looseObject({ migration: z.string() })]);
export const markerLine = z.union([
  z.tuple([z.literal("table"), z.string()]),
  z.tuple([z.literal("sequence"), z.string(), z.string()]),
  z.tuple([z.literal("end"), z.number()]),
]);

export const rowsAtOnce = 500;
