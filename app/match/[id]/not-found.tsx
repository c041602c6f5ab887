import { NoSuchMatch } from "@/app/_features/matches/no-such-match";

export default NoSuchMatch;
