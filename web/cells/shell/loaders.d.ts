/** The build writes this module from the names of the files in web/cells/. */
declare module "topiclab:cells" {
  export const loaders: Map<string, () => Promise<{ default: import("./cell.ts").Cell }>>;
}
