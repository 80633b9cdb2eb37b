/** @typedef {import('./engine.js').Engine} Engine */

/**
 * A transport to the page's own engine, which is loaded when first needed and outlasts each line.
 * @param {() => Promise<Engine>} load
 * @param {() => void} onFailure The engine could not be loaded.
 * @returns {import('../net/transport.js').Transport}
 */
export function engineTransport(load, onFailure) {
  /** @type {Promise<Engine> | undefined} */
  let loading;
  return ({ onOpen, onMessage }) => {
    /** @type {Engine} */
    let engine;
    let open = true;
    let deadline = 0;
    const closing = new AbortController();
    const listening = { signal: closing.signal };
    // A channel gives each message a task of its own, in order, and is not slowed in a hidden tab.
    const { port1: inbox, port2: outbox } = new MessageChannel();
    inbox.onmessage = ({ data }) => open && onMessage(data);

    /** @param {import('../net/transport.js').Message[]} messages */
    function deliver(messages) {
      for (const message of messages) outbox.postMessage(message);
      clearTimeout(deadline);
      const waitMs = engine.waitMs();
      if (waitMs !== null) deadline = window.setTimeout(() => deliver(engine.advance()), waitMs);
    }

    loading ??= load();
    loading.then((loaded) => {
      engine = loaded;
      if (!open) return;
      // A phone may end a hidden page with no further word.
      document.addEventListener('visibilitychange', () => document.hidden && engine.suspend(), listening);
      addEventListener('pagehide', () => engine.suspend(), listening);
      onOpen();
    }, onFailure);
    return {
      send: (message) => deliver(engine.handle(message)),
      close() {
        open = false;
        engine?.suspend();
        closing.abort();
        clearTimeout(deadline);
        inbox.close();
      },
    };
  };
}
