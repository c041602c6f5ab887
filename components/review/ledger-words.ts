import { message } from "@/words/message";

/** The terms of the ledger, each in a line. */
export const ledgerTerms = [
  { name: message("commentary.par"), meaning: message("commentary.parMeaning") },
  { name: message("commentary.aim"), meaning: message("commentary.aimMeaning") },
  { name: message("commentary.luck"), meaning: message("commentary.luckMeaning") },
  { name: message("commentary.shotsLabel"), meaning: message("commentary.shotsMeaning") },
];

export const readingTerm = { name: message("commentary.reading"), meaning: message("commentary.readingMeaning") };
