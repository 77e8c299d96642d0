import { availableParallelism } from "node:os";
import { run } from "../setup/programs.ts";
import { toolchain } from "../setup/toolchain.ts";
import { whenChanged } from "./stamps.ts";

const configurations = {
  wasm: ["emcmake", "cmake", "-DTOPICLAB_THREADS=OFF"],
  "wasm-threads": ["emcmake", "cmake", "-DTOPICLAB_THREADS=ON"],
  native: ["cmake", "-DTOPICLAB_SANITIZE=ON", "-DCMAKE_CXX_COMPILER=clang++"],
} as const;

export type Configuration = keyof typeof configurations;

/** Sets up build/NAME with CMake, and returns that folder. */
export async function configure(name: Configuration): Promise<string> {
  const { prefix, env } = await toolchain();
  const folder = `build/${name}`;
  const [program, ...choices] = configurations[name];
  const shared = ["--fresh", "-G", "Ninja", "-B", folder, "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache"];
  const args = [...choices, ...shared];
  await whenChanged(`${folder}/build.ninja`, [prefix, process.cwd(), ...args].join(" "), () =>
    run(program, args, { env, quiet: true }),
  );
  return folder;
}

/** Builds CMake targets. Ninja knows what is up to date. */
export async function compile(name: Configuration, ...targets: string[]): Promise<void> {
  const { env } = await toolchain();
  const args = [`-j${availableParallelism()}`, ...targets];
  await run("ninja", args, {
    cwd: await configure(name),
    env: { ...env, NINJA_STATUS: `  ${name} [%f/%t] ` },
  });
}
