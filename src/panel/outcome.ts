const OUTCOME = 'midge-outcome';

/** How a row's action ended. */
export interface Outcome {
  readonly row: string;
  readonly hasFailed: boolean;
  readonly error?: unknown;
}

/** Runs what a row was asked to do, and tells its panel how that ended. Resolves to whether it worked. */
export async function attemptFrom(source: Element, row: string, action: () => unknown): Promise<boolean> {
  let detail: Outcome = { row, hasFailed: false };
  try {
    await action();
  } catch (error) {
    detail = { row, hasFailed: true, error };
  }
  source.dispatchEvent(new CustomEvent(OUTCOME, { detail, bubbles: true }));
  return !detail.hasFailed;
}

export function onOutcome(panel: Element, listener: (outcome: Outcome) => void): void {
  panel.addEventListener(OUTCOME, (event) => listener((event as CustomEvent<Outcome>).detail));
}
