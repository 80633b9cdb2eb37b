// Reads a page as a chat app does.

const unescaped = (text) => text?.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** Its Open Graph `title`, `description`, `url` and `image`; and `onward`, where it sends a browser. */
export function previewIn(html) {
  const after = (start) => unescaped(RegExp(`<meta ${start}([^"<>]*)">`).exec(html)?.[1]);
  const tags = ['title', 'description', 'url', 'image'];
  return {
    ...Object.fromEntries(tags.map((tag) => [tag, after(`property="og:${tag}" content="`)])),
    onward: after('http-equiv="refresh" content="0; url='),
  };
}
