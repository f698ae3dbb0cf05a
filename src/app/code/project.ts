// A Vite project that draws the code as the page does, for the user to take further.
import { strToU8, zipSync } from 'fflate';
import type { Preset } from '../../io/preset.ts';
import type { Params } from '../../scenes/code/params.ts';
import { compileProgram } from '../../scenes/code/program.ts';
import { writeMain } from './project-main.ts';

const SHADER_FILE = 'cloud.wgsl';

/** Rejects if the code has a mistake. Nothing is run. */
export async function zipProject(title: string, preset: Preset): Promise<{ name: string; zip: Blob }> {
  const { source } = preset.params as Params;
  const { settings } = await compileProgram(source).catch((cause: Error) => {
    throw new Error(`Mend the code before you save it as a project. ${cause.message}`, { cause });
  });
  const name = packageName(title);
  const files = {
    [SHADER_FILE]: source,
    'main.ts': writeMain(name, SHADER_FILE, settings, preset),
    ...supportingFiles(name),
  };
  const entries = Object.entries(files).map(([file, text]) => [`${name}/${file}`, strToU8(text)]);
  return { name, zip: new Blob([zipSync(Object.fromEntries(entries))], { type: 'application/zip' }) };
}

/** Only letters, digits and dashes, so it is also safe in a path, in HTML and in code. */
function packageName(title: string): string {
  const words = title
    .toLowerCase()
    .replace(/\.wgsl|\(edited\)/g, '')
    .match(/[a-z\d]+/g) ?? ['cloud'];
  return ['my', ...words].join('-').slice(0, 60);
}

function supportingFiles(name: string): Record<string, string> {
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    'README.md': writeReadme(name),
    'package.json': json({
      name,
      private: true,
      type: 'module',
      scripts: { start: 'vite', build: 'vite build' },
      devDependencies: { vite: '^8.0.0' },
    }),
    'tsconfig.json': json({
      compilerOptions: {
        target: 'es2022',
        module: 'esnext',
        moduleResolution: 'bundler',
        strict: true,
        noEmit: true,
        types: ['midge/shaders'],
      },
      include: ['main.ts'],
    }),
    'vite.config.ts': `import { shaders } from 'midge/vite';

export default { base: './', plugins: [shaders()] };
`,
    'index.html': `<!doctype html>
<html lang="en">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${name}</title>
  <link rel="stylesheet" href="./style.css">
  <body>
    <script type="module" src="./main.ts"></script>
  </body>
</html>
`,
    'style.css': 'body {\n  height: 100dvh;\n  margin: 0;\n}\n',
    '.gitignore': 'node_modules\ndist\n',
  };
}

function writeReadme(name: string): string {
  return `# ${name}

A cloud of markers, drawn by Midge. You need Node 20.19, or 22.12 and later.

Midge is installed from a tarball, and not from the npm registry, so \`package.json\` does not list it yet. Make the
tarball in a clone of Midge's repository, and install it here. That installs Vite too.

\`\`\`sh
npm pack                                  # in the clone of Midge
npm install path/to/midge-VERSION.tgz     # in this folder
npm start
\`\`\`

\`npm run build\` writes a static site to \`dist\`.

| File | Holds |
| --- | --- |
| \`${SHADER_FILE}\` | your code, which says where each marker is |
| \`main.ts\` | the scene, with a parameter for each uniform, and the look and the camera as you had them |

The uniforms' defaults and ranges are now in \`main.ts\`, so changing their comments in \`${SHADER_FILE}\` has no effect.
If you add a uniform, give it a value under \`uniforms\` there. Midge's \`docs/tutorial.md\` explains the rest.
`;
}
