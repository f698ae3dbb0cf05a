// Results go to stdout. Progress, notes and errors go to stderr.
const { stdout, stderr } = process;

const ERASE_LINE = '\r\x1b[K';
const REDRAW_MS = 100;
/** Between two lines of progress in a log. */
const LOG_MS = 5000;

let isShowingProgress = false;
let nextProgressAt = 0;

// A reader such as `head` may stop reading.
stderr.on('error', () => {});

export function print(text: string): Promise<void> {
  endProgress();
  return new Promise((resolve, reject) => {
    stdout.once('error', reject).write(`${printable(text)}\n`, (error) => {
      if (error && (error as NodeJS.ErrnoException).code !== 'EPIPE') reject(error);
      else resolve();
    });
  });
}

export function tell(text: string): void {
  endProgress();
  stderr.write(`${printable(text)}\n`);
}

/** A terminal gets one line that changes. A log gets a new one every few seconds. */
export function showProgress(done: number, text: string): void {
  const now = performance.now();
  if (now < nextProgressAt) return;
  isShowingProgress = stderr.isTTY && process.env.TERM !== 'dumb';
  nextProgressAt = now + (isShowingProgress ? REDRAW_MS : LOG_MS);
  const line = printable(`${String(Math.floor(100 * done)).padStart(3)}%  ${text}`);
  // A line that wraps could not be erased.
  stderr.write(isShowingProgress ? ERASE_LINE + line.slice(0, (stderr.columns || 80) - 1) : `${line}\n`);
}

/** Exiting drops what a pipe has not taken yet. */
export function flush(): Promise<unknown> {
  return new Promise((resolve) => stderr.write('', resolve));
}

function endProgress(): void {
  if (isShowingProgress) stderr.write(ERASE_LINE);
  isShowingProgress = false;
}

/** Text from a link or a file must not steer the terminal. The escapes are JSON's, so JSON stays valid. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
