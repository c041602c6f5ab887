declare module "fs-native-extensions" {
  /** Takes an exclusive lock that the operating system frees when the file is closed or the process dies. */
  export function tryLock(descriptor: number): boolean;
  export function waitForLock(descriptor: number): Promise<void>;
}
