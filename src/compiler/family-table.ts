// Writes the WGSL that puts a cloud's family, of whatever type, into the table of `wgsl/render/families.wgsl`.
import type { ArrayInfo, StructInfo, TypeInfo } from 'wgsl_reflect';
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import { INPUT_LIMITS } from '../gpu/inputs.ts';
import type { Linked, Request } from './link.ts';
import { normalise } from './naga.ts';
import { Syntax } from './syntax.ts';

export const TABLE_FILE = 'render/families.wgsl';
const SCALARS: Record<string, string> = { f: 'f32', i: 'i32', u: 'u32', b: 'bool' };

/** One number in a family, as in `family.knots[2].offset[1]`. */
interface Scalar {
  readonly path: string;
  readonly type: string;
}

/**
 * The functions to add to a cloud's file, which is part of `linked`. There are none if the families are better
 * worked out where they are needed: when they are all alike, or do not fit the table.
 */
export function writeFamilyTable(
  { sources, file }: Request,
  syntax: Syntax,
  linked: Linked,
): string | undefined {
  const family = syntax.findFunction('family');
  if (!family || !syntax.usesFirstParameter(family)) return undefined;
  // What `family` leaves in a private variable would not be in the table.
  if (/var\s*<\s*private/.test(linked.code)) return undefined;
  // The table and the solids' depth each take a texture unit.
  const textures = linked.reflect().filter(({ kind }) => kind === 'uintTexture').length;
  if (textures + 2 > INPUT_LIMITS.textures) return undefined;

  const { FAMILY_ROWS } = new Syntax(sources[TABLE_FILE], TABLE_FILE).numericConstants();
  const [scalars, confirmed] = [linked.code, normalise(linked.code)].map((code) => {
    const result = reflectResult(code, linked.nameOf(file, 'family') as string);
    return result && listScalars('midge_family', result, 4 * FAMILY_ROWS);
  });
  // Reflection can misjudge an array's length if that is an expression, and the validator cannot.
  if (!scalars || scalars.length !== confirmed?.length) return undefined;
  const rows = Array.from({ length: Math.ceil(scalars.length / 4) }, (_, row) =>
    scalars.slice(4 * row, 4 * row + 4),
  );

  return `
fn midge_packFamily(midge_id: u32, midge_time: package::lib::time::Time, midge_row: u32) -> vec4u {
  let midge_family = family(midge_id, midge_time);
  ${rows.map(packRow).join('\n  ')}
  return vec4u();
}

fn midge_loadFamily(midge_id: u32) -> ${syntax.resultType(family)} {
  var midge_family: ${syntax.resultType(family)};
  var midge_bits: vec4u;
  ${rows.flatMap(loadRow).join('\n  ')}
  return midge_family;
}
`;
}

function reflectResult(code: string, functionName: string): TypeInfo | undefined {
  const syntax = new Syntax(code, 'linked');
  const declared = syntax.findFunction(functionName);
  if (!declared) return undefined;
  const { functions } = new WgslReflect(
    syntax.withDependencies([`fn result() -> ${syntax.resultType(declared)} {}`]),
  );
  return functions[0].returnType ?? undefined;
}

function packRow(scalars: readonly Scalar[], row: number): string {
  const words = scalars.map(({ path, type }) => (type === 'bool' ? `u32(${path})` : `bitcast<u32>(${path})`));
  return `if midge_row == ${row}u { return vec4u(${[...words, '0u', '0u', '0u'].slice(0, 4).join(', ')}); }`;
}

function loadRow(scalars: readonly Scalar[], row: number): string[] {
  const stores = scalars.map(({ path, type }, i) =>
    type === 'bool' ? `${path} = midge_bits[${i}] != 0u;` : `${path} = bitcast<${type}>(midge_bits[${i}]);`,
  );
  return [`midge_bits = package::render::families::familyRow(midge_id, ${row}u);`, ...stores];
}

/** Undefined if there are more than `most`, or one is of a type that cannot be stored. */
function listScalars(path: string, type: TypeInfo, most: number): Scalar[] | undefined {
  const join = (parts: (Scalar[] | undefined)[]): Scalar[] | undefined => {
    const all = parts.flat();
    return all.length > most || all.includes(undefined) ? undefined : (all as Scalar[]);
  };
  const indexed = (base: string, count: number): string[] =>
    Array.from({ length: count }, (_, i) => `${base}[${i}]`);

  if (type.isStruct) {
    return join(
      (type as StructInfo).members.map((member) => listScalars(`${path}.${member.name}`, member.type, most)),
    );
  }
  if (type.isArray) {
    const { count, format } = type as ArrayInfo;
    if (!(count > 0 && count <= most)) return undefined;
    return join(indexed(path, count).map((element) => listScalars(element, format, most)));
  }
  const name = type.getTypeName();
  if (Object.values(SCALARS).includes(name)) return [{ path, type: name }];
  const [, length, rows, letter] = /^(?:vec|mat)(\d)(?:x(\d))?([fiub])$/.exec(name) ?? [];
  if (!letter) return undefined;
  const elements = indexed(path, Number(length));
  const paths = rows ? elements.flatMap((column) => indexed(column, Number(rows))) : elements;
  return paths.map((element) => ({ path: element, type: SCALARS[letter] }));
}
