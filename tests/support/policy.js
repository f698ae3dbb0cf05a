/** Sites are served with these. A header binds Workers too, and each violation is a console error, which fails a test. */
export const STRICT_HEADERS = { 'Content-Security-Policy': "default-src 'self'" };

/** The little more that docs/embedding.md gives for SVG shapes. */
export const SVG_HEADERS = { 'Content-Security-Policy': "default-src 'self'; img-src 'self' blob: data:" };

/** The shader compiler needs WebAssembly. It runs in a Worker, which has the policy that its own script came with. */
const COMPILER_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Has Vite's preview send these headers with every file, but for the one allowance that docs/compiler.md asks for. */
export const sendHeaders = (headers) => ({
  name: 'send-headers',
  configurePreviewServer({ middlewares }) {
    middlewares.use(({ url }, response, next) => {
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
      if (url.includes('/compiler-worker')) response.setHeader('Content-Security-Policy', COMPILER_POLICY);
      next();
    });
  },
});
