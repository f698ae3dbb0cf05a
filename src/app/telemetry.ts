import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Engine } from '../engine/engine.ts';
import type { Telemetry } from '../model/details.ts';
import { element } from './dom.ts';

const COLOURS = ['#8fd9ff', '#ffd45f', '#ff8fa3'];
const READING = new Intl.NumberFormat('en-US', {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: 'negative',
});
const PLOT = { width: 300, height: 76 };

/** Shows a scene's readings live, over a plot of them with a cursor. Returns the function that removes it. */
export function showTelemetry(engine: Engine, { series, spacing, sampleAt }: Telemetry): () => void {
  const readings = series.map(() => element('strong'));
  for (const [i, reading] of readings.entries()) reading.style.color = COLOURS[i];
  const cursor = element('i');
  const chart = element('figure', {}, cursor);
  const labels = series.map(({ name }, i) => element('span', {}, readings[i], name));
  const card = element('section', { id: 'telemetry', className: 'card' }, element('p', {}, ...labels), chart);
  document.getElementById('view')?.append(card);

  const distances = series[0].values.map((_, i) => i * spacing);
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
  const plot = new UPlot(options, [distances, ...series.map(({ values }) => values)], chart);

  let request = 0;
  const update = (): void => {
    const sample = sampleAt(engine.time);
    for (const [i, { values, unit }] of series.entries())
      readings[i].textContent = `${READING.format(values[sample])} ${unit}`;
    cursor.style.left = `${(100 * sample) / (distances.length - 1)}%`;
    cancelAnimationFrame(request);
    if (engine.playing) request = requestAnimationFrame(update);
  };
  const stopListening = engine.on('change', update);
  update();
  return () => {
    stopListening();
    cancelAnimationFrame(request);
    plot.destroy();
    card.remove();
  };
}
