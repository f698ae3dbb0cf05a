import type { Syntax } from './syntax.ts';

/** Which of the functions that a cloud can have are in its file. */
export interface CloudForm {
  /** Whether it has `family` and `marker`, in place of `position`. */
  readonly hasFamilies: boolean;
  readonly hasColour: boolean;
  readonly hasWeight: boolean;
  readonly hasEmphasis: boolean;
}

const POSITION = 'fn position(index: u32, time: Time) -> vec3f';
const COLOUR = 'fn colour(index: u32, position: vec3f) -> vec3f';

/** Throws if the file is not a cloud, or has a function that was surely meant for the renderer and is not. */
export function findCloudForm(syntax: Syntax): CloudForm {
  const family = syntax.findFunction('family');
  if (family && syntax.findFunction('marker')) {
    const familyType = syntax.signature(family).at(-1) as string;
    const types = [familyType, 'u32', 'f32'];
    const hasWeight = findWeight(syntax, types, `family: ${familyType}, index: u32`);
    return { hasFamilies: true, hasColour: false, hasWeight, hasEmphasis: findEmphasis(syntax, types) };
  }
  if (!syntax.findFunction('position'))
    throw syntax.errorAt(undefined, `A cloud needs \`${POSITION}\`, which says where each marker is.`);
  const hasColour = syntax.findFunction('colour') !== undefined;
  const misspelt = syntax.findFunction('color');
  if (misspelt && !hasColour)
    throw syntax.errorAt(misspelt.name, `To colour the markers, spell it with a u: \`${COLOUR}\`.`);
  const types = ['u32', 'Time', 'f32'];
  const hasWeight = findWeight(syntax, types, 'index: u32, time: Time');
  return { hasFamilies: false, hasColour, hasWeight, hasEmphasis: findEmphasis(syntax, types) };
}

/** A function of another shape named `weight` is a helper, so long as the file calls it. */
function findWeight(syntax: Syntax, types: readonly string[], parameters: string): boolean {
  const weight = syntax.findFunction('weight');
  if (!weight) return false;
  if (syntax.signature(weight).join() === types.join()) return true;
  if (syntax.calls('weight')) return false;
  throw syntax.errorAt(weight.name, `This must be \`fn weight(${parameters}) -> f32\`.`);
}

/** One of another shape, or that the file calls, is a helper. */
function findEmphasis(syntax: Syntax, types: readonly string[]): boolean {
  const emphasis = syntax.findFunction('emphasis');
  return (
    emphasis !== undefined && syntax.signature(emphasis).join() === types.join() && !syntax.calls('emphasis')
  );
}

/**
 * For a cloud that did not validate. The validator blames a wrong signature on the renderer's call, so this
 * looks for one. It is no check of its own, since an alias can hide the right type.
 */
export function findSignatureError(syntax: Syntax): Error | undefined {
  const expectations = [
    { name: 'position', types: 'u32,Time,vec3f', declaration: POSITION },
    { name: 'colour', types: 'u32,vec3f,vec3f', declaration: COLOUR },
  ];
  for (const { name, types, declaration } of expectations) {
    const fn = syntax.findFunction(name);
    if (fn && syntax.signature(fn).join() !== types)
      return syntax.errorAt(fn.name, `This must be \`${declaration}\`.`);
  }
  return undefined;
}
