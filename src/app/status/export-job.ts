import type { ExportJob } from '../../panel/export.ts';
import { clearMessages, showProgress } from '../messages.ts';
import { Countdown } from './countdown.ts';

/** Returns the function that shows a running export over the picture, whichever tab is open. */
export function showExportJobs(): (job?: ExportJob) => void {
  let countdown: Countdown | undefined;
  return (job) => {
    if (!job) {
      countdown = undefined;
      clearMessages('export job');
      return;
    }
    countdown ??= new Countdown(job.done);
    const text = `Saving ${job.fileName}. The view waits. ${countdown.describe(job.done)}`;
    showProgress('export job', text, job.done, { Cancel: job.cancel });
  };
}
