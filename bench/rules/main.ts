import { runParts } from "../report";
import { runAndExit } from "../rig/clean-up";
import { bounds } from "./bounds";
import { tap } from "./tap";

await runAndExit(() => runParts("rules", { bounds, tap }));
