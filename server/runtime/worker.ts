// The entry of a worker thread, bundled on its own.

import { setPriority } from "node:os";
import { runTask } from "./tasks";

const lowestPriority = 19;

// Only Linux keeps a priority for each thread. Anywhere else, this would slow the whole server.
if (process.platform === "linux") setPriority(lowestPriority);

export default runTask;
