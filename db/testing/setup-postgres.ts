import { startThrowawayPostgres } from "./throwaway-postgres";

export default async function setup(project) {
  const server = await startThrowawayPostgres();
  project.provide("postgresUrl", server.url);
  return server.stop;
}
