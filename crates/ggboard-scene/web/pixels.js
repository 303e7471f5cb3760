// The scene's textures. The browser decodes, shrinks and letters them, so the module carries no decoder or font.

/**
 * @typedef {object} Pixels Opaque RGBA rows from the top: the picture, then each of its halvings.
 * @property {number} width
 * @property {number} height
 * @property {number} levels
 * @property {Uint8Array} data
 */

/** With its halvings, 27 MB: what a cheap phone can spare. */
const MAX_PIXELS = 5_000_000;
/** The longest side that every WebGL2 takes. */
const SAFE_SIDE = 2048;
/** What shows through a picture's transparent parts. */
const PAPER = '#fbf4e4';

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function sheet(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('no memory for a picture');
  return context;
}

/** @type {(context: CanvasRenderingContext2D) => Promise<Pixels>} */
async function withMipmaps(context) {
  const { width, height } = context.canvas;
  const levels = 32 - Math.clz32(Math.max(width, height));
  const sizes = Array.from({ length: levels }, (_, level) => [Math.max(width >> level, 1), Math.max(height >> level, 1)]);
  const data = new Uint8Array(sizes.reduce((sum, [x, y]) => sum + 4 * x * y, 0));
  let [level, filled] = [context, 0];
  for (const [x, y] of sizes) {
    if (filled > 0) {
      const half = sheet(x, y);
      half.drawImage(level.canvas, 0, 0, x, y);
      // Safari counts a canvas's memory against the page until it is emptied.
      level.canvas.width = 0;
      level = half;
    }
    data.set(level.getImageData(0, 0, x, y).data, filled);
    filled += 4 * x * y;
    // A large level takes a while; a click on Roll should not wait for the next one too.
    if (x * y > 500_000) await new Promise((resolve) => setTimeout(resolve));
  }
  return { width, height, levels, data };
}

/**
 * A picture, shrunk if it has too many pixels or a side over `maxSide`.
 * @param {string} url
 * @param {number} maxSide
 */
export async function decode(url, maxSide) {
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
  const { naturalWidth, naturalHeight } = image;
  const scale = Math.min(1, maxSide / Math.max(naturalWidth, naturalHeight), Math.sqrt(MAX_PIXELS / naturalWidth / naturalHeight));
  const [width, height] = [naturalWidth, naturalHeight].map((side) => Math.max(Math.round(side * scale), 1));
  // Decodes off the page's thread. Where it refuses, as for a vast picture, drawing decodes instead.
  await image.decode().catch(() => {});
  const context = sheet(width, height);
  context.fillStyle = PAPER;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return withMipmaps(context);
}

/**
 * White on black, one text in each square cell, row by row: `Lettering` in `src/draw/tiles.rs`.
 * @param {string[]} cells
 * @param {number} columns
 */
export async function lettering(cells, columns) {
  const cell = Math.min(128, Math.floor(SAFE_SIDE / columns));
  const context = sheet(cell * columns, cell * columns);
  context.fillRect(0, 0, cell * columns, cell * columns);
  Object.assign(context, { fillStyle: '#fff', textAlign: 'center' });
  /** @type {(size: number) => string} */
  const font = (size) => `700 ${size}px system-ui, sans-serif`;
  cells.forEach((text, index) => {
    const digit = /^[0-9]$/.test(text);
    const room = cell * (digit ? 0.48 : 0.9);
    context.font = font(cell);
    // A long word is first set smaller, then squeezed.
    const size = cell * (digit ? 0.8 : Math.max(0.24, Math.min(0.6, room / context.measureText(text).width)));
    context.font = font(size);
    // Isolated, a text runs in its own direction, and not in the page's.
    context.fillText(`\u2068${text}\u2069`, ((index % columns) + 0.5) * cell, (Math.floor(index / columns) + 0.5) * cell + 0.36 * size, room);
  });
  return withMipmaps(context);
}

/** Oak planks, running left to right, that repeat without a seam. */
export async function wood() {
  const [side, plank] = [512, 64];
  const context = sheet(side, side);
  let seed = 7;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (let top = 0; top < side; top += plank) {
    context.fillStyle = `hsl(${29 + 3 * random()} 46% ${53 + 5 * random()}%)`;
    context.fillRect(0, top, side, plank);
    const phase = 7 * random();
    for (let line = 0; line < 34; line += 1) {
      const [y, sway] = [top + 4 + (plank - 8) * random(), 1 + 2 * random()];
      context.strokeStyle = line % 3 ? `rgb(104 58 22 / ${0.03 + 0.07 * random()})` : 'rgb(255 226 178 / 0.07)';
      context.lineWidth = 0.6 + 1.6 * random();
      context.beginPath();
      for (let x = 0; x <= side; x += 16) {
        const turn = (2 * Math.PI * x) / side + phase;
        context.lineTo(x, y + sway * Math.sin(turn + y / 14) + 0.8 * Math.sin(3 * turn + y / 5));
      }
      context.stroke();
    }
    context.fillStyle = 'rgb(70 38 14 / 0.3)';
    context.fillRect(0, top, side, 1);
  }
  return withMipmaps(context);
}
