import type { Point } from '../../curves/path.ts';
import { quote } from '../../engine/params.ts';
import type { Row } from './rows.ts';

/** Which columns hold a point, and how to stand it up. */
export interface Layout {
  readonly columns: readonly number[];
  toPoint(...values: number[]): Point;
  readonly upColumns?: readonly number[];
}

export const yUp = (x: number, y: number, z: number): Point => [x, y, z];

/** Subtracting from 0 gives no -0. */
export const zUp = (x: number, y: number, z: number): Point => [x, z, 0 - y];

/** As on a map: seen from above, x runs right and y up the page. */
export const flat = (x: number, y: number): Point => zUp(x, y, 0);

const ALIASES: Record<string, string> = {
  east: 'x',
  easting: 'x',
  north: 'y',
  northing: 'y',
  h: 'height',
  alt: 'height',
  altitude: 'height',
  ele: 'height',
  elev: 'height',
  elevation: 'height',
};
const UNIT = /\s*[([]([^()[\]]*)[)\]]$|[ _/](m|mm|cm|km|ft|in)$/;
const FILLER = /position|pos|coordinate|coord|point|axis|[^a-z]/g;

function nameOf(cell: string): { name: string; unit?: string } {
  const lower = cell.slice(0, 60).toLowerCase();
  const [, bracketed, suffixed] = UNIT.exec(lower) ?? [];
  const name = lower.replace(UNIT, '').replace(FILLER, '');
  return { name: Object.hasOwn(ALIASES, name) ? ALIASES[name] : name, unit: bracketed ?? suffixed };
}

export function isHeader({ cells }: Row): boolean {
  const names = cells.map((cell) => nameOf(cell).name);
  return names.includes('x') && (names.includes('y') || names.includes('z'));
}

export function layoutOf({ cells, line }: Row): Layout {
  const named = cells.map(nameOf);
  const [x, y, z, height, ...ups] = ['x', 'y', 'z', 'height', 'upx', 'upy', 'upz'].map((wanted) => {
    const found = named.flatMap(({ name }, column) => (name === wanted ? [column] : []));
    if (found.length > 1)
      throw new SyntaxError(
        `Line ${line}: both ${quote(cells[found[0]])} and ${quote(cells[found[1]])} could be ${wanted}.`,
      );
    return found[0] ?? -1;
  });

  let layout: Layout = {
    columns: [x, y, z],
    toPoint: named[y]?.name === 'y' && /north/i.test(cells[y]) ? zUp : yUp,
  };
  if (y < 0)
    layout =
      height < 0
        ? { columns: [x, z], toPoint: (a, b) => [a, 0, b] }
        : { columns: [x, height, z], toPoint: yUp };
  else if (z < 0)
    layout = height < 0 ? { columns: [x, y], toPoint: flat } : { columns: [x, y, height], toPoint: zUp };

  const units = new Set(layout.columns.flatMap((column) => named[column].unit ?? []));
  if (units.size > 1)
    throw new SyntaxError(
      `Line ${line}: the coordinates are in different units (${[...units].join(', ')}). Convert them to one.`,
    );
  if (ups.every((column) => column < 0)) return layout;
  if (ups.includes(-1)) throw new SyntaxError(`Line ${line}: an up vector needs all of upX, upY and upZ.`);
  return { ...layout, upColumns: ups };
}
