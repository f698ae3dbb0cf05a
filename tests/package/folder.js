import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The folder of a user's project, which all the package's tests share. The first of them installs Midge there. */
export default function makeFolder({ provide }) {
  const project = mkdtempSync(join(tmpdir(), 'midge-user-'));
  provide('project', project);
  return () => rmSync(project, { recursive: true });
}
