import { errorMessage } from '../../gpu/errors.ts';
import { showError } from '../messages.ts';

export type StorageSubject =
  'Your path' | 'Your set of tracks' | "Your shape's file" | 'Your code' | 'This save';

/** Says that `subject` is not stored, and asks what to do. Nothing is ever deleted to make room. */
export function askAboutStorage(
  error: unknown,
  subject: StorageSubject,
  choices: { showMyWork(): void; download(): unknown; retry(): unknown },
): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  const reason = isFull
    ? "this browser's storage is full. Delete something from My work, or download it as a file."
    : `this browser refused it. Download it as a file. ${errorMessage(error)}`;
  showError(`${subject} is not stored: ${reason}`, `storage ${subject}`, {
    ...(isFull && { 'Open My work': choices.showMyWork }),
    Download: choices.download,
    'Try again': choices.retry,
  });
}
