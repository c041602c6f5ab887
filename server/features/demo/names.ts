const moods = ["Brisk", "Salty", "Misty", "Lucky", "Silent", "Rusty", "Bold", "Drifting"];
const creatures = ["Heron", "Narwhal", "Puffin", "Marlin", "Otter"];

export const demoNames: readonly string[] = creatures.flatMap((creature) => moods.map((mood) => mood + creature));

/** The account that the one-click sign-in opens. */
export const demoVisitor = "BriskHeron";

/** A member who is always here, and accepts any invitation. */
export const demoHost = "SaltyHeron";
