// All that a browser keeps for the site, as JSON: localStorage, and IndexedDB's files in base64.

/**
 * @import { Page } from 'playwright-core'
 * @typedef {{local: Record<string, string>, files: Record<string, string>}} Kept
 */

/**
 * Puts `kept` into the browser if it is given, and returns what is there then.
 * @param {Page} page On any address of the site.
 * @param {Kept} [kept]
 * @returns {Promise<Kept>}
 */
export function storage(page, kept = { local: {}, files: {} }) {
  return page.evaluate(async ({ local, files }) => {
    /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
    const done = (request) => new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    const opening = indexedDB.open('ggboard');
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    const database = await done(opening);
    const store = database.transaction('files', 'readwrite').objectStore('files');
    for (const [key, text] of Object.entries(files)) store.put(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)), key);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
    const texts = values.map((bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
    return { local: { ...localStorage }, files: Object.fromEntries(keys.map((key, index) => [key, texts[index]])) };
  }, kept);
}
