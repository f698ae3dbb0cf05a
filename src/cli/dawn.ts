import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorMessage } from '../gpu/errors.ts';
import type { Option } from './command.ts';
import { EXIT, Failure } from './failure.ts';

export const ADAPTER_OPTION: Option = {
  value: 'NAME',
  help: 'use the GPU whose name contains NAME (default: the fastest)',
};

const SWIFTSHADER = 'vk_swiftshader_icd.json';

/** Makes Dawn `navigator.gpu`, so that a device is asked for just as on the page. */
export async function installDawn(adapterName?: string): Promise<void> {
  const { create } = await import('webgpu').catch((error) => {
    throw new Failure(EXIT.noGpu, describeMissingDawn(error));
  });
  const gpu = create(adapterName ? [`adapter=${adapterName}`] : []);
  // This also keeps it from being collected, which would end Dawn.
  Object.defineProperty(globalThis, 'navigator', { value: { gpu }, configurable: true });

  // Every adapter offers at least this feature level.
  const adapter = await gpu.requestAdapter({ featureLevel: 'compatibility' }).catch((error) => {
    const message = `Dawn has no adapter of that name, so give --adapter part of another. ${errorMessage(error)}`;
    if (adapterName) throw new Failure(EXIT.noGpu, message.trim());
  });
  if (!adapter) throw new Failure(EXIT.noGpu, describeMissingAdapter());
}

/** Chromium's software Vulkan driver, which Dawn can use where there is no GPU. */
export function findSwiftShader(): string | undefined {
  return [dirname(process.env.CHROME_BIN ?? ''), '/usr/lib/chromium', '/opt/google/chrome']
    .map((folder) => `${folder}/${SWIFTSHADER}`)
    .find((file) => existsSync(file));
}

function describeMissingDawn(error: NodeJS.ErrnoException): string {
  if (error.code === 'ERR_MODULE_NOT_FOUND') {
    return `This command needs Dawn, which is not installed. In the project that has Midge, run:

  npm install webgpu

If Midge is installed globally, add --global.`;
  }
  return `Dawn is installed, but does not load on ${process.platform}-${process.arch}: ${error.message}
Install it again with "npm install webgpu". If it has no build for this system, use Midge's page in a browser.`;
}

function describeMissingAdapter(): string {
  const driver = findSwiftShader();
  const software = driver
    ? `To draw on the processor instead, slowly, with Chromium's software driver, set:

  export VK_ICD_FILENAMES=${driver} LD_LIBRARY_PATH=${dirname(driver)}`
    : `To draw on the processor instead, slowly, install Chromium or Chrome, and set VK_ICD_FILENAMES to the
${SWIFTSHADER} in its folder.`;
  return `Dawn found no GPU adapter. Install or update the graphics driver. On Linux, Dawn needs Vulkan: the loader
(libvulkan1) and the GPU's own driver, which a container must be given too.
${software}`;
}
