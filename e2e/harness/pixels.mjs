// Questions about screenshots.
import { PNG } from 'pngjs';

/** A screenshot's pixels, each `{x, y, color: [red, green, blue]}`, row by row. */
export function readPixels(bytes) {
  const { width, height, data } = PNG.sync.read(bytes);
  const pixel = (_, index) => ({ x: index % width, y: Math.floor(index / width), color: [...data.subarray(4 * index, 4 * index + 3)] });
  return Array.from({ length: width * height }, pixel);
}

const apart = (a, b) => Math.max(...a.map((channel, index) => Math.abs(channel - b[index])));

/** The pixels of `after` that clearly differ from those of `before`. */
export function changed(before, after) {
  return after.filter(({ color }, index) => apart(color, before[index].color) > 24);
}

/** The pixels in which one channel (0 is red) far outweighs the others, in light or in shade. */
export function mostly(channel, pixels) {
  return pixels.filter(({ color }) => color.every((other, index) => index === channel || color[channel] > 3 * other + 40));
}

/** How many pixels there are, and their middle. */
export function blot(pixels) {
  const mean = (axis) => pixels.reduce((sum, pixel) => sum + pixel[axis], 0) / pixels.length;
  return { count: pixels.length, x: mean('x'), y: mean('y') };
}

/** A square PNG of one colour above another. */
export function twoTone(above, below = above) {
  const png = new PNG({ width: 32, height: 32 });
  for (let index = 0; index < 32 * 32; index += 1) png.data.set([...(index < 32 * 16 ? above : below), 255], 4 * index);
  return PNG.sync.write(png);
}
