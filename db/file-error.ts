import { causeOf, codeOf, SetupError } from "./connection";

const fileFaults: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of that path is a file",
  EEXIST: "a file of that name is in the way",
  EISDIR: "it is a folder",
  EACCES: "this user may not",
  EPERM: "this user may not",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "this user's share of the disk is full",
};

/** Such as "Cannot write /srv/site.backup: the disk is full." */
export function fileError(verb: string, path: string, error: unknown, cure = ""): SetupError {
  return new SetupError(`Cannot ${verb} ${path}: ${fileFaults[codeOf(error)] ?? causeOf(error)}. ${cure}`.trim());
}
