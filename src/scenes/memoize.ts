import { type Camera, type Computation, runInSlices, runWhole, type Sight } from '../index.ts';

export interface Memo<Input, Result> {
  /** Blocks for as long as the work takes, unless the result is known. */
  get(input: Input): Result;
  /** Does the work in slices. `get` knows the result for as long as anything holds it. */
  prepare(input: Input): Promise<Result>;
  /** Does the work as a part of other work. */
  work(input: Input): Computation<Result>;
}

/** Results by what they depend on. Each goes when the last picture that refers to it does, and no sooner. */
export class WeakCache<Result extends object> {
  private readonly results = new Map<readonly unknown[], WeakRef<Result>>();
  private readonly registry = new FinalizationRegistry((keys: readonly unknown[]) =>
    this.results.delete(keys),
  );

  /** The known result for these keys, or else a new one from `make`. */
  get(keys: readonly unknown[], make: () => Result): Result {
    return this.find(keys) ?? this.keep(keys, make());
  }

  find(keys: readonly unknown[]): Result | undefined {
    for (const [knownKeys, reference] of this.results) {
      // Keys come first, since to look at a result keeps it from being collected.
      const known = knownKeys.every((key, i) => key === keys[i]) && reference.deref();
      if (known) return known;
    }
    return undefined;
  }

  keep(keys: readonly unknown[], result: Result): Result {
    this.results.set(keys, new WeakRef(result));
    this.registry.register(result, keys);
    return result;
  }
}

/** Wraps costly work so that it runs once for each set of the values that `pickKeys` picks. */
export function memoize<Input, Result extends object>(
  pickKeys: (input: Input) => readonly unknown[],
  work: (input: Input) => Computation<Result>,
): Memo<Input, Result> {
  const cache = new WeakCache<Result>();

  function* recall(input: Input): Computation<Result> {
    const keys = pickKeys(input);
    return cache.find(keys) ?? cache.keep(keys, yield* work(input));
  }

  return {
    get: (input) => runWhole(recall(input)),
    prepare: (input) => runInSlices(recall(input)),
    work: recall,
  };
}

/** Wraps a function of the frame so that it runs once for each frame, however often that frame asks. */
export function oncePerFrame<Result, Seen extends Pick<Sight, 'camera'> = Sight>(
  compute: (time: number, sight: Seen) => Result,
): (time: number, sight: Seen) => Result {
  // Each frame has its own camera object, and the calls of two frames can alternate.
  const results = new WeakMap<Camera, { time: number; result: Result }>();
  return (time, sight) => {
    const known = results.get(sight.camera);
    if (known?.time === time) return known.result;
    const result = compute(time, sight);
    results.set(sight.camera, { time, result });
    return result;
  };
}
