// Where the maze is on the screen, worked out from the page alone.

/** The world that the camera fits into #clear, in tiles: the board and its margins. */
const WORLD = { left: -0.3, top: -0.9, width: 28.6, height: 32.2 };

/** The window coordinates of the middle of a tile. */
export async function tileOnScreen(page, column, row) {
  const { x, y, width, height } = await page.locator("#clear").boundingBox();
  const scale = Math.min(width / WORLD.width, height / WORLD.height);
  return [
    x + width / 2 + (column + 0.5 - WORLD.left - WORLD.width / 2) * scale,
    y + height / 2 + (row + 0.5 - WORLD.top - WORLD.height / 2) * scale,
  ];
}
