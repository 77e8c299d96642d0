/** The Mersenne Twister's 32-bit numbers. */
function* twister(seed: number): Generator<number, never> {
  const size = 624;
  const state = new Uint32Array(size);
  const at = (index: number): number => state[index % size] ?? 0;
  state[0] = seed;
  for (let i = 1; i < size; i++) {
    state[i] = Math.imul(1812433253, at(i - 1) ^ (at(i - 1) >>> 30)) + i;
  }
  for (let i = 0; ; i = (i + 1) % size) {
    const joined = (at(i) & 0x80000000) | (at(i + 1) & 0x7fffffff);
    state[i] = at(i + 397) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    let value = at(i) ^ (at(i) >>> 11);
    value ^= (value << 7) & 0x9d2c5680;
    value ^= (value << 15) & 0xefc60000;
    yield (value ^ (value >>> 18)) >>> 0;
  }
}

/** The order that `numpy.random.RandomState(seed).shuffle` gives, so that rows match Python's. */
export function numpyShuffle<T>(items: readonly T[], seed: number): T[] {
  const numbers = twister(seed);
  const shuffled = [...items];
  for (let last = items.length - 1; last > 0; last--) {
    const mask = 0xffffffff >>> Math.clz32(last);
    let other: number;
    do other = numbers.next().value & mask;
    while (other > last);
    [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
  }
  return shuffled;
}
