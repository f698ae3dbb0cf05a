import { fromZUp, type Point } from '../../curves/path.ts';
import { quote } from '../../model/params.ts';

/** Which columns hold a point, and how to stand it up. */
export interface Layout {
  readonly columns: readonly number[];
  toPoint(...values: number[]): Point;
  readonly upColumns?: readonly number[];
}

export const yUp = (x: number, y: number, z: number): Point => [x, y, z];
export const zUp = (x: number, y: number, z: number): Point => fromZUp([x, y, z]);

/** As on a map: seen from above, x runs right and y up the page. */
export const flat = (x: number, y: number): Point => zUp(x, y, 0);

const ALIASES: Record<string, string> = {
  east: 'x',
  easting: 'x',
  north: 'y',
  northing: 'y',
  h: 'height',
  up: 'height',
  alt: 'height',
  altitude: 'height',
  ele: 'height',
  elev: 'height',
  elevation: 'height',
};
const UNIT = /[([]([^()[\]]*)[)\]]$|[ _/](m|mm|cm|km|ft|in|meters|metres|feet)$/;
const FILLER = /position|pos|coordinate|coord|point|axis|[^a-z]/g;
/** Columns that count the rows, and cannot be a height. */
const COUNTERS = /^(|i|n|t|id|no|nr|num|number|index|row|step|frame|time|timestamp|name|label|unnamed)$/;

function parseHeader(cell: string): { name: string; unit?: string } {
  const lower = cell.slice(0, 60).toLowerCase();
  const [, bracketed, suffixed] = UNIT.exec(lower) ?? [];
  // A letter of another alphabet still makes a name.
  const name = lower
    .replace(UNIT, '')
    .replace(/[^\P{L}a-z]/gu, 'q')
    .replace(FILLER, '');
  return { name: Object.hasOwn(ALIASES, name) ? ALIASES[name] : name, unit: bracketed ?? suffixed };
}

export function namesAxes(cells: readonly string[]): boolean {
  const names = cells.map((cell) => parseHeader(cell).name);
  return names.includes('x') && (names.includes('y') || names.includes('z'));
}

/** Finds the columns by their names. `where` starts each message. */
export function findLayout(
  cells: readonly string[],
  holdsNumbers: (column: number) => boolean,
  where: string,
): Layout {
  const refuse = (problem: string): never => {
    throw new SyntaxError(`${where}: ${problem}`);
  };
  const named = cells.map(parseHeader);
  const [x, y, z, height, ...ups] = ['x', 'y', 'z', 'height', 'upx', 'upy', 'upz'].map((wanted) => {
    const found = named.flatMap(({ name }, column) => (name === wanted ? [column] : []));
    if (found.length > 1)
      refuse(`both ${quote(cells[found[0]])} and ${quote(cells[found[1]])} could be ${wanted}.`);
    return found[0] ?? -1;
  });

  let layout: Layout;
  if (y >= 0 && z >= 0) layout = { columns: [x, y, z], toPoint: /north/i.test(cells[y]) ? zUp : yUp };
  else if (height >= 0)
    layout = y < 0 ? { columns: [x, height, z], toPoint: yUp } : { columns: [x, y, height], toPoint: zUp };
  else
    layout = y < 0 ? { columns: [x, z], toPoint: (a, b) => [a, 0, b] } : { columns: [x, y], toPoint: flat };

  const { columns } = layout;
  const stray = cells.find(
    (_, column) =>
      holdsNumbers(column) && ![...columns, ...ups].includes(column) && !COUNTERS.test(named[column].name),
  );
  if (columns.length === 2 && stray !== undefined) {
    refuse(`only two axes are named. If ${quote(stray)} is the third, name it height. If not, delete it.`);
  }
  const units = new Set(columns.flatMap((column) => named[column].unit || []));
  if (units.size > 1)
    refuse(`the coordinates are in different units (${[...units].join(', ')}). Convert them to one.`);
  if (ups.every((column) => column < 0)) return layout;
  if (ups.includes(-1)) refuse('an up vector needs all of upX, upY and upZ.');
  return { ...layout, upColumns: ups };
}

/** The columns that are read, in the order that `readVectors` wants their values. */
export function usedColumns({ columns, upColumns = [] }: Layout): number[] {
  return [...columns, ...upColumns];
}

/** `values` holds those columns, row after row. */
export function readVectors(layout: Layout, values: readonly number[]): { points: Point[]; ups?: Point[] } {
  const { columns, toPoint, upColumns } = layout;
  const width = usedColumns(layout).length;
  const vectors = (offset: number, size: number, make: Layout['toPoint']): Point[] =>
    Array.from({ length: values.length / width }, (_, row) =>
      make(...values.slice(row * width + offset, row * width + offset + size)),
    );
  return {
    points: vectors(0, columns.length, toPoint),
    ups: upColumns && vectors(columns.length, 3, toPoint === zUp ? zUp : yUp),
  };
}
