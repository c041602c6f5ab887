/** The terms of the ledger, each in a line. */
export const ledgerTerms = [
  { name: "Par", meaning: "What the solver needs, on average." },
  { name: "Aim", meaning: "Shots lost by choosing worse cells." },
  { name: "Luck", meaning: "Shots that chance added, or saved." },
  { name: "Shots", meaning: "Those fired, and any still to go." },
];
