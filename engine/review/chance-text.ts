export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 - 1e-9 && chance >= 0.995 ? "over 99%" : `${Math.round(chance * 100)}%`;
}

/** Short enough to stand in a cell. */
export function chanceFigure(chance: number): string {
  return chanceText(chance).replace("under ", "<").replace("over ", ">").replace("%", "");
}
