// With many ships, or many hits, a search could run for years. One that is given a budget gives up instead.

/** A step is the placing of one ship, and takes about a fifth of a microsecond. It is the same on every machine. */
const budget = { steps: Number.POSITIVE_INFINITY };

const spent = new Error("A search has used up its budget.");

export function spend(steps: number): void {
  budget.steps -= steps;
  if (budget.steps < 0) throw spent;
}

/** Null if the search would take more steps. */
export function withinSteps<Found>(steps: number, search: () => Found): Found | null {
  const outer = budget.steps;
  budget.steps = steps;
  try {
    return search();
  } catch (error) {
    if (error === spent) return null;
    throw error;
  } finally {
    budget.steps = outer;
  }
}
