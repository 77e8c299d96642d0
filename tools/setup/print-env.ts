// For `eval "$(npm run -s toolchain)"`, which puts the toolchain in the current shell.
import { toolchain } from "./toolchain.ts";

for (const [name, value] of Object.entries((await toolchain()).variables)) {
  console.log(`export ${name}='${value.replaceAll("'", `'\\''`)}'`);
}
