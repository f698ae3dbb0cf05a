import { errorMessage } from '../gpu/errors.ts';

/** The exit statuses, as in docs/command-line.md. */
export const EXIT = { failed: 1, badInput: 2, noGpu: 3, wrongAnswer: 4, deviceLost: 5 };

/** An error with an exit status of its own. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Runs work that reads the user's input, and gives any error from it the status for bad input. */
export async function asInputError<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Failure(EXIT.badInput, errorMessage(error));
  }
}

/** Node words a file's error as "ENOENT: no such file or directory, open 'name'". This is its middle, as a sentence. */
export function describeFileError(error: unknown): string {
  const message = errorMessage(error);
  const words = /^E[A-Z]+: ([^,]+),/.exec(message)?.[1];
  return words ? `${words[0].toUpperCase()}${words.slice(1)}.` : message;
}
