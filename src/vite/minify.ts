const GLSL_DECLARATION =
  /\b(?:bool|u?int|float|[biu]?vec\d|mat\dx\d|u?sampler2D|[A-Z]\w*)(?:\[\d+\])? (\w+)(?=\s*[=;,)[])/g;

/** Cuts code into its top-level declarations, each of which ends on a line that is not indented. */
function declarationsOf(code: string): string[] {
  return code.split(/(?<=^(?:\S.*)?[;}])\n/m).filter((declaration) => declaration.trim());
}

/** `<`, `>` and signs keep a space between them, or they would make another operator. */
function squeezed(code: string): string {
  return code
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/ ?([(){}[\],;:?]) ?/g, '$1')
    .replace(/(?<=[\w)\]]) (?=[-+*/%=<>!&|^])|(?<=[-+*/%=<>!&|^]) (?=[\w(])/g, '');
}

export function minifyWgsl(code: string): string[] {
  // Without its spaces, `a < b, c > d` would be read as a template.
  return declarationsOf(code).map((declaration) =>
    squeezed(declaration.replace(/ ([<>]=?|<<|>>) /g, '§$1§')).replaceAll('§', ' '),
  );
}

/**
 * The translator numbers its names by what else is in the shader. Naming them afresh makes a function the
 * same text wherever it is used. `names` holds the WGSL name of each slot.
 */
export function minifyGlsl(code: string, names: readonly string[]): string[] {
  let body = code.replace(/^#version .*/, '');
  for (const [line, type, instance, slot, stage] of code.matchAll(
    /uniform \w+ \{ (\w+) (_group_0_binding_(\d+)_(.)s); \}/g,
  )) {
    const name = names[Number(slot)] + stage;
    body = body
      .replaceAll(instance, name)
      .replace(line.replace(instance, name), `uniform ${instance}{${type} ${name};}`);
  }
  const declarations = declarationsOf(body).map((declaration) => {
    if (!/^\s*[\w[\]]+ \w+\(.*\{$/m.test(declaration)) return squeezed(declaration);
    const locals = [...new Set(Array.from(declaration.matchAll(GLSL_DECLARATION), ([, name]) => name))];
    const renamed = declaration.replace(/(?<![.\w])[a-z_]\w*/gi, (word) =>
      locals.includes(word) ? `_${locals.indexOf(word).toString(36)}` : word,
    );
    return squeezed(renamed);
  });
  return ['#version 300 es\n', ...declarations];
}
