import { existsSync, readdirSync } from 'node:fs';
import { installFromApt, onPath } from '../support/system.js';

const VULKAN_DRIVERS = '/usr/share/vulkan/icd.d';

const filesIn = (folder) =>
  existsSync(folder) ? readdirSync(folder).map((name) => `${folder}/${name}`) : [];

/** Where distributions keep their libraries. */
const libraryFolders = () => [
  '/usr/libexec',
  '/usr/lib',
  ...filesIn('/usr/lib').filter((path) => path.includes('-linux-gnu')),
];

/** How to find the file that each of Debian's packages is needed for. */
const FINDERS = {
  xvfb: () => onPath(['Xvfb']),
  'firefox-esr': () => process.env.FIREFOX_BIN || onPath(['firefox-esr', 'firefox']),
  'mesa-vulkan-drivers': () => filesIn(VULKAN_DRIVERS).find((path) => path.includes('lvp_icd')),
  'libgl1-mesa-dri': () =>
    libraryFolders()
      .map((folder) => `${folder}/dri/swrast_dri.so`)
      .find(existsSync),
  libegl1: () =>
    libraryFolders()
      .map((folder) => `${folder}/libEGL.so.1`)
      .find(existsSync),
  'webkit2gtk-driver': () =>
    process.env.MINIBROWSER_BIN ||
    libraryFolders()
      .flatMap((folder) => filesIn(folder).filter((path) => /webkit(2?)gtk-[\d.]+$/.test(path)))
      .map((folder) => `${folder}/MiniBrowser`)
      .find(existsSync),
};

export const locate = (name) => FINDERS[name]();

/** Installs those of these packages that are missing, or throws an error that says how to. */
export function install(packages) {
  const missing = () => packages.filter((name) => !locate(name));
  if (missing().length > 0) installFromApt(missing());
  if (missing().length === 0) return;
  throw new Error(
    `This needs Linux, and packages that are missing and could not be installed. On Debian, run:
  sudo apt-get install ${missing().join(' ')}
Elsewhere, install their equivalents. FIREFOX_BIN and MINIBROWSER_BIN can name Firefox and WebKitGTK's MiniBrowser.`,
  );
}
