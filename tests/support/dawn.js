export { findSwiftShader } from '../../src/cli/dawn.ts';
