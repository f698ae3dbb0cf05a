import { version } from '../../package.json';
import { errorMessage } from '../gpu/errors.ts';
import { unlessAborted } from '../gpu/unless-aborted.ts';
import { checkNames } from '../model/params.ts';
import { type Command, describeCommand, readArguments } from './command.ts';
import { asInputError, EXIT, Failure } from './failure.ts';
import { meshes } from './meshes.ts';
import { render } from './render.ts';
import { stress } from './stress.ts';
import { print, tell } from './terminal.ts';

const COMMANDS: Readonly<Record<string, Command>> = { render, meshes, stress };

const HELP = `Usage: midge COMMAND [options]

Commands:
${Object.entries(COMMANDS)
  .map(([name, { summary }]) => `  ${name}  ${summary}`)
  .join('\n')}

"midge COMMAND --help" lists a command's options, and "midge --version" gives the version.
The commands draw with Dawn instead of a browser. To install Dawn, run: npm install webgpu`;

/** Resolves to the exit status. */
export async function main(words: readonly string[], signal: AbortSignal): Promise<number> {
  try {
    await dispatch(words, signal);
    return 0;
  } catch (error) {
    const cause = signal.aborted && !(error instanceof Failure) ? signal.reason : error;
    tell(`midge: ${errorMessage(cause)}`);
    return cause instanceof Failure ? cause.status : EXIT.failed;
  }
}

async function dispatch([name, ...words]: readonly string[], signal: AbortSignal): Promise<void> {
  if (name === undefined) throw new Failure(EXIT.badInput, `Give a command.\n\n${HELP}`);
  if (name === 'help' && words.length > 0) return dispatch([words[0], '--help'], signal);
  if (['help', '--help', '-h'].includes(name)) return print(HELP);
  if (['--version', '-v'].includes(name)) return print(version);

  await asInputError(() => checkNames('command', [name], Object.keys(COMMANDS)));
  const command = COMMANDS[name];
  if (words.includes('--help') || words.includes('-h')) return print(describeCommand(name, command));
  const planning = asInputError(() => command.plan(readArguments(name, command, words)));
  const run = await unlessAborted(signal, planning);
  await run(signal);
}
