import { type Computation, runInSlices, runWhole } from '../index.ts';

export interface Memo<Input, Result> {
  /** Blocks for as long as the work takes, unless the result is known. */
  get(input: Input): Result;
  /** Does the work in slices. `get` knows the result for as long as anything holds it. */
  prepare(input: Input): Promise<Result>;
  /** As a part of other work. */
  work(input: Input): Computation<Result>;
}

/** Wraps costly work so that it runs once for each set of the values that `pickKeys` picks. */
export function memoize<Input, Result extends object>(
  pickKeys: (input: Input) => readonly unknown[],
  work: (input: Input) => Computation<Result>,
): Memo<Input, Result> {
  // Held weakly, so that a result goes when the last picture that refers to it does, and no sooner.
  const results = new Map<readonly unknown[], WeakRef<Result>>();
  const registry = new FinalizationRegistry((keys: readonly unknown[]) => results.delete(keys));

  function* recall(input: Input): Computation<Result> {
    const keys = pickKeys(input);
    for (const [knownKeys, reference] of results) {
      // Keys come first, since to look at a result keeps it from being collected.
      const known = knownKeys.every((key, i) => key === keys[i]) && reference.deref();
      if (known) return known;
    }
    const result = yield* work(input);
    results.set(keys, new WeakRef(result));
    registry.register(result, keys);
    return result;
  }

  return {
    get: (input) => runWhole(recall(input)),
    prepare: (input) => runInSlices(recall(input)),
    work: recall,
  };
}
