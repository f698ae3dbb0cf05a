// Pictures whose shaders have tripped drivers up. They draw nothing, and `read('records')` gives their results.
import branches from '../shaders/branches.wgsl?reader';
import structs from '../shaders/structs.wgsl?reader';

export const STRUCTS = {
  uniforms: {
    given: { offset: [70_000.5, 2.375, 0.625], seed: 0x12345678, rows: [1, 2, 3, 4, 5, 6, 7, 0x40000000] },
  },
  readers: { records: { shader: structs, records: 3, parts: 5, components: 4, isInteger: true } },
};

export const BRANCHES = {
  uniforms: Object.fromEntries([...'abcdefghi'].map((name, i) => [name, { factor: i + 1, limit: 2 * i }])),
  readers: { records: { shader: branches, records: 16, components: 4, isInteger: true } },
};
