import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, relative } from 'node:path';

/** Something in the repository that becomes a page of the site. */
export interface PageSource {
  /** The file or folder, from the repository's root. Links in Markdown name this. */
  readonly path: string;
  /** The page's file name. All pages are in one folder. */
  readonly name: string;
  readonly readMarkdown: () => string;
}

export function listPageSources(root: string): PageSource[] {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const markdownFile = (path: string, name: string): PageSource => ({
    path,
    name,
    readMarkdown: () => read(path),
  });
  const pages = readdirSync(join(root, 'docs')).filter((file) => file.endsWith('.md'));
  const examples = readdirSync(join(root, 'docs/examples'), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  return [
    markdownFile('README.md', 'index.html'),
    markdownFile('CHANGELOG.md', 'changelog.html'),
    ...pages.map((file) => markdownFile(`docs/${file}`, file.replace(/\.md$/, '.html'))),
    ...examples.map(({ name }) => ({
      path: `docs/examples/${name}`,
      // Not `examples/NAME/`, where the dev server runs the example itself.
      name: `example-${name}.html`,
      readMarkdown: () => listExample(name, join(root, 'docs/examples', name)),
    })),
    { path: 'LICENSE', name: 'licence.html', readMarkdown: () => `# Licence\n\n${read('LICENSE')}` },
  ];
}

/** An example's source files, each under its name. */
function listExample(name: string, folder: string): string {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  // Longer than any fence that a source file is likely to hold.
  const fence = '`'.repeat(8);
  const sections = files.sort().map((file) => {
    const code = readFileSync(file, 'utf8').trimEnd();
    return `## \`${relative(folder, file)}\`\n\n${fence}${extname(file).slice(1)}\n${code}\n${fence}`;
  });
  return [
    `# The ${name} example`,
    `These are the files in \`docs/examples/${name}\`. [The library's page](../library.md#examples) says how to run them.`,
    ...sections,
  ].join('\n\n');
}
