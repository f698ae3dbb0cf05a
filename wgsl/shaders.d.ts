// The types of shader imports. Name `midge/shaders` under `types` in tsconfig.json.
declare module '*.wgsl?cloud' {
  const shader: import('midge').CloudShaders;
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
