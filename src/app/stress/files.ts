import { MOST_REPORT_BYTES } from '../../stress/report.ts';

const HEAD_BYTES = 4096;
const MOST_SNIFFED = 32;

/** Whether any of these files starts as a result of the stress test does. */
export async function includesReport(files: readonly Blob[]): Promise<boolean> {
  const heads = files.slice(0, MOST_SNIFFED).map((file) => decode(file.slice(0, HEAD_BYTES)).catch(() => ''));
  return (await Promise.all(heads)).some((head) => /"(workload|markersSustained)"\s*:/.test(head));
}

export async function readReportText(file: Blob): Promise<string> {
  if (file.size > MOST_REPORT_BYTES) throw new RangeError('It is too big to be a result of the stress test.');
  // Text that was copied from a chat or an issue comes in a code fence.
  return (await decode(file)).replace(/^```.*$/gm, '');
}

/** Unlike `Blob.text`, a reader knows the UTF-16 that PowerShell's `>` writes. */
function decode(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
  });
}
