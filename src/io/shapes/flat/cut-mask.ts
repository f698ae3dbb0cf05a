import type { Computation } from '../../../curves/computation.ts';
import { runInSlices } from '../../../model/tasks.ts';
import type { Cells } from '../cells.ts';
import type { Ink, Mask } from './mask.ts';
import { type Axis, type Bounds, SummedArea } from './summed-area.ts';

/** A corner of a box is two bits. The first is set on the right, and the second at the bottom. */
const [TOP_LEFT, TOP_RIGHT] = [0, 1];
/** A box this many halvings from its cells is cut without a pause. */
const LEVELS_PER_PAUSE = 11;
/** In the last halvings, square cells matter more than an unbroken curve. */
const SQUARING_LEVELS = 3;

/** Tiles a mask's ink with `length` rectangles that hold the same amount each. `reach` is in pixels. */
export function cutMask(mask: Mask, ink: Ink, length: number, reach: number): Promise<Cells> {
  return runInSlices(cut(mask, ink, length, reach));
}

function* cut(mask: Mask, ink: Ink, length: number, reach: number): Computation<Cells> {
  const cutter = new Cutter(mask, ink, yield* SummedArea.of(mask, ink.box), length, reach);
  yield* cutter.cutAll();
  return cutter.cells;
}

/** A box on its way to being cells. The curve goes in at one corner and out at another. */
interface Part {
  readonly bounds: Bounds;
  entry: number;
  exit: number;
}

/**
 * Halves the ink again and again, depth first. Each half leaves off at the corner where the next one starts, so the
 * cells come out along a curve like Hilbert's, which adapts to the ink.
 */
class Cutter {
  readonly cells: Required<Pick<Cells, 'centres' | 'halfEdges'>> & Cells;
  private readonly mask: Mask;
  private readonly ink: Ink;
  private readonly table: SummedArea;
  private readonly reach: number;
  /** What a cell covers where the ink is solid. */
  private readonly solidArea: number;
  /** The two halves that are in hand at each level. A part at level n holds 2^n cells. */
  private readonly halves: [Part, Part][];
  private readonly trial: Bounds = new Float64Array(4);
  private cellCount = 0;

  constructor(mask: Mask, ink: Ink, table: SummedArea, length: number, reach: number) {
    [this.mask, this.ink, this.table, this.reach] = [mask, ink, table, reach];
    this.solidArea = ink.mass / 255 / length;
    const createPart = () => ({ bounds: new Float64Array(4), entry: 0, exit: 0 });
    this.halves = Array.from({ length: Math.round(Math.log2(length)) }, () => [createPart(), createPart()]);
    this.cells = {
      centres: new Float32Array(3 * length),
      halfEdges: new Float32Array(6 * length),
      colours: ink.hasColours ? new Uint8Array(4 * length) : undefined,
    };
  }

  cutAll(): Computation {
    const bounds = Float64Array.of(0, 0, this.ink.box.width, this.ink.box.height);
    return this.cutWithPauses({ bounds, entry: TOP_LEFT, exit: TOP_RIGHT }, this.halves.length);
  }

  private *cutWithPauses(part: Part, level: number): Computation {
    if (level <= LEVELS_PER_PAUSE) {
      this.cutWhole(part, level);
      yield;
    } else {
      for (const half of this.halve(part, level)) yield* this.cutWithPauses(half, level - 1);
    }
  }

  private cutWhole(part: Part, level: number): void {
    if (level === 0) {
      if (!this.isSolid(part.bounds, 0)) this.keepToInk(part.bounds);
      this.addCell(part.bounds);
    } else {
      const halves = this.halve(part, level);
      this.cutWhole(halves[0], level - 1);
      this.cutWhole(halves[1], level - 1);
    }
  }

  /** Most boxes are solid ink, and can be halved without a search. */
  private isSolid(bounds: Bounds, level: number): boolean {
    return (bounds[2] - bounds[0]) * (bounds[3] - bounds[1]) < this.solidArea * (1 << level) * 1.00001;
  }

  private halve({ bounds, entry, exit }: Part, level: number): [Part, Part] {
    const isSolid = this.isSolid(bounds, level);
    if (!isSolid) this.table.tighten(bounds);
    const longer: Axis = bounds[2] - bounds[0] >= bounds[3] - bounds[1] ? 0 : 1;
    // The curve stays whole only if the cut parts its entry from its exit.
    const canCutLonger = level <= SQUARING_LEVELS || ((entry ^ exit) >> longer) & 1;
    const axis = (canCutLonger ? longer : 1 - longer) as Axis;
    const place = isSolid ? (bounds[axis] + bounds[axis + 2]) / 2 : this.table.median(bounds, axis);

    const halves = this.halves[level - 1];
    const first = halves[0];
    const second = halves[1];
    for (let side = 0; side < 4; side++) first.bounds[side] = second.bounds[side] = bounds[side];
    const along = 1 << axis;
    const across = 3 - along;
    first.bounds[entry & along ? axis : axis + 2] = place;
    second.bounds[entry & along ? axis + 2 : axis] = place;

    // Halves that will be cut this way again may be followed along a side. Others are crossed diagonally, which allows any cut.
    const staysLong = bounds[axis + 2] - bounds[axis] >= 2 * (bounds[3 - axis] - bounds[1 - axis]);
    first.entry = entry;
    first.exit = entry ^ (staysLong ? along : along | across);
    second.entry = first.exit ^ along;
    second.exit = exit;
    return halves;
  }

  /** Shrinks a cell until it covers no empty pixel. One that straddles a gap keeps its heavier part. */
  private keepToInk(bounds: Bounds): void {
    for (let y = Math.floor(bounds[1]); y < bounds[3]; y++) {
      for (let x = Math.floor(bounds[0]); x < bounds[2]; x++) {
        if (!this.table.isEmpty(x, y)) continue;
        this.leaveOut(bounds, x, y);
        this.table.tighten(bounds);
        this.keepToInk(bounds);
        return;
      }
    }
  }

  /** Moves one side past a pixel: the side that loses the least ink by it. */
  private leaveOut(bounds: Bounds, x: number, y: number): void {
    const places = [x + 1, y + 1, x, y];
    let [best, mostKept] = [0, -1];
    for (let side = 0; side < 4; side++) {
      this.trial.set(bounds);
      this.trial[side] = places[side];
      if (this.trial[0] >= this.trial[2] || this.trial[1] >= this.trial[3]) continue;
      const kept = this.table.massIn(this.trial);
      if (kept > mostKept) [best, mostKept] = [side, kept];
    }
    bounds[best] = places[best];
  }

  private addCell(bounds: Bounds): void {
    const { centres, halfEdges, colours } = this.cells;
    const { box } = this.ink;
    const pixelSize = 2 / Math.max(box.width, box.height);
    const cell = this.cellCount++;
    const x = (bounds[0] + bounds[2]) / 2;
    const y = (bounds[1] + bounds[3]) / 2;
    centres[3 * cell] = (x - box.width / 2) * pixelSize;
    centres[3 * cell + 1] = (box.height / 2 - y) * pixelSize;
    halfEdges[6 * cell] = Math.min(bounds[2] - x, this.reach) * pixelSize;
    halfEdges[6 * cell + 4] = Math.min(bounds[3] - y, this.reach) * pixelSize;
    if (!colours) return;
    const pixel = (box.top + Math.floor(y)) * this.mask.width + box.left + Math.floor(x);
    if (!this.mask.hasOwnColour(pixel)) return;
    for (let channel = 0; channel < 3; channel++)
      colours[4 * cell + channel] = this.mask.data[4 * pixel + channel];
    colours[4 * cell + 3] = 255;
  }
}
