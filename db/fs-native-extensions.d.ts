declare module "fs-native-extensions" {
  /** Takes a lock that the operating system frees when the file is closed or the process dies. */
  export function tryLock(descriptor: number, options?: { shared: boolean }): boolean;
  export function waitForLock(descriptor: number): Promise<void>;
}
