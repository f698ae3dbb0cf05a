import { version } from '../../package.json';
import type { Host } from '../gpu/backend.ts';
import { openBackend } from '../gpu/open.ts';
import { connect } from '../render/connection.ts';
import { checkHasGpu, checkHost } from '../render/host.ts';
import { type CheckedOptions, checkOptions, type StressOptions } from './options.ts';
import { runPhases } from './phases.ts';
import { describeRuntime } from './platform.ts';
import type { StressReport } from './report.ts';
import { createTestedGpu } from './tested-gpu.ts';
import { WORKLOAD } from './workload.ts';

/** A second device is given only when the work of the first is done, which on a slow GPU takes seconds. */
const DEVICE_TIMEOUT_MS = 30_000;

/**
 * Finds the largest cloud that holds a frame rate, and checks that the GPU counts it correctly. It runs in a page,
 * in a Worker, and with a `device` in Node. Before a soak, it rejects if it is cancelled or the device is lost.
 */
export async function runStressTest(options: StressOptions = {}): Promise<StressReport> {
  const checked = checkOptions(options);
  const { canvas, device, signal } = checked;
  return runOnHost(checked, { canvas, device, signal });
}

export async function runOnHost(options: CheckedOptions, host: Host): Promise<StressReport> {
  const { signal, label } = options;
  const wanted = checkHost(options);
  checkHasGpu(host);
  signal?.throwIfAborted();
  const { backend, compositor } = await connect(
    (kind) => openBackend(kind, host, DEVICE_TIMEOUT_MS),
    wanted,
  ).catch((error) => {
    throw signal?.aborted ? signal.reason : error;
  });
  try {
    const hasPreview = Boolean(host.canvas ?? host.createCanvas);
    const measured = await runPhases(createTestedGpu(compositor, WORKLOAD, { signal, hasPreview }), options);
    return {
      midge: version,
      label,
      date: new Date().toISOString(),
      browser: describeRuntime(),
      workload: { ...WORKLOAD },
      results: [{ backend: backend.kind, adapter: backend.adapter, ...measured }],
    };
  } finally {
    backend.dispose();
  }
}
