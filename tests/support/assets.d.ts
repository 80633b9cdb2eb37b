// The bundler turns an imported SVG file into its text.
declare module '*.svg' {
  const text: string;
  export default text;
}

// The engine, which the build compiles and the bundler turns into base64.
declare module 'gemrace.wasm' {
  const base64: string;
  export default base64;
}
