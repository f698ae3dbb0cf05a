// These rules go by the look of the code, so they are only for Midge's own shaders, which are all tested.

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
  let shorter = code;
  for (const name of new Set(code.match(/\b_e\d+\b/g)?.reverse())) {
    if (code.split(new RegExp(`\\b${name}\\b`)).length !== 3) continue;
    shorter = shorter.replace(
      new RegExp(
        `^ *\\w+ ${name} = (.*);\\n((?: *\\w+ _e\\d+ = .*;\\n)*?(?! *(?:while|for))[^{}\\n]*?)\\b${name}\\b`,
        'm',
      ),
      (_, value, between) => between + (/^[\w.]+$/.test(value) ? value : bracketed(value)),
    );
  }
  return shorter;
}

/** A call needs no brackets round it. */
function bracketed(value: string): string {
  let depth = 0;
  const outside = [...value].filter((character) => {
    depth += Number(character === '(') - Number(character === ')');
    return depth === 0 && character !== ')';
  });
  return /^[\w.]*$/.test(outside.join('')) ? value : `(${value})`;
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

export function minifyGlsl(code: string): string[] {
  const body = code.replace(/^#version .*/, '');
  // Where a call can change a variable, loads must stay where they are.
  const keepsOrder = /\binout\b|^(?!const)\w+ \w+ = /m.test(body);
  const declarations = declarationsOf(body).map((declaration) => {
    if (!/^\s*[\w[\]]+ \w+\(.*\{$/m.test(declaration)) return squeezed(declaration);
    const lean = keepsOrder ? declaration : withoutTemporaries(declaration);
    return withoutSpareBrackets(squeezed(withShortLocals(lean, GLSL_DECLARATION)));
  });
  return ['#version 300 es\n', ...declarations];
}
