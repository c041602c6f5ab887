import { z } from "zod";
import { userRefusals } from "@/server/core/users/refusals";
import { usernamePattern } from "@/server/core/users/username";
import { failsWith } from "@/server/words/refusal";
import { longestTyped, passwordLength } from "./password";
import { accountRefusals } from "./refusals";

export const newUsername = z
  .string()
  .refine((text) => usernamePattern.test(text), failsWith(userRefusals.badUsername()));

export const newPassword = z.string().refine(
  (text) => {
    const { length } = [...text];
    return length >= passwordLength.least && length <= passwordLength.most;
  },
  failsWith(accountRefusals.badPassword(passwordLength)),
);

export const typedPassword = z.string().max(longestTyped);
