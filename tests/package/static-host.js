import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { onTestFinished } from 'vitest';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/**
 * Serves files as they are, until the test ends. `files` has their contents by path, and `folders` the folder behind
 * each prefix. A content may be a promise, which holds the answer back.
 */
export async function host({ files = {}, folders = {}, headers = {} }) {
  const served = [];
  const read = (path) => {
    if (path in files) return files[path];
    const prefix = Object.keys(folders).find((start) => path.startsWith(start));
    const file = prefix && join(folders[prefix], path.slice(prefix.length));
    return file && existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined;
  };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const body = await (path === '/favicon.ico' ? '' : read(path));
    served.push({ path, body });
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(body === undefined ? 404 : 200, { 'content-type': type, ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { origin: `http://127.0.0.1:${server.address().port}`, served };
}

/** For `visit`'s `before`. It counts the WebGPU devices that were opened, and those that still are. */
export function countDevices() {
  const devices = { opened: 0, live: 0 };
  window.devices = devices;
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    const device = await requestDevice.call(this, descriptor);
    devices.opened++;
    devices.live++;
    device.lost.then(() => devices.live--);
    devices.last = device;
    devices.onOpen?.();
    return device;
  };
}
