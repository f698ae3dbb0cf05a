// Writes the `main.ts` of a saved project.
import type { Preset } from '../../io/preset.ts';
import { linearToHex } from '../../scenes/code/hex-colour.ts';
import type { Params } from '../../scenes/code/params.ts';
import { AREA, INK, MARGIN, PALETTE } from '../../scenes/code/picture.ts';
import type { Setting } from '../../scenes/code/settings.ts';
import { readUniforms, settingValue } from '../../scenes/code/uniforms.ts';

/** How one field of a uniform gets its value. */
interface Field {
  readonly setting: Setting;
  /** Lines for the scene's `params`. */
  readonly params: readonly string[];
  readonly expression: string;
}

const CLOUD_PARAMS = ['count', 'size', 'trail'] as const;

const COLOUR_HELPER = `
/** Shaders work in linear light. */
function linear(hex: string): number[] {
  if (!/^#[\\da-f]{6}$/i.test(hex)) throw new RangeError(\`A colour must be like #ff8800, not \${hex}.\`);
  const channels = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255);
  return channels.map((value) => (value < 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
}
`;

export function writeMain(
  name: string,
  shaderFile: string,
  settings: readonly Setting[],
  preset: Preset,
): string {
  const params = preset.params as Params;
  const chosen = readUniforms(params.uniforms);
  const taken = new Set<string>(CLOUD_PARAMS);
  const fields = settings.map((setting) => describeField(setting, settingValue(setting, chosen), taken));
  const paramLines = [
    ...CLOUD_PARAMS.map((key) => `${key}: { ...CLOUD.${key}, default: ${params[key]} },`),
    ...fields.flatMap((field) => field.params),
  ];
  const makers = ['integer', 'number', 'text'].filter((maker) =>
    paramLines.some((line) => line.includes(`: ${maker}({`)),
  );
  const reach = rounded(MARGIN * params.radius);

  return `import { ${['CLOUD', 'createEngine', 'defineScene', 'framing', ...makers].join(', ')} } from 'midge';
import { createPanel } from 'midge/panel';
import shader from './${shaderFile}?cloud';
${makers.includes('text') ? COLOUR_HELPER : ''}
const scene = defineScene({
  name: ${literal(name)},
  params: {
${indent(paramLines, 4)}  },
  describe: (params) => ({
    uniforms: {
${indent(uniformLines(fields), 6)}    },
    // \`area\` is roughly what the markers cover, in world units. More is brighter.
    cloud: { shader, count: params.count, size: params.size, trail: params.trail, area: ${rounded(AREA * params.radius ** 2)}, ink: ${INK} },
    palette: ${literal(PALETTE)},
    rig: framing([${reach}, ${reach}, ${reach}]),
  }),
});

const engine = await createEngine(document.body, {
  scene,
  look: ${literal(preset.look)},
  background: ${literal(preset.background)},
});
engine.orbit = ${literal(preset.orbit)};
engine.speed = ${preset.speed};
createPanel(engine);
`;
}

/** A vector gets a parameter for each of its numbers. Their names are added to `taken`. */
function describeField(setting: Setting, value: readonly number[], taken: Set<string>): Field {
  const { field, kind, isInteger, min, max, sliderRange, hint } = setting;
  const newKey = (wanted: string): string => {
    let key = wanted;
    for (let copy = 2; taken.has(key); copy++) key = `${wanted}${copy}`;
    taken.add(key);
    return key;
  };
  if (kind === 'fixed') return { setting, params: [], expression: literal(value) };
  if (kind === 'colour') {
    const key = newKey(field);
    const param = `${key}: text(${literal({ default: linearToHex(value), hint: hint || undefined })}),`;
    const colour = `linear(params.${key})`;
    return {
      setting,
      params: [param],
      expression: value.length > 3 ? `[...${colour}, ${value[3]}]` : colour,
    };
  }
  const keys = value.map((_, i) => newKey(value.length > 1 ? field + 'XYZW'[i] : field));
  const isNarrower = sliderRange.min > min || sliderRange.max < max;
  const range = { min, max, sliderRange: isNarrower ? sliderRange : undefined, hint: hint || undefined };
  const reads = keys.map((key) => `params.${key}`).join(', ');
  return {
    setting,
    params: keys.map(
      (key, i) => `${key}: ${isInteger ? 'integer' : 'number'}(${literal({ default: value[i], ...range })}),`,
    ),
    expression: keys.length > 1 ? `[${reads}]` : reads,
  };
}

function uniformLines(fields: readonly Field[]): string[] {
  const uniforms = new Set(fields.map(({ setting }) => setting.uniform));
  return [...uniforms].flatMap((uniform) => [
    `${uniform}: {`,
    ...fields
      .filter(({ setting }) => setting.uniform === uniform)
      .map(({ setting, expression }) => `  ${setting.field}: ${expression},`),
    '},',
  ]);
}

function indent(lines: readonly string[], spaces: number): string {
  return lines.map((line) => `${' '.repeat(spaces)}${line}\n`).join('');
}

function rounded(value: number): number {
  return Number(value.toPrecision(7));
}

/** A value as TypeScript. A hint is text from the code's comments, and must stay text. */
function literal(value: unknown): string {
  if (typeof value === 'string') return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{ ${entries.map(([key, item]) => `${key}: ${literal(item)}`).join(', ')} }`;
}
