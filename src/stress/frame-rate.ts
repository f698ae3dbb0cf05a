/** The frames just after a change of load are dropped. */
const SETTLING_MS = 150;
/** Five ticks of the slowest completion timer. */
const WINDOW_MS = 500;
const FEWEST_FRAMES = 3;

/**
 * The steady time of one frame. Frames are queued back to back, so neither the screen's refresh rate nor
 * the delay in reporting finished work counts. `queueFrame` resolves when there is room for another.
 */
export async function timeFrames(
  queueFrame: (index: number) => Promise<{ finished: Promise<void> }>,
  nowMs: () => number = () => performance.now(),
  windowMs = WINDOW_MS,
): Promise<number> {
  const finishedAt: number[] = [];
  const pending: Promise<unknown>[] = [];
  const startedAt = nowMs();
  let first = -1;
  const isEnough = (): boolean => {
    const last = finishedAt.length - 1;
    if (first < 0 && finishedAt[last] - startedAt >= SETTLING_MS) first = last;
    return first >= 0 && last - first >= FEWEST_FRAMES && finishedAt[last] - finishedAt[first] >= windowMs;
  };

  while (!isEnough()) {
    const { finished } = await queueFrame(pending.length);
    const noted = finished.then(() => finishedAt.push(nowMs()));
    // Awaited below, unless the next frame fails first.
    noted.catch(() => {});
    pending.push(noted);
  }
  let last = finishedAt.length - 1;
  await Promise.all(pending);

  // On a timer, frames are reported in bursts, and only the last of each finished at about that time.
  const meanMs = (finishedAt[last] - finishedAt[first]) / (last - first);
  const endOfBurst = (frame: number): number =>
    finishedAt[frame + 1] - finishedAt[frame] < meanMs / 4 ? endOfBurst(frame + 1) : frame;
  first = endOfBurst(first);
  last = endOfBurst(last);
  return (finishedAt[last] - finishedAt[first]) / (last - first);
}
