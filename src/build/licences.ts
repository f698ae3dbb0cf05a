import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const PACKAGE_FOLDER = /^(?!\0).*node_modules.(?:@[^\\/]+.)?[^\\/]+/;

/** A comment with the licence of each package that a chunk holds code of. For a build's `postBanner`. */
export function quoteLicences({ moduleIds }: { moduleIds: readonly string[] }): string {
  const folders = new Set(moduleIds.flatMap((id) => PACKAGE_FOLDER.exec(id) ?? []));
  const notices = Array.from(folders, (folder) => {
    const read = (name: string): string => readFileSync(resolve(folder, name), 'utf8');
    const { name, license } = JSON.parse(read('package.json'));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} (${license})`, ...files.map(read)].join('\n\n');
  });
  return notices.length ? `/*!\n${notices.join('\n\n').replaceAll('*/', '* /')}\n*/` : '';
}
