const PATIENCE_SECONDS = 180;

/**
 * Has a browser draw the cases whose names pass `isWanted`, and yields `[name, result]` for each. If it crashes or
 * hangs, that case fails, and a new one goes on with the rest.
 */
export async function* drawCases(server, browser, backend, isWanted) {
  let waiting;
  do {
    const { exited, close } = await browser.open(server.url);
    try {
      let reply = await nextMessage(server, exited);
      if (reply.failure) throw new Error(`${browser.name} did not open the page: ${reply.failure}`);
      waiting ??= reply.message.names.filter(isWanted);
      while (waiting.length > 0 && !reply.failure) {
        const name = waiting.shift();
        reply.answer({ name, backend });
        reply = await nextMessage(server, exited);
        yield [name, reply.message ?? { errors: [reply.failure] }];
        // A device that has failed may not come back.
        if (reply.message?.errors.length > 0) break;
      }
    } finally {
      await close();
    }
  } while (waiting.length > 0);
}

function nextMessage({ messages }, exited) {
  let timer;
  return new Promise((resolve) => {
    messages.removeAllListeners().once('message', (message, answer) => resolve({ message, answer }));
    exited.then(() => resolve({ failure: 'The browser crashed.' }));
    timer = setTimeout(resolve, PATIENCE_SECONDS * 1000, {
      failure: `No answer in ${PATIENCE_SECONDS} seconds.`,
    });
  }).finally(() => clearTimeout(timer));
}
