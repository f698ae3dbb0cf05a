/** For a file that is read into memory in one piece. */
export const MOST_FILE_BYTES = 48e6;

/** `subject` starts the message, such as `A model`. */
export function checkSize(
  subject: string,
  bytes: number,
  most = MOST_FILE_BYTES,
  SizeError: new (message: string) => Error = RangeError,
): void {
  if (bytes <= most) return;
  throw new SizeError(
    `${subject} can be at most ${most / 1e6} MB, and this one is ${Math.ceil(bytes / 1e6)} MB.`,
  );
}
