// Makes the RTCPeerConnection that matchbox works on, and keeps hold of it. Matchbox never closes a
// connection, waits without limit for ICE gathering, and panics (which ends the page) when the browser
// rejects something that the other end sent.

/** @type {Set<Guard>} */
const open = new Set();

// Closing tells the other end at once, where silence would take it seconds to notice.
globalThis.addEventListener?.('pagehide', () => open.forEach((guard) => guard.fail()));

export class Guard {
  /**
   * Throws where WebRTC is switched off, or the page has used up its connections.
   * @param {string} urls ICE servers, with spaces between them.
   * @param {string | undefined} username
   * @param {string | undefined} credential
   * @param {() => void} onFailure Called at most once, and never after `close`.
   */
  constructor(urls, username, credential, onFailure) {
    /** The browser's own constructor. */
    this.make = RTCPeerConnection;
    this.connection = new this.make({ iceServers: urls ? [{ urls: urls.split(' '), username, credential }] : [] });
    this.onFailure = onFailure;
    this.closed = false;
    /** @type {RTCDataChannel[]} */
    this.channels = [];
    open.add(this);
    this.connection.addEventListener('connectionstatechange', () => {
      if (['failed', 'closed'].includes(this.connection.connectionState)) this.fail();
    });
    this.catchRejections();
    this.trickleCandidates();
  }

  /** Until `endLoan`, `new RTCPeerConnection` gives our connection. Both calls are in one task. */
  lend() {
    if (this.channels.length > 0) return;
    const { connection } = this;
    Reflect.set(globalThis, 'RTCPeerConnection', function lent() { return connection; });
  }

  endLoan() {
    if (globalThis.RTCPeerConnection !== this.make) globalThis.RTCPeerConnection = this.make;
  }

  catchRejections() {
    const { connection } = this;
    for (const step of ['createOffer', 'createAnswer', 'setLocalDescription', 'setRemoteDescription']) {
      const original = Reflect.get(connection, step).bind(connection);
      // After a failure the promise never settles, so matchbox stops at this step.
      Reflect.set(connection, step, (/** @type {unknown[]} */ ...args) => new Promise((resolve) => {
        original(...args).then(resolve, () => this.fail());
      }));
    }
    // One candidate that this browser cannot use says nothing about the others.
    const addIceCandidate = connection.addIceCandidate.bind(connection);
    connection.addIceCandidate = (/** @type {RTCIceCandidateInit | null | undefined} */ candidate) =>
      addIceCandidate(candidate).catch(() => {});
    const createDataChannel = connection.createDataChannel.bind(connection);
    connection.createDataChannel = (label, options) => {
      const channel = createDataChannel(label, options);
      this.channels.push(channel);
      return channel;
    };
    // Matchbox asks every second, for a report that we never read.
    connection.getStats = () => new Promise(() => {});
  }

  /**
   * Matchbox listens for candidates only once both descriptions are set, and makes up for that by
   * waiting until gathering is complete. Keeping the early ones for it lets it go on at once, so that a
   * silent STUN server costs no time.
   */
  trickleCandidates() {
    /** @type {RTCPeerConnectionIceEvent[]} */
    const early = [];
    /** @type {((event: RTCPeerConnectionIceEvent) => void) | undefined} */
    let listener;
    const pass = () => {
      while (listener && !this.closed && early.length > 0) listener(early.splice(0, 1)[0]);
    };
    this.connection.addEventListener('icecandidate', (event) => {
      if (event.candidate?.candidate) early.push(event);
      pass();
    });
    Object.defineProperties(this.connection, {
      iceGatheringState: { value: 'complete' },
      onicecandidate: {
        set(next) {
          listener = next;
          queueMicrotask(pass);
        },
      },
    });
  }

  fail() {
    if (this.closed) return;
    this.close();
    this.onFailure();
  }

  close() {
    this.closed = true;
    open.delete(this);
    // These lead into Rust values that are about to be dropped.
    for (const channel of this.channels) channel.onopen = channel.onmessage = channel.onerror = channel.onclose = null;
    this.connection.oniceconnectionstatechange = null;
    this.connection.close();
  }
}
