import { prepare } from "./prepare.js";

await prepare({ pages: true });
