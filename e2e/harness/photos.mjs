// Photos as cameras leave them, and questions about what became of one.
import { crc32 } from 'node:zlib';

/** @import { Page } from 'playwright-core' */

/** What no picture may still hold when it has left the device. */
const SECRET = 'Rua das Flores 12';

/** The first letters of the colours in the corners of a photo of each EXIF orientation, in reading order. */
const CORNERS = ['', 'rgby', 'gryb', 'ybgr', 'byrg', 'rbgy', 'bryg', 'ygbr', 'gyrb'];

/** @type {(number: number) => Buffer} */
const bigEndian = (number) => Buffer.from(number.toString(16).padStart(8, '0'), 'hex');

/** @type {Record<string, (file: Buffer, exif: Buffer, note: Buffer) => Buffer[]>} */
const WITH_METADATA = {
  'image/jpeg'(file, exif, note) {
    /** @type {(marker: number, body: Buffer) => Buffer[]} */
    const segment = (marker, body) => [Buffer.of(0xff, marker), bigEndian(body.length + 2).subarray(2), body];
    return [file.subarray(0, 2), ...segment(0xe1, Buffer.concat([Buffer.from('Exif\0\0'), exif])), ...segment(0xfe, note), file.subarray(2)];
  },
  'image/png'(file, exif, note) {
    /** @type {(kind: string, body: Buffer) => Buffer[]} */
    const chunk = (kind, body) => [bigEndian(body.length), Buffer.from(kind), body, bigEndian(crc32(body, crc32(kind)))];
    return [file.subarray(0, 33), ...(exif.length ? chunk('eXIf', exif) : []), ...chunk('tEXt', note), file.subarray(33)];
  },
  'image/webp'(file, exif, note) {
    /** @type {(kind: string, body: Buffer) => Buffer[]} */
    const chunk = (kind, body) => [Buffer.from(kind), bigEndian(body.length).reverse(), body, Buffer.alloc(body.length % 2)];
    const body = Buffer.concat([file.subarray(8), ...chunk('EXIF', exif), ...chunk('XMP ', note)]);
    // The flags of the VP8X chunk, which announce these two.
    body[12] |= 0b1100;
    return chunk('RIFF', body);
  },
};

/**
 * A file for `setInputFiles`: 400 by 200 stored pixels in four colours, with the secret in a note and after its end,
 * and in EXIF data if it has an `orientation`.
 * @param {Page} page
 * @param {string} type
 * @param {number} [orientation]
 */
export async function photo(page, type, orientation) {
  const bytes = await page.evaluate(async (type) => {
    const canvas = new OffscreenCanvas(400, 200);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));
    ['#f00', '#0f0', '#00f', '#ff0'].forEach((fillStyle, index) => Object.assign(pen, { fillStyle }).fillRect(200 * (index % 2), 100 * (index >> 1), 200, 100));
    return [...new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())];
  }, type);
  const note = Buffer.from(`Comment\0${SECRET}`);
  const tiff = `4d4d002a00000008 0001 011200030000000100 0${orientation} 0000 00000000`.replaceAll(' ', '');
  const exif = Buffer.concat(orientation ? [Buffer.from(tiff, 'hex'), note] : []);
  const buffer = Buffer.concat([...WITH_METADATA[type](Buffer.from(bytes), exif, note), note]);
  return { name: `photo.${type.slice('image/'.length)}`, mimeType: type, buffer };
}

/**
 * What a picture shows, and whether it holds any metadata.
 * @param {Page} page
 * @param {string} url
 */
export function examine(page, url) {
  return page.evaluate(async ([url, secret]) => {
    const file = await (await fetch(url)).blob();
    const picture = await createImageBitmap(file);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(20, 20).getContext('2d'));
    pen.drawImage(picture, 0, 0, 20, 20);
    const corners = [[4, 4], [15, 4], [4, 15], [15, 15]].map(([x, y]) => {
      const [red, green] = [...pen.getImageData(x, y, 1, 1).data].map((channel) => Number(channel > 127));
      return 'brgy'[red + 2 * green];
    });
    const hasMetadata = new RegExp(`${secret}|exif|ICC_PROFILE|ICCP|XMP `, 'i').test(await file.text());
    return { size: [picture.width, picture.height], corners: corners.join(''), hasMetadata };
  }, [url, SECRET]);
}

/**
 * What `examine` should say of a `photo` that has left the device.
 * @param {number} [orientation]
 */
export function upright(orientation = 1) {
  return { size: orientation > 4 ? [200, 400] : [400, 200], corners: CORNERS[orientation], hasMetadata: false };
}
