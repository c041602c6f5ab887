import { z } from "zod";
import { usernamePattern } from "@/server/core/users/username";
import { usernameRule } from "@/server/refusals/catalogue";
import { longestTyped, passwordLength } from "./password";

export const newUsername = z.string().refine((text) => usernamePattern.test(text), usernameRule);

export const newPassword = z.string().refine((text) => {
  const { length } = [...text];
  return length >= passwordLength.least && length <= passwordLength.most;
}, `A password has ${passwordLength.least} to ${passwordLength.most} characters.`);

export const typedPassword = z.string().max(longestTyped);
