declare module "edmonds-blossom-fixed" {
  /** The matching of greatest weight. For each vertex it gives its mate, or -1. */
  export default function blossom(
    edges: [one: number, other: number, weight: number][],
    mostPairsFirst: boolean,
  ): number[];
}
