export class DeviceLostError extends Error {
  override readonly name = 'DeviceLostError';
}

export class PipelineError extends Error {
  override readonly name = 'PipelineError';
}

export class OutOfMemoryError extends Error {
  override readonly name = 'OutOfMemoryError';

  constructor() {
    super('The GPU ran out of memory.');
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
