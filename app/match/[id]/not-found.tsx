import { NoSuchMatch } from "@/app/_match/no-such-match";

export default NoSuchMatch;
