import { ATLAS } from '../patches/atlas.ts';

/** Row keys for an atlas that depends on the light too. A patch's key has no digits to spare for that. */
export class RowStamps {
  private readonly patches = new Float64Array(ATLAS.height);
  private readonly stamps = new Float64Array(ATLAS.height);
  private light = '';
  private latest = 0;

  /** A row gets a new stamp when its patch or the light has changed, and 0 where its key is 0. */
  update(keys: Float64Array, light: string): Float64Array {
    const { patches, stamps } = this;
    if (light !== this.light) patches.fill(0);
    this.light = light;
    this.latest++;
    return keys.map((key, row) => {
      if (key === 0) return 0;
      if (key !== patches[row]) stamps[row] = this.latest;
      patches[row] = key;
      return stamps[row];
    });
  }
}
