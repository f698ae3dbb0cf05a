import { EventEmitter } from 'node:events';
import { json } from 'node:stream/consumers';
import { build, preview } from 'vite';

/**
 * Builds and serves the app and `page.js`. `messages` emits each thing that the page posts, with a function that
 * answers with its next job.
 */
export async function startServer(outDir) {
  const input = ['index.html', 'tests/browsers/index.html'];
  await build({ logLevel: 'error', build: { outDir, emptyOutDir: true, rolldownOptions: { input } } });
  const messages = new EventEmitter();
  const listen = ({ middlewares }) => {
    middlewares.use('/next', (request, response, fail) => {
      const answer = (job) => response.end(JSON.stringify(job));
      json(request).then((message) => messages.emit('message', message, answer), fail);
    });
  };
  const server = await preview({
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
    plugins: [{ name: 'jobs', configurePreviewServer: listen }],
  });
  return {
    url: new URL('tests/browsers/index.html', server.resolvedUrls.local[0]),
    messages,
    close: () => server.close(),
  };
}
