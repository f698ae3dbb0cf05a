const OUTCOME = 'midge-outcome';

/** How a row's action ended. */
export interface Outcome {
  readonly row: string;
  readonly hasFailed: boolean;
  readonly error?: unknown;
}

let failures = 0;

/** Runs what a row was asked to do, and tells its panel how that ended. Resolves to whether it worked. */
export async function attemptFrom(source: Element, row: string, action: () => unknown): Promise<boolean> {
  const failuresBefore = failures;
  let detail: Outcome = { row, hasFailed: false };
  try {
    await action();
  } catch (error) {
    failures++;
    detail = { row, hasFailed: true, error };
  }
  // A slow success does not mend a failure that came after it began.
  const isOutdated = !detail.hasFailed && failures > failuresBefore;
  if (!isOutdated) source.dispatchEvent(new CustomEvent(OUTCOME, { detail, bubbles: true }));
  return !detail.hasFailed;
}

export function onOutcome(panel: Element, listener: (outcome: Outcome) => void): void {
  panel.addEventListener(OUTCOME, (event) => listener((event as CustomEvent<Outcome>).detail));
}
