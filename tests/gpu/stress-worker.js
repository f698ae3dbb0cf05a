// Answers with the news of the first trial, or with why there was none.
import { runStressTest } from '../../src/stress/index.ts';

const stop = new AbortController();
const onProgress = ({ done, text }) => done > 0 && stop.abort(text);
runStressTest({ signal: stop.signal, onProgress }).catch((reason) => postMessage(String(reason)));
