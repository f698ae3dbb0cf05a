import { Map as MapLibre, Popup, setWorkerUrl } from 'maplibre-gl';
import { addTracks } from 'midge/maplibre';
import { CENTRE, drives, style } from './town.ts';

setWorkerUrl(new URL('maplibre-gl/dist/maplibre-gl-worker.mjs', import.meta.url).href);
const map = new MapLibre({ container: 'map', style, center: CENTRE, zoom: 15, pitch: 45, bearing: 20 });

const overlay = await addTracks(map, { params: { data: drives(300), duration: 60, trail: 2 } });

map.on('click', async ({ point, lngLat }) => {
  const track = await overlay.pick(point.x, point.y);
  await overlay.set({ selected: track ?? -1 });
  if (track !== undefined) new Popup().setLngLat(lngLat).setText(`Car ${track}`).addTo(map);
});
