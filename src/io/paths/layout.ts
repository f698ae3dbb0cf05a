// Which columns of a table make a path.

import { checkNames, quote } from '../../model/params.ts';
import { findColumn } from '../table/columns.ts';
import { isNumber } from '../table/numbers.ts';
import { findParts, namesPosition, type Part, parseHeading } from '../table/roles.ts';
import { ROLES, type Role, type Table } from '../table/table.ts';
import { columnUnit } from '../table/units.ts';
import { PathChoiceError } from './errors.ts';
import type { PathOptions } from './options.ts';
import { findUnnamedAxes } from './unnamed.ts';

export interface Layout {
  /** The columns of x, y and z, or of longitude, latitude and height. One may be missing. */
  readonly axes: readonly (number | undefined)[];
  readonly isGeographic: boolean;
  readonly up: 'y' | 'z';
  /** The three columns of the up vector. */
  readonly ups?: readonly number[];
  /** Whether the up vectors have Y up already, whatever the axes of the points are. */
  readonly upVectorsHaveYUp?: boolean;
  readonly id?: number;
  readonly time?: number;
  /** In place of an id: a column that may name tracks, or only the sections of one line. */
  readonly tag?: number;
  /** Whether the time's header could mean something else. */
  readonly isTimeDoubtful?: boolean;
}

type Position = Pick<Layout, 'axes' | 'isGeographic' | 'up'>;
type Columns = Partial<Record<Role, number>>;

/** Words for what cannot be a height: counters, widths, motion and directions. */
const NO_HEIGHT =
  /^(i|n|t|id|no|nr|num|number|index|row|step|frame|time|timestamp|name|label|unnamed|w|width|radius|[va][xy]?|vel|velocity|speed|acc|accel|acceleration|s|distance|heading|course|bearing|yaw|psi|theta|angle|bank|roll|kappa|curvature)$/;

/** Names of an id that are as often those of a section, a material or a kind. */
const TAG = /^(tag|track|obj|object|body|cell|entity|subject|identifier)$/;
/** Names of a time that are as often those of a temperature, a duration or a stage. */
const DOUBTFUL_TIME = /^(t|ts|fr|stamp|epoch|seconds|secs?|elapsed|step|tick|slice(n|no)?)$/;

export function findLayout(table: Table, options: PathOptions): Layout {
  const chosen = resolveColumns(table, options.columns ?? {});
  const parts = findParts(table.names);
  const one = (part: Part): number | undefined => {
    const [first, second] = parts[part].map((column) => quote(table.names[column]));
    if (second) throw new PathChoiceError(`Both ${first} and ${second} could be ${part}.`);
    return parts[part][0];
  };
  const ownPosition = givenPosition(chosen);
  const roles = table.roles ?? {};
  const position = ownPosition ?? givenPosition(roles) ?? namedPosition(table, one);
  const layout = {
    ...position,
    up: position.isGeographic ? 'z' : (options.up ?? table.up ?? position.up),
    ups: findUps([one('upX'), one('upY'), one('upZ')]),
    upVectorsHaveYUp: position.axes[2] === undefined || (table.hasUpVectorList && position.up === 'z'),
  };
  if (ownPosition) return { ...layout, id: chosen.id, time: chosen.time };

  if (!layout.isGeographic) checkUnits(table, layout.axes);
  // A format's own lines are in order, whatever else they carry. A time beside a date starts again each day.
  const isOrdered = roles.id !== undefined || parts.date.length > 0;
  const time = roles.time ?? (isOrdered ? undefined : parts.time[0]);
  const id = chosen.id ?? roles.id ?? parts.id[0];
  const isTag = (chosen.id ?? roles.id) === undefined && isNamed(table, id, TAG);
  const isTimeDoubtful =
    (chosen.time ?? roles.time) === undefined &&
    isNamed(table, time, DOUBTFUL_TIME) &&
    !/^(t\b|t_|T\W+[mµun]?s\b)/.test(table.names[time as number]);
  return { ...layout, ...(isTag ? { tag: id } : { id }), time: chosen.time ?? time, isTimeDoubtful };
}

function isNamed({ names }: Table, column: number | undefined, pattern: RegExp): boolean {
  return column !== undefined && pattern.test(parseHeading(names[column]).words.join(''));
}

function resolveColumns({ names }: Table, columns: NonNullable<PathOptions['columns']>): Columns {
  const given = Object.entries(columns).filter(([, wanted]) => wanted !== undefined);
  checkNames('part for a column', Object.keys(columns), ROLES);
  return Object.fromEntries(
    given.map(([role, wanted]) => [role, findColumn(names, wanted, `columns.${role}`)]),
  );
}

function givenPosition({ x, y, z, longitude, latitude }: Columns): Position | undefined {
  if (longitude !== undefined && latitude !== undefined)
    return { axes: [longitude, latitude, z], isGeographic: true, up: 'z' };
  const count = [x, y, z].filter((column) => column !== undefined).length;
  if (count >= 2) return { axes: [x, y, z], isGeographic: false, up: z === undefined ? 'z' : 'y' };
  if ((x ?? y ?? z ?? longitude ?? latitude) === undefined) return undefined;
  throw new PathChoiceError('A path needs two of x, y and z, or both longitude and latitude.');
}

function namedPosition(table: Table, one: (part: Part) => number | undefined): Position {
  const { names } = table;
  if (!namesPosition(names)) {
    const axes = findUnnamedAxes(table);
    return { axes: [axes[0], axes[1], axes[2]], isGeographic: false, up: axes.length === 2 ? 'z' : 'y' };
  }
  const [x, y, z] = [one('x'), one('y'), one('z')];
  const flat = (axes: Position['axes'], up: Position['up']): Position => ({ axes, isGeographic: false, up });
  if (x !== undefined && y !== undefined && z !== undefined)
    return flat([x, y, z], /north/i.test(names[y]) ? 'z' : 'y');
  const height = one('height');
  if (x === undefined || (y ?? z) === undefined) {
    const [longitude, latitude] = [one('longitude'), one('latitude')];
    if (longitude !== undefined && latitude !== undefined)
      return { axes: [longitude, latitude, height ?? z], isGeographic: true, up: 'z' };
  }
  if (height !== undefined) return y === undefined ? flat([x, height, z], 'y') : flat([x, y, height], 'z');
  refuseThirdAxis(table, [x, y, z]);
  return flat([x, y, z], y === undefined ? 'y' : 'z');
}

/** Beside two axes, a column of numbers with an unknown name could be the height. */
function refuseThirdAxis({ names, head }: Table, axes: Position['axes']): void {
  const known = [...axes, ...Object.values(findParts(names)).flat()];
  const third = names.find((name, column) => {
    const { words } = parseHeading(name);
    const isOther = words.length === 0 || words.some((word) => NO_HEIGHT.test(word));
    return !known.includes(column) && !isOther && head.texts(column).some(isNumber);
  });
  if (third)
    throw new PathChoiceError(`Only two axes are named. If ${quote(third)} is the third, choose it as z.`);
}

function findUps(columns: (number | undefined)[]): number[] | undefined {
  const ups = columns.filter((column) => column !== undefined);
  if (ups.length === 3) return ups;
  if (ups.length === 0) return undefined;
  throw new SyntaxError('An up vector needs all of upX, upY and upZ.');
}

function checkUnits(table: Table, axes: Position['axes']): void {
  const stated = axes.flatMap((column) => (column === undefined ? [] : columnUnit(table, column) || []));
  const units = new Set(stated.map((unit) => unit.toLowerCase()));
  if (units.size > 1) {
    throw new SyntaxError(
      `The coordinates are in different units (${[...units].join(', ')}). Convert them to one.`,
    );
  }
}
