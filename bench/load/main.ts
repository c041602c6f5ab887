import { runParts } from "../report";
import { runAndExit } from "../rig/clean-up";
import { rush, spectators } from "./crowds";
import { paced } from "./paced";
import { saturation } from "./saturation";

await runAndExit(() => runParts("load", { saturation, paced, spectators, rush }));
