/** The site's bundler copies these files, and gives each one's path from the importing script. */
declare module "*.wasm" {
  const path: string;
  export default path;
}
declare module "*.ttf" {
  const path: string;
  export default path;
}
