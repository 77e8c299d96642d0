import { createXXHash128 } from "hash-wasm";

export type Fingerprint = (value: unknown) => string;

/** Names plain data by its content. The worker never changes data, so each array is read once. */
export async function createFingerprint(): Promise<Fingerprint> {
  const hasher = await createXXHash128();
  const known = new WeakMap<object, string>();

  function ofArray(array: ArrayBufferView | unknown[]): string {
    const content = ArrayBuffer.isView(array)
      ? new Uint8Array(array.buffer, array.byteOffset, array.byteLength)
      : array
          .map((item) => (typeof item === "string" ? `${item.length}"${item}` : of(item)))
          .join();
    return `${array.constructor.name}#${hasher.init().update(content).digest()}`;
  }

  function of(value: unknown): string {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value !== "object" || value === null || value instanceof RegExp)
      return String(value);
    if (!ArrayBuffer.isView(value) && !Array.isArray(value)) {
      const fields = Object.entries(value).map(([name, field]) => `${name}:${of(field)}`);
      return `{${fields.sort().join()}}`;
    }
    const print = known.get(value) ?? ofArray(value);
    known.set(value, print);
    return print;
  }

  return of;
}
