import { Connection, type Platform } from "./connection.ts";
import { files } from "./files.ts";
import type { CallOptions, EngineOptions, Matrix } from "./types.ts";

/** Every computation of the course. Each call runs in a worker, which remembers its stages. */
export class Engine {
  readonly #connection: Connection;

  private constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** @internal */
  static async start(platform: Platform, options: EngineOptions): Promise<Engine> {
    const connection = new Connection(platform, files, options);
    await connection.call("ready", {});
    return new Engine(connection);
  }

  /** How many threads share the work. */
  get threads(): number {
    return this.#connection.setup.threads;
  }

  // Texts to vectors

  // Counting words

  // Neighbours and layouts

  // Clustering

  // Topics from counts

  // Topics from clusters

  // Scores

  // Matrices

  /** The given rows of a matrix, in the given order. */
  selectRows(matrix: Matrix, rows: ArrayLike<number>, options?: CallOptions): Promise<Matrix> {
    return this.#connection.call("selectRows", matrix, rows, options);
  }

  /** Ends the worker. Calls under way are rejected. */
  close(): Promise<void> {
    this.#connection.close();
    return Promise.resolve();
  }
}
