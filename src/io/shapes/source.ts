export interface TextSource {
  /** A line break starts a new line. */
  readonly text: string;
  /** A CSS font family, or all of a `font` property such as `italic 700 1em Lora`. Its size does not matter. */
  readonly font?: string;
}

export interface PointSource {
  /** x, y, z for each point. */
  readonly points: ArrayLike<number>;
  /** sRGB for each point: bytes in a `Uint8Array`, and otherwise from 0 to 1. */
  readonly colours?: ArrayLike<number>;
}

/** Text; a file of SVG, PNG, JPEG, WebP, GLB or PLY; or points. */
export type ShapeSource = string | TextSource | Blob | PointSource;
