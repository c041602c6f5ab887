import { TablePage } from "@/app/_features/table/table-page";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("table.title"), message("table.description"));

export default pageAt("/table", TablePage);
