// Checks a picture before anything is built for it, so that a mistake in one changes nothing.
import { errorMessage } from '../gpu/errors.ts';
import type { Shader } from '../gpu/shader.ts';
import { cameraAt, checkPose } from './camera.ts';
import { checkInputs, checkVerb } from './check-inputs.ts';
import { CLOUD, type Cloud, type Curves, limitCount, MOST_TRAILED_MARKERS } from './cloud.ts';
import { Data } from './data.ts';
import { DEFAULT_ORBIT } from './orbit.ts';
import { paletteColours, parseHex } from './palette.ts';
import { checkNames, checkNumbers, checkValue, choice, integer, quote } from './params.ts';
import {
  allDraws,
  type Draw,
  type Layer,
  originFor,
  type Picture,
  type Sight,
  type Uniforms,
} from './picture.ts';
import type { Mesh, Reader } from './readers.ts';
import { checkCells, type Table, type Tables } from './table.ts';

const LAYER_FIELDS = ['cloud', 'draws', 'uniforms', 'animate', 'tables', 'transform'];
const SURFACE = choice(['opaque', 'translucent', 'sprite'], { default: 'opaque' });
const COUNT = integer({ default: 0, min: 0, max: 2 ** 32 - 1 });
const POSITIVE_COUNT = { ...COUNT, min: 1 };
const COMPONENTS = { ...POSITIVE_COUNT, max: 4 };

/** What depends on the frame is checked for time 0, seen from `orbit`. Other frames are checked as they are drawn. */
export function checkPicture(picture: Picture, orbit = DEFAULT_ORBIT): void {
  if (typeof picture?.rig !== 'function') {
    throw new TypeError('describe must return a rig, such as framing([1, 1, 1]).');
  }
  const pose = picture.rig(orbit, 1, 0);
  checkPose(pose);
  const camera = cameraAt(pose, 1);
  const sight = { camera, origin: originFor(picture, camera), pixelsPerUnit: 1, height: 1 };
  checkNumbers('origin', sight.origin, 3);
  if (picture.palette !== undefined) paletteColours(picture.palette, parseHex, 'written like #0a2540');
  const checkedTables = new Set<Table>();
  const uniforms = checkLayer(picture, sight, checkedTables);
  for (const [index, layer] of checkList('layers', picture.layers).entries()) {
    try {
      checkNames('field', Object.keys(layer), LAYER_FIELDS);
      checkLayer(layer, sight, checkedTables);
    } catch (cause) {
      throw new TypeError(`In layers[${index}]: ${errorMessage(cause)}`, { cause });
    }
  }
  checkSurfaces(allDraws(picture));

  const { readers = {}, mesh } = picture;
  for (const reader of [...Object.values(readers), ...(mesh ? listReaders(mesh) : [])]) {
    checkReader(reader);
    checkInputs(reader.shader, uniforms, picture.tables);
  }
  for (const { texture } of checkList('mesh.copies', mesh?.copies)) {
    if (!texture) continue;
    checkDraw({ ...texture, surface: 'sprite' });
    checkInputs(texture.shader, { ...uniforms, ...texture.uniforms }, picture.tables);
  }
}

function listReaders({ positions, normals, indices, colours, triangleColours, uvs, solid }: Mesh): Reader[] {
  const optional = [colours, triangleColours, uvs].flatMap((reader) => reader ?? []);
  return [positions, normals, indices, ...optional, ...(solid ? [solid.positions, solid.indices] : [])];
}

/** Returns the layer's uniforms. */
function checkLayer(layer: Layer, sight: Sight, checkedTables: Set<Table>): Uniforms {
  const { cloud, tables, transform } = layer;
  if (transform !== undefined) checkNumbers('transform', transform, 16);
  checkTables(tables, sight, checkedTables, []);
  const uniforms = { ...layer.uniforms, ...layer.animate?.(0, 1, sight) };
  if (cloud) {
    checkCloud(cloud);
    // This variant has every input that any has.
    checkInputs(cloud.shader.sharedOccluded, uniforms, tables);
    if (cloud.curves) checkInputs(checkCurves(cloud.curves), uniforms, tables);
  }
  for (const draw of checkList('draws', layer.draws)) {
    checkDraw(draw);
    checkInputs(draw.shader, { ...uniforms, ...draw.uniforms }, tables);
  }
  return uniforms;
}

function checkList<T extends object>(name: string, list: readonly T[] = []): readonly T[] {
  if (!Array.isArray(list)) throw new TypeError(`${name} must be a list, not ${quote(list)}.`);
  const wrong = list.findIndex((item) => typeof item !== 'object' || item === null);
  if (wrong >= 0) throw new TypeError(`${name}[${wrong}] must be an object, not ${quote(list[wrong])}.`);
  return list;
}

function checkCloud({ shader, count, size, trail, area, ink = 1, haze = 0, shown = 0 }: Cloud): void {
  checkVerb('A cloud', shader?.single ?? shader, 'cloud');
  checkValue("A cloud's count", { ...CLOUD.count, min: 0 }, count);
  checkValue("A cloud's size", CLOUD.size, size);
  checkValue("A cloud's trail", CLOUD.trail, trail);
  if (!(area > 0)) throw new RangeError(`A cloud's area must be above 0, not ${quote(area)}.`);
  if (!(ink > 0)) throw new RangeError(`A cloud's ink must be above 0, not ${quote(ink)}.`);
  checkAmounts("A cloud's", { haze, shown });
  if (trail > 0) limitCount(count, MOST_TRAILED_MARKERS, 'a trail');
}

/** Returns the variant that has every input. */
function checkCurves({ shader, count, longest, length, typicalLength, bend }: Curves): Shader {
  checkVerb('A set of curves', shader?.occluded ?? shader, 'curves');
  if (typeof count !== 'function') throw new TypeError("The curves' count must be a function of the time.");
  checkValue("The curves' longest", { ...POSITIVE_COUNT, max: 64 }, longest);
  checkAmounts("The curves'", { length, typicalLength, bend });
  return shader.occluded;
}

function checkAmounts(owner: string, amounts: Record<string, number>): void {
  for (const [name, amount] of Object.entries(amounts))
    if (!(amount >= 0)) throw new RangeError(`${owner} ${name} must be 0 or more, not ${quote(amount)}.`);
}

function checkDraw({ shader, surface, items, vertices, indices }: Draw): void {
  checkVerb('A draw', shader, 'draw');
  checkValue(`The surface of ${shader.label}`, SURFACE, surface);
  checkValue(`The items of ${shader.label}`, COUNT, items);
  checkValue(`The vertices of ${shader.label}`, POSITIVE_COUNT, vertices);
  if (!indices) return;
  const title = `The indices of ${shader.label}`;
  checkValue(`The vertices of ${shader.label}`, { ...COUNT, max: 0xffff }, vertices);
  checkValue(`${title}, in threes,`, { ...POSITIVE_COUNT, max: 0x1fffe }, indices.length / 3);
  for (const index of indices) checkValue(title, { ...COUNT, max: vertices - 1 }, index);
}

/** Sprites go on a target with no depth and no antialiasing, and a picture has one target. */
function checkSurfaces(draws: readonly Draw[]): void {
  const sprite = draws.find(({ surface }) => surface === 'sprite');
  const other = draws.find(({ surface }) => surface !== 'sprite');
  if (!sprite || !other) return;
  throw new TypeError(
    `The surface of ${sprite.shader.label} is sprite, and that of ${other.shader.label} is ${other.surface}. A picture with a sprite can draw only sprites, so use translucent.`,
  );
}

function checkReader(reader: Reader): void {
  checkVerb('A reader', reader?.shader, 'reader');
  const { shader, records, components, parts = 1, firstPart = 0 } = reader;
  checkValue(`The records of ${shader.label}`, COUNT, records);
  checkValue(`The components of ${shader.label}`, COMPONENTS, components);
  checkValue(`The parts of ${shader.label}`, { ...POSITIVE_COUNT, max: 1024 }, parts);
  checkValue(`The firstPart of ${shader.label}`, COUNT, firstPart);
}

/** `readers` are the tables that depend on these, which are kept to find a cycle. */
function checkTables(
  tables: Tables = {},
  sight: Sight,
  checked: Set<Table>,
  readers: readonly Table[],
): void {
  if (typeof tables !== 'object' || tables === null) {
    throw new TypeError(`tables must be an object, with a table for each name, not ${quote(tables)}.`);
  }
  for (const [name, table] of Object.entries(tables)) {
    if (table instanceof Data || checked.has(table)) continue;
    if (readers.includes(table)) throw new TypeError(`The table "${name}" depends on itself.`);
    checkTable(name, table);
    checkTables(table.tables, sight, checked, [...readers, table]);
    if (table.shader)
      checkInputs(table.shader, { ...table.uniforms, ...table.animate?.(0, 1, sight) }, table.tables);
    checked.add(table);
  }
}

function checkTable(name: string, table: Table): void {
  const title = `The table "${name}"`;
  if (Boolean(table?.shader) === Boolean(table?.records ?? table?.recordsAt)) {
    throw new TypeError(`${title} must come from createData, or have either a shader or records.`);
  }
  const { width, height, shader, records } = table;
  checkValue(`${title}'s width`, POSITIVE_COUNT, width);
  checkValue(`${title}'s height`, POSITIVE_COUNT, height);
  if (shader) checkVerb(title, shader, 'kernel');
  else if (records && typeof records !== 'function') checkCells(title, table, records);
}
