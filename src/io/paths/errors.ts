// Errors that the page reacts to, besides showing their messages.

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
