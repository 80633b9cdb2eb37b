/**
 * A transport to the server that served the page, also under a sub-path.
 * @param {string} pageUrl
 * @returns {import('./transport.js').Transport}
 */
export function socketTransport(pageUrl) {
  const url = new URL('ws', pageUrl).href.replace(/^http/, 'ws');
  return ({ onOpen, onMessage, onClose }) => {
    const socket = new WebSocket(url);
    socket.onopen = onOpen;
    socket.onmessage = (event) => onMessage(JSON.parse(event.data));
    socket.onclose = (event) => onClose(event.code);
    return {
      send: (message) => socket.send(JSON.stringify(message)),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  };
}
