import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { ProfilePage, profileMetadata } from "@/app/_features/profiles/profile-page";
import { pageAt } from "@/app/_shell/route";
import { profilePanels } from "@/app/profile-features";

export const generateMetadata = profileMetadata;

function Route(props: RouteProps<{ name: string }>): ReactNode {
  return <ProfilePage {...props} {...profilePanels} />;
}

export default pageAt("/player/[name]", Route);
