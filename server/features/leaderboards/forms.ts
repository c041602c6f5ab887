import { and, eq } from "drizzle-orm";
import { ladderForms } from "@/db/schema/leaderboards";
import { ratings } from "@/db/schema/ratings";
import type { Form } from "./results";

export const isFormOfRating = and(eq(ladderForms.userId, ratings.userId), eq(ladderForms.ladder, ratings.ladder));

export const formColumns = { results: ladderForms.results, run: ladderForms.run, placedAt: ladderForms.placedAt };

/** Newest first. */
export function resultsIn(form: Form | null): ("won" | "lost")[] {
  return [...(form?.results ?? "")].map((letter) => (letter === "W" ? "won" : "lost"));
}
