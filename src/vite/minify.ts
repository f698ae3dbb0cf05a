const WGSL_DECLARATION = /\b(?:let|var|const) (\w+)|[(,]\s*(\w+):/g;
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

/**
 * The translator puts every load and call in a temporary. One that is used once, with only other
 * temporaries in between, goes back to where it is used.
 */
function withoutTemporaries(code: string): string {
  const once =
    /^ *\w+ (_e\d+) = (.*);\n((?: *\w+ _e\d+ = .*;\n)*?(?! *(?:while|for))[^{}\n]*?)\b\1\b(?![\s\S]*\b\1\b)/m;
  let shorter = code;
  for (let before = ''; before !== shorter; ) {
    before = shorter;
    shorter = before.replace(
      once,
      (_, _name, value, between) =>
        between + (/^[\w.]+(\(.*\))?$/.test(value) || value[0] === '(' ? value : `(${value})`),
    );
  }
  return shorter;
}

/** Drops the brackets round a whole argument, index or right-hand side. */
function withoutSpareBrackets(code: string): string {
  const characters = [...code];
  const open: number[] = [];
  for (const [at, character] of characters.entries()) {
    if (character === '(') open.push(at);
    if (character !== ')') continue;
    const start = open.pop() as number;
    const isWhole =
      /[(,[]$|[\w\]]=$/.test(code.slice(Math.max(start - 2, 0), start)) && /[),;\]]/.test(code[at + 1]);
    if (isWhole) characters[start] = characters[at] = '';
  }
  return characters.join('');
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPRSTUVWXYZ';

/** Global names all start with Q, so letters are free. A local that is also called, as `step` is, stays. */
function withShortLocals(code: string, declaration: RegExp): string {
  const declared = new Set(
    Array.from(code.matchAll(declaration), (match) => match.findLast(Boolean) as string),
  );
  const locals = [...declared].filter((name) => !new RegExp(`\\b${name}\\(`).test(code));
  return code.replace(/(?<![.\w@]|@builtin\()[a-z_]\w*/gi, (word) => {
    const number = locals.indexOf(word);
    return number < 0 ? word : (LETTERS[number] ?? `v${number}`);
  });
}

export function minifyWgsl(code: string): string[] {
  return declarationsOf(code).map((declaration) => {
    const short = /\bfn /.test(declaration) ? withShortLocals(declaration, WGSL_DECLARATION) : declaration;
    // Without its spaces, `a < b, c > d` would be read as a template.
    return squeezed(short.replace(/ ([<>]=?|<<|>>) /g, '§$1§')).replaceAll('§', ' ');
  });
}

/**
 * The translator numbers its names by what else is in the shader. Naming them afresh makes a function the
 * same text wherever it is used. `names` holds the WGSL name of each slot.
 */
export function minifyGlsl(code: string, names: readonly string[]): string[] {
  let body = code.replace(/^#version .*/, '');
  for (const [line, type, instance, slot] of code.matchAll(
    /uniform \w+ \{ (\w+) (_group_0_binding_(\d+)_.s); \}/g,
  )) {
    const name = names[Number(slot)];
    body = body
      .replaceAll(instance, name)
      .replace(line.replace(instance, name), `uniform ${instance}{${type} ${name};}`);
  }
  body = body.replace(/_group_0_binding_(\d+)_.s/g, 'slot$1');
  // Where a call can change a variable, loads must stay where they are.
  const keepsOrder = /\binout\b|^(?!const)\w+ \w+ = /m.test(body);
  const declarations = declarationsOf(body).map((declaration) => {
    if (!/^\s*[\w[\]]+ \w+\(.*\{$/m.test(declaration)) return squeezed(declaration);
    const lean = keepsOrder ? declaration : withoutTemporaries(declaration);
    return withoutSpareBrackets(squeezed(withShortLocals(lean, GLSL_DECLARATION)));
  });
  return ['#version 300 es\n', ...declarations];
}
