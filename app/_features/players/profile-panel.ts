import type { Ladder } from "@/engine/ladder";
import type { Profile } from "@/server/site/api-types";

/** What a profile gives each panel that a feature adds to it. `isAnother` says that the reader is a member, and not this one. `ladder` is the one whose rating is drawn. */
export type ProfilePanelProps = { profile: Profile; isAnother: boolean; ladder: Ladder };
