const EXTENSION = /\.(wgsl|wesl)(\.txt)?$/i;
const ENTRY_POINT = /^[ \t]*fn\s+(position|marker)\s*\(/m;
const HEAD_BYTES = 2 ** 16;

/** Whether any of these is WGSL by its name, or is pasted text that has a cloud's function. */
export async function includesCode(files: readonly File[]): Promise<boolean> {
  if (files.some(({ name }) => EXTENSION.test(name))) return true;
  return files[0].name === '' && ENTRY_POINT.test(await files[0].slice(0, HEAD_BYTES).text());
}
