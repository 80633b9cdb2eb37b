// Falling Blocks' inputs in the page, as players for tests/support/blocks.js.

export const WELL = '.blocks[role=application]';
const KEYS = {
  left: 'ArrowLeft', right: 'ArrowRight', cw: 'ArrowUp', down: 'ArrowDown', drop: 'Space', hold: 'c',
};

export function playersOf({ page }) {
  const look = () => page.locator(WELL).evaluate(({ dataset: { ply, rows, piece } }) => (
    { ply: Number(ply), rows: rows.split('/'), cells: JSON.parse(piece)?.cells }
  ));
  const button = (move) => page.locator(`.blocks-key[data-move=${move}]`);
  return {
    keyboard: { look, press: (move) => page.keyboard.press(KEYS[move]) },
    mouse: { look, press: (move) => button(move).click({ force: true }) },
    finger: { look, press: (move) => button(move).tap({ force: true }) },
  };
}
