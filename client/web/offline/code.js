import base64 from 'generated/gemrace.wasm';

/** The engine and the games, as WebAssembly. */
export const engineCode = () => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
