import { pageAt } from "@/app/_shell/route";

function ReviewedGamePage(): null {
  return null;
}

export default pageAt("/review/game", ReviewedGamePage);
