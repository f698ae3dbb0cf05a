// What the page can do something about, besides showing the message.

/** The file has more than one reading, and the user can choose. */
export class PathChoiceError extends SyntaxError {
  override readonly name = 'PathChoiceError';
}

export class SeveralTracksError extends Error {
  override readonly name = 'SeveralTracksError';
}

export class TooManyPointsError extends RangeError {
  override readonly name = 'TooManyPointsError';
}

export const PATH_ERRORS = { PathChoiceError, SeveralTracksError, TooManyPointsError };

/** `place` is such as `line 3`. */
export function describeFault(place: string, problem: string): string {
  return `${place.charAt(0).toUpperCase()}${place.slice(1)}: ${problem}`;
}
