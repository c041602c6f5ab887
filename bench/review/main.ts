import { runParts } from "../report";
import { calibration } from "./calibration";
import { fit } from "./fit";
import { measures, speed } from "./measures";

await runParts("review", { speed, measures, calibration, fit });
