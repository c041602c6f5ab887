/**
 * Sinking the classic fleet with three misses or fewer. The Admiral does that less than once in 10,000 hunts,
 * and whoever has seen the fleet does it at will. Others are not shown such a score.
 */
export const mostShotsOfForeknowledge = 20;
