import { existsSync } from 'node:fs';
import { dirname } from 'node:path';

/** Chromium's software Vulkan driver, which Dawn can use where there is no GPU. */
export function findSwiftShader() {
  return [dirname(process.env.CHROME_BIN ?? ''), '/usr/lib/chromium', '/opt/google/chrome']
    .map((folder) => `${folder}/vk_swiftshader_icd.json`)
    .find(existsSync);
}
