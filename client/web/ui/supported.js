// Stops the script in a browser that could run it but not draw the game, which leaves index.html's notice on
// show. It is the first import, so nothing else has run by then.

const NEEDED_CSS = ['selector(:has(a))', '(width: 1cqw)', '(height: 1dvh)'];

document.documentElement.classList.remove('running');
if (!NEEDED_CSS.every((feature) => CSS.supports(feature)) || !('inert' in HTMLElement.prototype)) {
  throw new Error('This browser is too old for Gemrace.');
}
