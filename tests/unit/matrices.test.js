import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import * as original from 'wgpu-matrix';
import { separateNamespaces } from '../../src/build/matrices.ts';

test("the build's wgpu-matrix has each namespace in a statement of its own, and otherwise as it was", async () => {
  const code = separateNamespaces(
    readFileSync(createRequire(import.meta.url).resolve('wgpu-matrix'), 'utf8'),
  );
  expect(code).not.toContain('= wgpuMatrixAPI(');
  const separated = await import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);
  const describeAll = (library) =>
    Object.entries(library).map(([name, namespace]) => {
      const made = namespace.create?.();
      return [name, Object.keys(namespace), made?.constructor.name, made && Array.from(made)];
    });
  expect(describeAll(separated).sort()).toEqual(describeAll(original).sort());
});
