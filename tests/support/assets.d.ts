// The bundler turns an imported SVG file into its text.
declare module '*.svg' {
  const text: string;
  export default text;
}

// The engine, which the build compiles and the bundler turns into base64.
declare module 'generated/gemrace.wasm' {
  const base64: string;
  export default base64;
}

// The catalogue's English: a sentence, or its plural forms, by key.
declare module 'generated/text.json' {
  const entries: Record<string, string | string[] | undefined>;
  export default entries;
}

// The path of each line icon, by its name.
declare module 'generated/icons.json' {
  const paths: Record<string, string | undefined>;
  export default paths;
}
