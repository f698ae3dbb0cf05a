const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const offscreen = canvas.transferControlToOffscreen();
offscreen.width = Math.round(canvas.clientWidth * devicePixelRatio);
offscreen.height = Math.round(canvas.clientHeight * devicePixelRatio);

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
const backend = new URLSearchParams(location.search).get('backend') ?? 'auto';
worker.postMessage({ canvas: offscreen, pixelRatio: devicePixelRatio, backend }, [offscreen]);
worker.addEventListener('message', ({ data }) => {
  document.title = `Drawn by ${data} in a Worker`;
});
