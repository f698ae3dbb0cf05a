import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const PACKAGE_FOLDER = /^(?!\0).*node_modules.(?:@[^\\/]+.)?[^\\/]+/;

/** For a package that names this licence, but ships no copy of it. */
const MIT_TERMS = `Copyright belongs to the package's authors.

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated
documentation files (the "Software"), to deal in the Software without restriction, including without limitation the
rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit
persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the
Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE
WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR
COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR
OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.`;

/** A comment with the licence of each package that a chunk holds code of. For a build's `postBanner`. */
export function quoteLicences({ moduleIds }: { moduleIds: readonly string[] }): string {
  const folders = new Set(moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id) ?? []));
  const notices = Array.from(folders, (folder) => {
    const read = (name: string): string => readFileSync(resolve(folder, name), 'utf8');
    const { name, license } = JSON.parse(read('package.json'));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const texts = files.length === 0 && license === 'MIT' ? [MIT_TERMS] : files.map(read);
    return [`${name} (${license})`, ...texts].join('\n\n');
  });
  return notices.length ? `/*!\n${notices.join('\n\n').replaceAll('*/', '* /')}\n*/` : '';
}
