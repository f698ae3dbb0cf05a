import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Engine } from '../../engine/engine.ts';
import type { Telemetry } from '../../model/details.ts';
import { element } from '../../panel/dom.ts';

const COLOURS = ['#8fd9ff', '#ffd45f', '#ff8fa3'];
const READING = new Intl.NumberFormat('en-US', {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: 'negative',
});
/** The plot's own pixels. The style sheet stretches it to its strip. */
const PLOT = { width: 800, height: 44 };

/** Shows a scene's readings live, over a plot of them with a cursor. Returns the function that removes it. */
export function showTelemetry(
  strip: HTMLElement,
  engine: Engine,
  { series, spacing, sampleAt }: Telemetry,
): () => void {
  const readings = series.map(() => element('strong'));
  for (const [i, reading] of readings.entries()) reading.style.color = COLOURS[i];
  const cursor = element('i');
  const chart = element('figure', { role: 'img', ariaLabel: 'The readings along the track' }, cursor);
  const labels = series.map(({ name }, i) => element('span', {}, readings[i], name));
  strip.replaceChildren(element('p', {}, ...labels), chart);

  // A long track has far more samples than the plot has pixels.
  const samples = series[0].values.length;
  const stride = Math.ceil(samples / (4 * PLOT.width));
  const thinned = (value: (sample: number) => number): Float64Array =>
    Float64Array.from({ length: Math.ceil(samples / stride) }, (_, i) => value(i * stride));
  const options: UPlot.Options = {
    ...PLOT,
    padding: [0, 0, 0, 0],
    cursor: { show: false },
    legend: { show: false },
    axes: [{ show: false }, { show: false }],
    scales: { x: { time: false } },
    series: [
      {},
      ...series.map(({ name }, i) => ({
        scale: name,
        stroke: COLOURS[i],
        width: 1.25,
        fill: i ? undefined : `${COLOURS[0]}22`,
      })),
    ],
  };
  const plot = new UPlot(
    options,
    [
      thinned((sample) => sample * spacing),
      ...series.map(({ values }) => thinned((sample) => values[sample])),
    ],
    chart,
  );

  let request = 0;
  const update = (): void => {
    const sample = sampleAt(engine.time);
    for (const [i, { values, unit }] of series.entries())
      readings[i].textContent = `${READING.format(values[sample])} ${unit}`;
    cursor.style.left = `${(100 * sample) / (samples - 1)}%`;
    cancelAnimationFrame(request);
    if (engine.playing) request = requestAnimationFrame(update);
  };
  const stopListening = engine.on('change', update);
  update();
  return () => {
    stopListening();
    cancelAnimationFrame(request);
    plot.destroy();
    strip.replaceChildren();
  };
}
