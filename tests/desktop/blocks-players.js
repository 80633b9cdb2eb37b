// Falling Blocks' inputs on the desktop, as players for tests/support/blocks.js.

const KEYS = { left: 'Left', right: 'Right', cw: 'Up', down: 'Down', drop: 'space', hold: 'c' };

export function playersOf(desktop) {
  function look() {
    const labels = desktop.screen.items.map(({ label }) => label);
    const [well, piece] = ['well ', 'piece '].map((word) => labels.find((label) => label.startsWith(word)));
    const [, ply, rows] = well.split(' ');
    return { ply: Number(ply), rows: rows.split('/'), cells: JSON.parse(piece.split(' ')[1]) };
  }
  return {
    keyboard: { look, press: (move) => desktop.xdotool('key', KEYS[move]) },
    mouse: { look, press: (move) => desktop.press(`button ${move}`) },
  };
}
