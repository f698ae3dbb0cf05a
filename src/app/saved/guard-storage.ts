import { clearMessages } from '../messages.ts';
import type { Keeper } from './keeper.ts';
import { askAboutStorage, type StorageSubject } from './storage-failure.ts';
import { onEntryDeleted } from './store.ts';

interface Remedies {
  /** Has the keeper store what is in use. */
  keep(): void;
  showMyWork(): void;
  /** Downloads all that could not be stored. */
  download(): unknown;
}

/** Sees that nothing of a keeper's is lost to a deletion, to full storage, or by leaving the page. */
export function guardStorage(keeper: Keeper, subject: StorageSubject, remedies: Remedies): void {
  // What is in use outlasts its entry, be that a save or one that another tab has deleted.
  onEntryDeleted((entryId) => {
    keeper.forget(entryId);
    remedies.keep();
    // There may be room now for what has failed.
    void keeper.write();
  });
  keeper.on('stored', () => keeper.hasWaiting || clearMessages(`storage ${subject}`));
  keeper.on('failure', (error) =>
    askAboutStorage(error, subject, { ...remedies, retry: () => keeper.write() }),
  );
  addEventListener('beforeunload', (event) => {
    if (keeper.isAtRisk) event.preventDefault();
  });
}
