import { causeOf } from "@/db/connection";
import { fileError } from "@/db/file-error";
import { flotillaProgram } from "./program";

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

await flotillaProgram()
  .parseAsync()
  .catch((error: NodeJS.ErrnoException) => {
    console.error(causeOf(error.path && error.syscall ? fileError("use", error.path, error) : error));
    process.exit(1);
  });
