import { pageAt } from "@/app/_shell/route";

function RecordFormPage(): null {
  return null;
}

export default pageAt("/review", RecordFormPage);
