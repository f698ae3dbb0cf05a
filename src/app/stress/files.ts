import { readText } from '../../io/text.ts';
import { MOST_REPORT_BYTES } from '../../stress/report.ts';

const HEAD_BYTES = 4096;
const MOST_SNIFFED = 32;

/** Whether any of these files starts as a result of the stress test does. */
export async function includesReport(files: readonly Blob[]): Promise<boolean> {
  const heads = files
    .slice(0, MOST_SNIFFED)
    .map((file) => readText(file.slice(0, HEAD_BYTES)).catch(() => ''));
  return (await Promise.all(heads)).some((head) => /"(workload|markersSustained)"\s*:/.test(head));
}

export async function readReportText(file: Blob): Promise<string> {
  if (file.size > MOST_REPORT_BYTES) throw new RangeError('It is too big to be a result of the stress test.');
  return readText(file);
}
