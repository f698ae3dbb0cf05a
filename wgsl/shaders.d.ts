// The types of shader imports. Name `midge/shaders` under `types` in tsconfig.json.
declare module '*.wgsl?cloud' {
  const shader: import('midge').CloudShaders;
  export default shader;
}
declare module '*.wgsl?curves' {
  const shader: import('midge').CurveShaders;
  export default shader;
}
declare module '*.wgsl?kernel' {
  const shader: import('midge').Shader;
  export default shader;
}
declare module '*.wgsl?reader' {
  const shader: import('midge').Shader;
  export default shader;
}
declare module '*.wgsl?draw' {
  const shader: import('midge').Shader;
  export default shader;
}
declare module '*.wgsl?pass' {
  const shader: import('midge').Shader;
  export default shader;
}
declare module '*.wgsl?lines' {
  const shader: import('midge').Shader;
  export default shader;
}
declare module '*.wgsl?compute' {
  const shader: import('midge').Shader;
  export default shader;
}

// With conditions before the verb, as in `file.wgsl?FAST&draw`.
declare module '*&cloud' {
  export { default } from '*.wgsl?cloud';
}
declare module '*&curves' {
  export { default } from '*.wgsl?curves';
}
declare module '*&kernel' {
  export { default } from '*.wgsl?kernel';
}
declare module '*&reader' {
  export { default } from '*.wgsl?reader';
}
declare module '*&draw' {
  export { default } from '*.wgsl?draw';
}
declare module '*&pass' {
  export { default } from '*.wgsl?pass';
}
declare module '*&lines' {
  export { default } from '*.wgsl?lines';
}
declare module '*&compute' {
  export { default } from '*.wgsl?compute';
}

// Its exports are the file's numeric constants. The bundler refuses a name that the file lacks.
declare module '*.wgsl?constants';
