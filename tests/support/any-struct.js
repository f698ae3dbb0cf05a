// Random nests of structs and arrays, with a reader that works on them and the numbers that it must give.
import fc from 'fast-check';

/** `null` is a u32, a list is a struct, and the rest are arrays. GLSL ES 3.00 has no arrays of arrays. */
const { struct } = fc.letrec((tie) => ({
  struct: fc.array(tie('field'), { minLength: 1, maxLength: 3 }),
  item: fc.oneof({ maxDepth: 2, depthIdentifier: 'nest' }, fc.constant(null), tie('struct')),
  field: fc.oneof(tie('item'), fc.record({ item: tie('item'), length: fc.integer({ min: 1, max: 3 }) })),
}));

const childTypes = (type) => (Array.isArray(type) ? type : Array(type.length).fill(type.item));
const countNumbers = (type) => (type ? childTypes(type).reduce((n, child) => n + countNumbers(child), 0) : 1);

/** A type, and the steps to a place inside it. */
export const anyStruct = fc.record({
  type: struct.filter((type) => countNumbers(type) <= 40),
  steps: fc.array(fc.nat(5), { minLength: 1, maxLength: 4 }),
});

const FACTOR = 0x9e3779b1;
const mix = (sum, value) => (Math.imul(sum, FACTOR) + value) >>> 0;
const hash = (value) => [value].flat(Number.POSITIVE_INFINITY).reduce(mix, 0);
const build = (type, seed) => (type ? childTypes(type).map((child, i) => build(child, mix(seed, i))) : seed);

/** The WGSL of a reader, and the record that it gives for an index. Arrays are indexed by that too. */
export function structReader({ type, steps }) {
  const names = new Map();
  const typeName = (type) => {
    if (!type) return 'u32';
    if (!Array.isArray(type)) return `array<${typeName(type.item)}, ${type.length}>`;
    if (!names.has(type)) names.set(type, `S${names.size}`);
    return names.get(type);
  };
  const constructed = (type, seed) => {
    if (!type) return typeof seed === 'number' ? `${seed}u` : seed;
    const childSeed = (i) => (typeof seed === 'number' ? mix(seed, i) : `(${seed} * ${FACTOR}u + ${i}u)`);
    return `${typeName(type)}(${childTypes(type).map((child, i) => constructed(child, childSeed(i)))})`;
  };
  const numbers = (type, code) =>
    type
      ? childTypes(type).flatMap((child, i) =>
          numbers(child, code + (Array.isArray(type) ? `.f${i}` : `[${i}]`)),
        )
      : [code];
  const hashing = (name, type) =>
    `fn ${name}(value: ${typeName(type)}) -> u32 {
      var sum = 0u; ${numbers(type, 'value')
        .map((code) => `sum = sum * ${FACTOR}u + ${code};`)
        .join(' ')} return sum;
    }`;

  let [inner, access] = [type, ''];
  const picks = [];
  for (const step of steps) {
    if (!inner) break;
    const { length } = inner;
    const isStruct = Array.isArray(inner);
    picks.push((index) => (step + (isStruct ? 0 : index)) % length);
    access += isStruct ? `.f${step % length}` : `[(index + ${step}u) % ${length}u]`;
    inner = childTypes(inner)[step % length];
  }

  const functions = `
    ${hashing('hashOuter', type)}
    ${hashing('hashInner', inner)}
    const CONSTANT = ${constructed(type, 7)};
    var<private> kept = ${constructed(type, 8)};
    fn make(seed: u32) -> ${typeName(type)} { return ${constructed(type, 'seed')}; }
    fn replace(place: ptr<function, ${typeName(inner)}>) { let seed = hashInner(*place); *place = ${constructed(inner, 'seed')}; }
    fn record(index: u32, part: u32) -> vec4u {
      var local = make(index);
      replace(&local${access});
      kept${access} = local${access};
      return vec4u(hashOuter(local), hashOuter(kept), hashInner(make(9u)${access}), hashInner(CONSTANT${access}));
    }`;
  const structs = [...names].map(
    ([fields, name]) => `struct ${name} { ${fields.map((field, i) => `f${i}: ${typeName(field)}`)} }`,
  );

  const expected = (index) => {
    const path = picks.map((pick) => pick(index));
    const get = (value) => path.reduce((parent, i) => parent[i], value);
    const put = (value, [i, ...rest], next) =>
      i === undefined ? next : value.with(i, put(value[i], rest, next));
    const replaced = build(inner, hash(get(build(type, index))));
    const changed = [index, 8].map((seed) => put(build(type, seed), path, replaced));
    return [...changed, get(build(type, 9)), get(build(type, 7))].map(hash);
  };
  return { source: structs.join('\n') + functions, expected };
}
