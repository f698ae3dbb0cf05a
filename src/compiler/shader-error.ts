/** The most characters that `compileShader` takes, in all of a shader's files together. */
export const MAX_SOURCE_LENGTH = 100_000;

export interface Place {
  readonly file: string;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  /** How many characters to underline. */
  readonly length: number;
}

/** A mistake in some WGSL. Its message is the place and then the problem. */
export class ShaderError extends Error implements Place {
  override readonly name = 'ShaderError';
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly length: number;

  constructor(
    { file, line, column, length }: Place,
    /** What is wrong, in plain words. */
    readonly problem: string,
  ) {
    super(`${file}:${line}:${column}: ${problem}`);
    this.file = file;
    this.line = line;
    this.column = column;
    this.length = length;
  }
}
