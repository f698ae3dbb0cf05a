import type { Layer } from '../../index.ts';

/** Some of the picture's draws and inputs. Unlike layers, parts share their inputs. */
export type Part = Pick<Layer, 'draws' | 'uniforms' | 'animate' | 'tables'>;

export function combine(parts: readonly Part[]): Part {
  return {
    draws: parts.flatMap(({ draws }) => draws ?? []),
    uniforms: Object.assign({}, ...parts.map(({ uniforms }) => uniforms)),
    tables: Object.assign({}, ...parts.map(({ tables }) => tables)),
    animate: (...frame) => Object.assign({}, ...parts.map(({ animate }) => animate?.(...frame))),
  };
}
