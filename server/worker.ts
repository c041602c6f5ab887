// The entry of a worker thread, bundled on its own. It lists tasks and not whole features, so that a thread does not
// load the rest of the server.

import { setPriority } from "node:os";
import { computerTasks } from "@/server/features/computer/tasks";
import { replayTasks } from "@/server/features/replays/tasks";
import { reviewTasks } from "@/server/features/reviews/tasks";
import { taskRunner } from "@/server/runtime/tasks";
import { dailyTasks } from "./features/daily/tasks";
import { pictureTasks } from "./features/pictures/tasks";
import { puzzleTasks } from "./features/puzzles/tasks";
import { scoutingTasks } from "./features/scouting/tasks";
import { tournamentTasks } from "./features/tournaments/tasks";

const lowestPriority = 19;

// Only Linux keeps a priority for each thread. Anywhere else, this would slow the whole server.
if (process.platform === "linux") setPriority(lowestPriority);

export default taskRunner([
  ...computerTasks,
  ...dailyTasks,
  ...pictureTasks,
  ...puzzleTasks,
  ...replayTasks,
  ...reviewTasks,
  ...scoutingTasks,
  ...tournamentTasks,
]);
