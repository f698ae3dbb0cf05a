import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mat4n, vec3n } from 'wgpu-matrix';
import { viewProjectionAt } from '../../src/model/camera.ts';
import * as mat4 from '../../src/model/mat4.ts';

const entry = fc.integer({ min: -400, max: 400 }).map((hundredths) => hundredths / 100);
const vector = fc.array(entry, { minLength: 3, maxLength: 3 });
const matrix = fc.array(entry, { minLength: 16, maxLength: 16 });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });

function expectClose(actual, expected) {
  expect(actual).toHaveLength(expected.length);
  for (const [i, value] of expected.entries())
    expect(Math.abs(actual[i] - value)).toBeLessThan(1e-9 * Math.max(1, Math.abs(value)));
}

test('the matrix operations agree with wgpu-matrix', () => {
  check(matrix, matrix, vector, (a, b, point) => {
    fc.pre(Math.abs(mat4n.determinant(a)) > 0.1);
    expectClose(mat4.multiply(a, b), mat4n.multiply(a, b));
    expectClose(mat4.translate(a, point), mat4n.translate(a, point));
    expectClose(mat4.transformPoint(a, point), vec3n.transformMat4(point, a));
    expectClose([mat4.determinant(a)], [mat4n.determinant(a)]);
    expectClose(mat4.inverse(a), mat4n.inverse(a));
  });
});

test("a pose's matrix is a perspective with no far plane, times a look-at", () => {
  check(vector, vector, vector, fc.integer({ min: 1, max: 170 }), (position, target, up, fieldOfView) => {
    fc.pre(vec3n.length(vec3n.cross(up, vec3n.subtract(target, position))) > 0.1);
    const near = 0.01 * vec3n.distance(position, target);
    const projection = mat4n.perspective((fieldOfView * Math.PI) / 180, 1.5, near, Infinity);
    expectClose(
      viewProjectionAt({ position, target, up, fieldOfView }, 1.5),
      mat4n.multiply(projection, mat4n.lookAt(position, target, up)),
    );
  });
});
