import { SetupError } from "../setup/errors.ts";
import { build, stepNames } from "./steps.ts";

const wanted = process.argv[2];
const last = stepNames.find((name) => name === wanted);
if (wanted && !last) {
  throw new SetupError(`There is no step "${wanted}". The steps are ${stepNames.join(", ")}.`);
}
await build(last);
console.error("The build is up to date.");
