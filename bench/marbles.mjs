// Judging a marble shot, beside Rapier's own JavaScript build rolling the same one; and eight at once in a host's page.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { launch, newDevice } from '../e2e/harness/browser.mjs';
import { withView } from '../e2e/harness/room.mjs';
import { startServer } from '../e2e/harness/server.mjs';
import { median, report } from './report.mjs';

const [SHOTS, ROUNDS, RADIUS, SHOOTER] = [40, 15, 0.8, 10];
const ROLLING_LOSS = 0.05 * 981 / 120;

const parts = join(process.env.GGBOARD_PAGES ?? '', 'static');
const folderOf = (/** @type {string} */ part) => readdirSync(parts).find((name) => name.startsWith(`${part}-`)) ?? '';
const load = (/** @type {string} */ file) => readFileSync(join(parts, folderOf('marbles'), file));
const ours = await import(`data:text/javascript;base64,${load('marbles.js').toString('base64')}`);
await Promise.all([ours.default({ module_or_path: load('marbles_bg.wasm') }), RAPIER.init()]);

/**
 * The world and the loop of `physics.rs`, without its film and its touches. Gives how far the shooter went.
 * @param {number[][]} spots In hundredths.
 * @param {number} input Of a flat shot.
 */
function rollWithRapier(spots, input) {
  const { ColliderDesc, RigidBodyDesc } = RAPIER;
  const world = Object.assign(new RAPIER.World({ x: 0, y: -981, z: 0 }), { timestep: 1 / 120 });
  const wall = (/** @type {number[]} */ [x, z, width, depth]) => ColliderDesc.cuboid(width, 4, depth).setTranslation(x, 0, z).setFriction(0.3).setRestitution(0.45);
  const walls = [-1, 1].flatMap((side) => [[100 * side, 0, 10, 75], [0, 75 * side, 100, 10]]).map(wall);
  for (const fixed of [...walls, ColliderDesc.cuboid(100, 10, 75).setTranslation(0, -10, 0).setFriction(0.6).setRestitution(0.15)]) {
    world.createCollider(fixed.setRestitutionCombineRule(RAPIER.CoefficientCombineRule.Min));
  }
  const bodies = spots.map(([x, z]) => {
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x / 100, RADIUS, z / 100).setAngularDamping(0.3).setSleeping(true));
    world.createCollider(ColliderDesc.ball(RADIUS).setDensity(2.5).setFriction(0.4).setRestitution(0.9), body);
    return body;
  });
  const [heading, impulse, zero] = [input % 3600 * Math.PI / 1800, 1.9 * Math.floor(input / 3600), { x: 0, y: 0, z: 0 }];
  bodies[SHOOTER].applyImpulse({ x: impulse * Math.sin(heading), y: 0, z: -impulse * Math.cos(heading) }, true);

  const drag = (/** @type {RAPIER.RigidBody} */ body) => {
    const [velocity, spin] = [body.linvel(), body.angvel()];
    const speed = Math.hypot(velocity.x, velocity.y, velocity.z);
    body.enableCcd(speed > 60 * RADIUS);
    if (body.translation().y > RADIUS + 0.05) return true;
    const stops = speed < 1 && Math.hypot(spin.x, spin.y, spin.z) < 1.5;
    const kept = Math.max(1 - ROLLING_LOSS / Math.hypot(velocity.x, velocity.z), 0);
    body.setLinvel(stops ? zero : { x: kept * velocity.x, y: velocity.y, z: kept * velocity.z }, false);
    body.setAngvel(stops ? zero : { x: kept * spin.x, y: kept * spin.y, z: kept * spin.z }, false);
    return !stops;
  };
  for (let step = 0, still = 0; step < 2400 && still < 30; step += 1) {
    still = bodies.filter((body) => !body.isSleeping() && drag(body)).length ? 0 : still + 1;
    world.step();
  }
  const { x, z } = bodies[SHOOTER].translation();
  world.free();
  return Math.hypot(x - spots[SHOOTER][0] / 100, z - spots[SHOOTER][1] / 100);
}

const spotsOf = (/** @type {{scene(): string}} */ go) => /** @type {number[][]} */ (JSON.parse(go.scene()).spots);
const appeal = (/** @type {{seed: number, input: number}} */ { seed, input }) => [0, seed, 0, 1, input];

// Breaks by the good bot and by the careless one.
const shots = Array.from({ length: SHOTS }, (_, seed) => {
  const go = ours.Go.begin('marbles', seed, 0);
  return { seed, spots: spotsOf(go), input: go.bot(seed % 2 === 0, seed) };
});

// A shot that meets nothing shows that both roll alike.
const plain = ours.Go.begin('marbles', 0, 1);
const [start, wide] = [spotsOf(plain), 450 + 3600 * 350];
plain.apply(wide);
const [ourWay, peerWay] = [Math.hypot(...spotsOf(plain)[SHOOTER].map((end, axis) => end - start[SHOOTER][axis])) / 100, rollWithRapier(start, wide)];
assert.ok(Math.abs(ourWay / peerWay - 1) < 0.05, `ours rolls ${ourWay} cm, and the peer ${peerWay}`);

/** @param {(shot: typeof shots[0]) => unknown} judge */
function timed(judge) {
  const before = performance.now();
  shots.forEach(judge);
  return (performance.now() - before) / SHOTS;
}
const rounds = Array.from({ length: ROUNDS }, () => [
  timed((shot) => assert.equal(ours.rule(Uint32Array.from(appeal(shot))).at(-1), shot.input)),
  timed(({ spots, input }) => rollWithRapier(spots, input)),
]);
const [oursMs, peerMs] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
report({ what: 'judging a marble shot', ours: oursMs, peer: peerMs, peer_name: `Rapier JS ${RAPIER.version()}`, unit: 'ms', goal: 'at most 1' });

const [server, browser] = [await startServer(null), await launch(null)];
try {
  const page = await newDevice(browser);
  await page.goto(withView(server.url));
  await page.getByTestId('create-room').waitFor();
  const { tookMs, longestGapMs } = await page.evaluate(async ({ script, appeals }) => {
    const { rule } = await import(new URL(script, location.href).href);
    const judge = (/** @type {number[]} */ words) => rule('marbles', Uint32Array.from(words));
    await judge(appeals[8]);
    const before = performance.now();
    let [last, longestGapMs] = [before, 0];
    const beat = () => { [last, longestGapMs] = [performance.now(), Math.max(longestGapMs, performance.now() - last)]; };
    const beating = setInterval(beat, 4);
    await Promise.all(appeals.slice(0, 8).map(judge));
    beat();
    clearInterval(beating);
    return { tookMs: last - before, longestGapMs };
  }, { script: `static/${folderOf('play')}/modules.js`, appeals: shots.map(appeal) });
  report({ what: "eight marble shots at once: the longest gap between a host page's 4 ms timers", ours: longestGapMs, unit: 'ms', goal: 'under 50' });
  report({ what: 'eight marble shots at once: until the last is judged', ours: tookMs, unit: 'ms', goal: 'reported' });
} finally {
  await browser.close();
  await server.stop();
}
