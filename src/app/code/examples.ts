import { EXAMPLES } from '../../scenes/code/examples.ts';

export type ExampleName = keyof typeof EXAMPLES;

/** The name of the built-in example that has exactly this source. */
export function exampleNamed(source: string): string | undefined {
  return Object.entries(EXAMPLES).find(([, example]) => example.source === source)?.[0];
}
