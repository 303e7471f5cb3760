// Sees a page through its loading: turns old browsers away, and after a download that fails or stalls tries again,
// then says so. It is ES5 and no module, so that every browser can read it.
//
// Each page names it three times, and the first copy to run does the work: the one in the head runs even while a
// style is stalled, and the last is fetched anew if the others did not come.

/**
 * @typedef {object} Program A module's glue.
 * @property {(wasm: {module_or_path: Promise<Response>}) => Promise<unknown>} default
 *
 * @typedef {object} Startup
 * @property {(program: Promise<Program>) => void} run Starts the program, which the page's `start.js` imports.
 * @property {() => boolean} hasProgram Whether all of its wasm has come.
 * @property {(reason: unknown) => void} retry Loads the page again, or says that it cannot be loaded.
 * @property {(id: "stopped" | "too-old") => void} say Shows one of the page's messages.
 */

/* exported startup */
/** @type {Startup} */
var startup = window.startup || (function () {
  /** How long nothing may arrive before the loading has failed, in milliseconds. */
  var STALL_MS = 15000;
  /** They are one, two and three seconds apart. One that took as long as a stall counts twice. */
  var TRIES = 3;

  var tries = 0;
  var failed = false;
  var arrived = false;
  var timer = 0;
  var watching = true;
  /** @type {Promise<Response>} */
  var wasm;
  /** @type {Promise<boolean>} Whether all of it has come. */
  var wasmIsWhole;

  /** The newest things that the pages cannot do without. README.md names the browsers that have them. */
  function isRecent() {
    return "WebAssembly" in window && "OffscreenCanvas" in window && matchMedia("(width >= 0px)").matches &&
      CSS.supports("selector(:has(a))") && CSS.supports("height: 1dvh");
  }

  /** @param {string} ending */
  function linked(ending) {
    return /** @type {HTMLLinkElement} */ (document.querySelector('link[href$="' + ending + '"]'));
  }

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /**
   * @param {string} id
   * @returns {void}
   */
  function say(id) {
    // The last of the messages in the page, which may still be arriving.
    if (!element("unloaded")) return document.addEventListener("DOMContentLoaded", function () { say(id); });
    element("unloaded").style.display = "none";
    element(id).removeAttribute("hidden");
    element(id).setAttribute("data-testid", "error");
    element("reload").onclick = reload;
  }

  function reload() {
    location.reload();
  }

  /** Something has arrived. */
  function watch() {
    clearTimeout(timer);
    if (watching) timer = window.setTimeout(retry, STALL_MS, "a download has stalled");
  }

  function stopWatching() {
    watching = false;
    watch();
  }

  /** @param {unknown} reason */
  function retry(reason) {
    if (failed) return;
    failed = true;
    stopWatching();
    console.error(reason);
    reloadSoon();
  }

  /** Only a new page imports again what has once failed. Without a server, the browser's own error would replace it. */
  function reloadSoon() {
    var isLate = performance.now() >= STALL_MS;
    tries += isLate ? 2 : 1;
    // While a style is awaited nothing is drawn, and Firefox fetches nothing else.
    if ((isLate || tries > TRIES) && element("unloaded")) stop();
    if (tries > TRIES) {
      addEventListener("online", reload);
      return say("stopped");
    }
    setTimeout(function () {
      fetch(location.href, { cache: "no-store", signal: AbortSignal.timeout(STALL_MS) }).then(function (page) {
        if (!page.ok) return reloadSoon();
        // Unlike storage, this is never blocked.
        history.replaceState({ tries: tries, state: history.state }, "");
        reload();
      }, reloadSoon);
    }, 1000 * tries);
  }

  /**
   * A copy is counted, since browsers keep compiled code only for a response straight from the network.
   * @param {Response} response
   */
  function count(response) {
    if (!response.ok || !response.body) throw new Error(response.url + " answered " + response.status);
    var reader = /** @type {ReadableStream<Uint8Array>} */ (response.clone().body).getReader();
    var missing = Number(linked(".wasm").dataset.bytes);
    /** @returns {Promise<boolean>} */
    function read() {
      watch();
      return reader.read().then(function (chunk) {
        arrived = chunk.done;
        if (chunk.done) return missing === 0;
        missing -= chunk.value.length;
        return read();
      });
    }
    return read();
  }

  /** By now the styles have come or failed, except those for print. */
  function loadScripts() {
    element("unloaded").style.display = "none";
    watch();
    try {
      /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel=stylesheet]")).forEach(function (link) {
        link.onerror = retry;
        if (link.sheet ? !link.sheet.cssRules.length : !link.media) throw new Error(link.href + " did not come");
      });
    } catch (error) {
      return retry(error);
    }
    var script = document.createElement("script");
    script.type = "module";
    script.src = linked("/start.js").href;
    script.onerror = retry;
    document.head.appendChild(script);
  }

  /** @param {unknown} error Why the program did not start. */
  function explain(error) {
    return wasmIsWhole.then(function (isWhole) {
      if (!isWhole || !(error instanceof WebAssembly.CompileError)) throw error;
      // The file is as it was built, so it is the browser that cannot read it.
      console.error(error);
      say("too-old");
    });
  }

  /**
   * The wasm is compiled while it is still arriving.
   * @param {Promise<Program>} program
   */
  function run(program) {
    Promise.all([program, wasmIsWhole]).then(stopWatching, retry);
    program.then(function (glue) {
      return failed || glue.default({ module_or_path: wasm }).catch(explain);
    }).catch(retry);
  }

  if (isRecent()) {
    if (history.state && history.state.tries) {
      tries = history.state.tries;
      history.replaceState(history.state.state, "");
    }
    watch();
    wasm = fetch(linked(".wasm").href);
    wasmIsWhole = wasm.then(count);
    wasmIsWhole.catch(retry);
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", loadScripts);
    else loadScripts();
  } else {
    say("too-old");
  }
  return { run: run, hasProgram: function () { return arrived; }, retry: retry, say: say };
})();
