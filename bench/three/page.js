// `?host=CODE` opens a room, `?room=CODE` offers to join it, and with neither the page only shows the table.
// `broker` is the port of the PeerServer on this machine.
import { Peer } from 'peerjs';
import { showTable } from './table.js';

const query = new URLSearchParams(location.search);
const [hosted, invited] = [query.get('host'), query.get('room')];
const options = { host: location.hostname, port: Number(query.get('broker')), secure: false, config: { iceServers: [] } };

/** @type {(names: string[], me: number) => void} */
function showSeats(names, me) {
  document.querySelector('ol')?.replaceChildren(...names.map((name, seat) => {
    const item = Object.assign(document.createElement('li'), { textContent: name });
    Object.assign(item.dataset, { testid: 'player', me: seat === me });
    return item;
  }));
}

if (hosted) {
  const names = ['Ana'];
  new Peer(hosted, options).on('open', () => showSeats(names, 0)).on('connection', (link) => {
    link.on('data', (name) => {
      names.push(String(name));
      link.send(names);
    });
  });
} else if (invited) {
  // It meets the broker while the player types, which is the quickest that PeerJS allows.
  const peer = new Peer(crypto.randomUUID(), options);
  const met = new Promise((resolve) => peer.on('open', resolve));
  const [form] = document.forms;
  form.hidden = false;
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    await met;
    const link = peer.connect(invited, { reliable: true });
    link.on('open', () => link.send(form.querySelector('input')?.value));
    link.on('data', (names) => Array.isArray(names) && showSeats(names, names.length - 1));
  });
}
if (!hosted) showTable().then((hop) => Object.assign(window, { hop }));
