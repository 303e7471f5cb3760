// A board on its way to someone else: in a link's fragment, which no server is sent, or through the share sheet.
// Version 1 of the fragment is `#board=1.`, then the board's file, compressed with zlib, in base64url.
import { downloadJson } from "./device.js";

/** Where `sw.js` leaves what the share sheet has brought. */
const INBOX = new URL("../shared", location.href).href;

/**
 * @param {BlobPart} bytes
 * @param {CompressionStream | DecompressionStream} stream
 */
function through(bytes, stream) {
  return new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer();
}

/**
 * It begins as invite links do, since others cannot open `localhost`.
 * @param {string} board A board's file.
 */
export async function linkTo(board) {
  const packed = new Uint8Array(await through(board, new CompressionStream("deflate")));
  const text = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  /** @type {any} */
  const config = await downloadJson("../config.json").catch(() => undefined);
  const root = new URL(config?.public_url || "./", new URL("../", location.href));
  return new URL(`editor/index.html#board=1.${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, root).href;
}

/**
 * The files that the page's address has brought, which a reload does not bring again. It throws `"newer"` at a later
 * version, and anything else at damage.
 * @param {number} mostChars
 * @returns {Promise<File[]>}
 */
export async function passedFiles(mostChars) {
  const { hash, pathname, search } = location;
  if (!/^#(board(=|%3D)|shared$)/i.test(hash)) return [];
  history.replaceState(history.state, "", pathname + search);
  if (hash === "#shared") {
    const inbox = await caches.open(INBOX);
    const form = await (await inbox.match(INBOX))?.formData();
    await caches.delete(INBOX);
    return form?.getAll("files").filter((file) => file instanceof File) ?? [];
  }
  // A chat program may escape the sign, or take a full stop along.
  const [, version, text] = /^#board(?:=|%3D)(\d+)\.([\w-]+)/i.exec(hash) ?? [];
  if (Number(version) > 1) throw "newer";
  if (text.length > mostChars) throw new RangeError("the link is too long");
  const packed = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
  return [new File([await through(packed, new DecompressionStream("deflate"))], "link.json")];
}

/**
 * It goes as plain text, since Chrome shares no `.json`. Closing the sheet unused is no error.
 * @param {string} name
 * @param {string} text
 */
export async function shareFile(name, text) {
  await navigator.share({ files: [new File([text], `${name}.txt`, { type: "text/plain" })] }).catch((error) => {
    if (error.name !== "AbortError") throw error;
  });
}
