import { cloudLimits, defineScene } from '../../index.ts';
import { EXAMPLES } from './examples.ts';
import { params } from './params.ts';
import { describeCode } from './picture.ts';
import { checkRunning, compileProgram } from './program.ts';
import { readUniforms } from './uniforms.ts';

/** A cloud whose WGSL is a parameter. */
export const code = defineScene({
  name: 'code',
  params,
  presets: EXAMPLES,
  // New source takes over from whatever ran in place of the old.
  amend: (changes, { source }) =>
    'source' in changes && changes.source !== source ? { running: null, ...changes } : changes,
  check({ uniforms, running }) {
    readUniforms(uniforms);
    if (running) checkRunning(running);
  },
  limits: cloudLimits,
  prepare: async ({ source, running }) => running ?? compileProgram(source),
  describe: describeCode,
});
