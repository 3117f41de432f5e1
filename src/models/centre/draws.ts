import { randomStream } from "../../random.ts";

/** The numbers below `length` in a seeded order, drawn only as they are needed. */
export function* drawWithoutRepeats(length: number, key: number): Generator<number> {
  const random = randomStream(key);
  const moved = new Map<number, number>();
  for (let i = 0; i < length; i++) {
    const drawn = i + Math.floor(random() * (length - i));
    yield moved.get(drawn) ?? drawn;
    moved.set(drawn, moved.get(i) ?? i);
  }
}
