/** All of a stream, or undefined as soon as it passes `limit` bytes: it may be huge or endless. */
export async function readUpTo(
  stream: ReadableStream<BufferSource>,
  limit: number,
): Promise<Blob | undefined> {
  const reader = stream.getReader();
  const chunks: BufferSource[] = [];
  for (let size = 0; size <= limit;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.byteLength;
  }
  // The refusal matters, not whether the source stopped cleanly.
  await reader.cancel().catch(() => undefined);
  return undefined;
}
