// Describes the browser, the system and the GPU, from the user agent and the adapter's name.

const NODE_SYSTEMS: Record<string, string> = { win32: 'Windows', darwin: 'macOS', linux: 'Linux' };

/** The order matters, since a user agent also names the browsers that it descends from. */
const BROWSERS: [name: string, version: RegExp][] = [
  ['Node.js', /^Node\.js\/(\d+)/],
  ['Edge', /Edg\w*\/(\d+)/],
  ['Opera', /OPR\/(\d+)/],
  ['Samsung Internet', /SamsungBrowser\/(\d+)/],
  ['Firefox', /(?:Firefox|FxiOS)\/(\d+)/],
  ['Chrome', /(?:Chrome|CriOS)\/(\d+)/],
  ['Safari', /Version\/(\d+)/],
];

const SYSTEMS: [name: string, sign: RegExp][] = [
  ['Windows', /Windows/],
  ['Android', /Android/],
  ['iOS', /iPhone|iPad/],
  ['ChromeOS', /CrOS/],
  ['macOS', /Macintosh|macOS/],
  ['Linux', /Linux/],
];

const SOFTWARE = /swiftshader|llvmpipe|lavapipe|softpipe|basic render|\bwarp\b|software/i;
const DISCRETE = /nvidia|geforce|radeon(\(tm\))? (rx|pro) ?w?\d|arc(\(tm\))? [ab]\d{3}/i;

/** The user agent, or for Node the like of one. */
export function describeRuntime(): string {
  const agent = globalThis.navigator?.userAgent ?? '';
  const { versions, platform, arch } = globalThis.process ?? {};
  if (!versions?.node || agent.startsWith('Mozilla')) return agent;
  return `Node.js/${versions.node} (${NODE_SYSTEMS[platform] ?? platform}; ${arch})`;
}

/** As in "Chrome 156 on Windows". */
export function shortRuntime(agent: string): string {
  const browser = BROWSERS.find(([, version]) => version.test(agent));
  if (!browser) return agent;
  const name = `${browser[0]} ${browser[1].exec(agent)?.[1]}`;
  const system = findSystem(agent);
  return system ? `${name} on ${system}` : name;
}

/** The GPU's own name, without what ANGLE wraps it in. */
export function shortAdapter(adapter: string): string {
  const [, wrapped] = /^ANGLE \([^,]*, ([^,]*)/.exec(adapter) ?? [];
  if (!wrapped) return adapter;
  const name = wrapped.replace(/ \(0x\w+\)| Direct3D.*|^ANGLE Metal Renderer: /g, '');
  return /^Vulkan [\d.]+ \((.*)\)$/.exec(name)?.[1] ?? name;
}

export function isSoftware(adapter: string): boolean {
  return SOFTWARE.test(adapter);
}

/** Chrome on Windows ignores a page's request for the faster of two GPUs. */
export function mayBeIntegrated(agent: string, adapter: string): boolean {
  return findSystem(agent) === 'Windows' && !isSoftware(adapter) && !DISCRETE.test(adapter);
}

function findSystem(agent: string): string | undefined {
  return SYSTEMS.find(([, sign]) => sign.test(agent))?.[0];
}
