import { parseTracks } from '../../src/io/parse-tracks.ts';

addEventListener('message', ({ data }) => parseTracks(data).then(({ ids }) => postMessage(ids), postMessage));
