declare module '*.wgsl?cloud' {
  const shader: import('../gpu/shader.ts').CloudShaders;
  export default shader;
}
declare module '*.wgsl?kernel' {
  const shader: import('../gpu/shader.ts').Shader;
  export default shader;
}
declare module '*.wgsl?reader' {
  const shader: import('../gpu/shader.ts').Shader;
  export default shader;
}
declare module '*.wgsl?draw' {
  const shader: import('../gpu/shader.ts').Shader;
  export default shader;
}
declare module '*.wgsl?pass' {
  const shader: import('../gpu/shader.ts').Shader;
  export default shader;
}
