/** naga indents all that is inside a function or a struct, and ends each with a brace at the start of a line. */
const DEFINITION = /^\S.*\{\n(?: .*\n|\n)*\};?|^\S.*/gm;
const FUNCTION_OR_VARIABLE = /^(?:const )?\w+(?:\[\d+\])? (\w+)(?:\(|(?:\[\d+\])? = )/;

/** Cuts a stage's code into its definitions, without the functions and variables that only the other stage uses. */
export function usedDefinitions(glsl: string): string[] {
  const usedNames = new Set(['main']);
  const used: string[] = [];
  // Everything is defined before it is used, so one pass backwards finds it all.
  for (const code of (glsl.match(DEFINITION) ?? []).toReversed()) {
    const name = FUNCTION_OR_VARIABLE.exec(code)?.[1];
    if (name && !usedNames.has(name)) continue;
    for (const word of code.match(/\w+/g) ?? []) usedNames.add(word);
    used.push(code);
  }
  return used.reverse();
}
