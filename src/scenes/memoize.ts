/** Wraps costly work so that it runs again only when one of the values that `pickKeys` picks has changed. */
export function memoizeLast<Input, Result extends object>(
  pickKeys: (input: Input) => readonly unknown[],
  work: (input: Input) => Result,
): (input: Input) => Result {
  // Held weakly, so that a result goes when the last picture that refers to it does.
  let last: { keys: readonly unknown[]; result: WeakRef<Result> } | undefined;
  return (input) => {
    const keys = pickKeys(input);
    const known = last?.keys.every((key, i) => key === keys[i]) ? last.result.deref() : undefined;
    const result = known ?? work(input);
    last = { keys, result: new WeakRef(result) };
    return result;
  };
}
