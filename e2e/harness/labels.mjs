// Labels that are too long or too wide for a tile, and whether they are drawn within it.

export const LONG_LABELS = [
  'x'.repeat(10_000_000), 'Biblioteca Municipal de Lisboa', 'W'.repeat(30), 'WW', '国立国会図書館東京本館の正面玄関', '👩‍👩‍👧'.repeat(20),
  '﷽﷽﷽', '4294967295', 'المكتبة الوطنية الكبرى', 'Café', 'Old mill', 'I',
];

/**
 * The labels under `root` that are wider than their tile's disc.
 * @param {import('playwright-core').Locator} root
 */
export function labelsOffTheirTiles(root) {
  return root.evaluate((element) => {
    const tiles = [...element.querySelectorAll('.tile')];
    if (tiles.length === 0) throw new Error('no tile is drawn');
    return tiles.filter((tile) => {
      const [disc, text] = [...tile.querySelectorAll('.disc, text')].map((part) => part.getBoundingClientRect());
      return text.left < disc.left || text.right > disc.right;
    }).map((tile) => tile.textContent);
  });
}
