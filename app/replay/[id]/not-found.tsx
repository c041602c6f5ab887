import NotFound from "@/app/match/[id]/not-found";

export default NotFound;
