import { type Cell, cellNumber, cellText } from './column-block.ts';
import { Omissions } from './omissions.ts';
import { ID, Rows, TIME, Z } from './rows.ts';

/** One thing that moves, in as many parts as the file has it. */
export interface Line {
  readonly name?: Cell;
  readonly properties: ReadonlyMap<string, Cell>;
  readonly parts: readonly Rows[];
}

/** What a reader has found since the last batch, and what it knows of the file. */
export class Collector {
  /** The vertices of lines, each with its line's id. */
  lines = new Rows();
  /** Rows that are on no line. They are the table if the file has no lines. */
  points = new Rows();
  readonly omissions = new Omissions();
  readonly notes = new Set<string>();
  /** The keys of columns that hold seconds since 1970. */
  readonly dates = new Set<string>();
  format: string;
  /** `likely` is for formats that call for degrees, but are also written with metres or pixels. */
  degrees: 'yes' | 'likely' | 'no' = 'no';
  pointNoun = 'point';
  /** In GPX and KML, points with no times are separate places, and not a line. */
  arePointsPlaces = false;
  closed?: boolean;
  hasUpVectorList?: boolean;
  up?: 'y' | 'z';
  private lineCount = 0;
  /** For each id that is taken, the last number that was put after it. */
  private readonly ids = new Map<string, number>();

  constructor(format: string) {
    this.format = format;
  }

  /** Parts are joined into one track only if their times follow on, since nothing else shows that they are one trip. */
  addLine({ name, properties, parts }: Line): void {
    // A copy, since a slice of the file's text would keep all of that alive.
    const title = structuredClone(cellText(name)) || String(this.lineCount + 1);
    this.lineCount++;
    let previous: Rows | undefined;
    let id = '';
    for (const part of parts) {
      if (part.length === 0) continue;
      if (!(previous && followsOn(previous, part))) id = this.newId(title);
      if (fillHeights(part)) this.notes.add('Points with no height took that of a neighbour.');
      this.lines.append(part, [[ID, id], ...properties]);
      previous = part;
    }
    if (!previous) this.omissions.count('line', 'a line needs points');
  }

  private newId(title: string): string {
    let copy = this.ids.get(title) ?? 0;
    let id = title;
    while (this.ids.has(id)) id = `${title} (${++copy})`;
    this.ids.set(id, 1).set(title, Math.max(copy, 1));
    return id;
  }
}

function followsOn(before: Rows, after: Rows): boolean {
  const end = before.columns.get(TIME)?.findLast(cellText);
  const start = after.columns.get(TIME)?.find(cellText);
  if (end === undefined || start === undefined) return false;
  // Dates as these formats write them sort as text.
  return Number.isNaN(cellNumber(end)) ? String(start) >= String(end) : cellNumber(start) >= cellNumber(end);
}

/** A receiver can have a fix but no height, and such a point should not drop to the sea. */
function fillHeights(part: Rows): boolean {
  const heights = part.columns.get(Z) ?? [];
  let known = heights.find((height) => height !== undefined);
  if (known === undefined) return false;
  let isFilled = false;
  for (let row = 0; row < part.length; row++) {
    if (heights[row] === undefined) isFilled = true;
    else known = heights[row];
    heights[row] = known;
  }
  return isFilled;
}
