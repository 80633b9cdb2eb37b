import { Inspector } from './inspector.js';

/**
 * Nonsense may have stood in for something that mattered, so the line is given up, and resuming sets the page
 * right. The wait keeps a server that only talks nonsense from being dialled without a pause.
 */
const NONSENSE_GRACE_MS = 1000;
const CLOSE_PROTOCOL_ERROR = 1002;

/**
 * A transport to the server that served the page, also under a sub-path.
 * @param {string} pageUrl
 * @returns {import('./transport.js').Transport}
 */
export function socketTransport(pageUrl) {
  const url = new URL('ws', pageUrl).href.replace(/^http/, 'ws');
  return ({ onOpen, onMessage, onClose }) => {
    const socket = new WebSocket(url);
    const inspector = new Inspector();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let givingUp;
    socket.onopen = onOpen;
    socket.onmessage = (event) => {
      const message = inspector.read(event.data);
      if (message) onMessage(message);
      else givingUp ??= setTimeout(() => onClose(CLOSE_PROTOCOL_ERROR), NONSENSE_GRACE_MS);
    };
    socket.onclose = (event) => onClose(event.code);
    return {
      send(message) {
        inspector.sent(message);
        socket.send(JSON.stringify(message));
      },
      close() {
        clearTimeout(givingUp);
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  };
}
