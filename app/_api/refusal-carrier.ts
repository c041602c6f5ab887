/** next-auth refuses with a code alone, so the server's own sentence comes beside it: in a header or a cookie of this name. */
export const refusalCarrier = "flotilla-refusal";
