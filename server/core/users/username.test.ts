import { expect, test } from "vitest";
import { isReserved } from "./username";

test.each(["Admiral", "admira1", "The_Captain", "Guest_42", "B0sun", "FlotillaTeam", "MODERATOR", "official-staff"])(
  "%s is reserved",
  (name) => expect(isReserved(name)).toBe(true),
);

test.each(["CaptainNemo", "Modest", "Robot", "Ingrid_2001", "123", "___"])("%s is free", (name) =>
  expect(isReserved(name)).toBe(false),
);
