// The specification's values. In Node their globals exist only if the program has installed them.
export const BUFFER = {
  MAP_READ: 0x1,
  COPY_SRC: 0x4,
  COPY_DST: 0x8,
  INDEX: 0x10,
  UNIFORM: 0x40,
  STORAGE: 0x80,
};
export const TEXTURE = { COPY_SRC: 0x1, COPY_DST: 0x2, SAMPLED: 0x4, STORAGE: 0x8, ATTACHMENT: 0x10 };
export const STAGE = { VERTEX: 0x1, FRAGMENT: 0x2, COMPUTE: 0x4 };
export const MAP_READ = 0x1;
