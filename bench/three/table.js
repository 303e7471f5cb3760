// GGBoard's table in three.js, as a careful user of it would draw it: the cheapest lit material, merged
// meshes, frames on demand. Size, camera, textures, multisampling, anisotropy and shadow map match ours.
import * as THREE from 'three';
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { wood } from '../../crates/ggboard-scene/web/pixels.js';
import { heightOf, makeLand, makeProps } from './world.js';

/** The bundler sets it, so that the page without a world carries no code for one. */
const HAS_WORLD = /** @type {any} */ (globalThis).WORLD;

/** @import { Layout, Piece } from '../../e2e/harness/stage.mjs' */

const RIMS = { start: 0x3dbb6c, finish: 0xe8504f, normal: 0xf3ead3, special: 0xf7b32b, roundabout: 0x4aa3e8 };
const ELEVATION = THREE.MathUtils.degToRad(47);
const FIELD_OF_VIEW = 34;

/** Draws the table, and returns a function that makes the first piece hop to a tile. */
export async function showTable() {
  /** @type {{layout: Layout, pieces: Piece[]}} */
  const { layout, pieces } = await (await fetch('table.json')).json();
  const unit = layout.tile_radius;
  const size = new THREE.Vector2(layout.width, layout.height).divideScalar(unit);
  const half = size.clone().divideScalar(2).addScalar(0.2 + 0.01 * size.y);
  const height = HAS_WORLD && layout.scenery ? heightOf(layout.scenery, size) : () => 0;
  /** @type {(x: number, y: number) => THREE.Vector3} */
  const point = (x, y) => new THREE.Vector3(x / unit - size.x / 2, height(x / unit - size.x / 2, y / unit - size.y / 2), y / unit - size.y / 2);
  const points = new Map(layout.tiles.map(({ id, x, y }) => [id, point(x, y)]));
  /** @type {(id: number) => THREE.Vector3} */
  const at = (id) => points.get(id) ?? new THREE.Vector3();

  const scene = new THREE.Scene();
  const [ground, models] = await Promise.all([makeGround(layout, size, half), Promise.all(pieces.map(makePiece))]);
  scene.add(...ground, makeMarks(layout, at, height), ...models, ...makeLights(half));
  if (HAS_WORLD && layout.scenery) scene.add(...await makeProps(layout.scenery, point));
  models.forEach((model, seat) => {
    const tile = layout.tiles.find(({ id }) => id === pieces[seat].tile);
    model.position.copy(at(pieces[seat].tile));
    model.lookAt(at(tile?.connections[0] ?? 0).clone().setY(model.position.y));
    model.position.y += 3 / unit;
  });

  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setSize(innerWidth, innerHeight);
  renderer.shadowMap.enabled = true;
  document.body.append(renderer.domElement);
  const camera = makeCamera(half);
  renderer.render(scene, camera);

  /** @type {(to: number, millis: number) => void} */
  return (to, millis) => {
    const [start, from] = [performance.now(), models[0].position.clone()];
    renderer.setAnimationLoop((now) => {
      const t = THREE.MathUtils.clamp((now - start) / millis, 0, 1);
      models[0].position.lerpVectors(from, at(to), t).setY(at(to).y + (3 + 35 * Math.sin(Math.PI * t)) / unit);
      renderer.render(scene, camera);
      if (t === 1) renderer.setAnimationLoop(null);
    });
  };
}

/** @type {(width: number, depth: number) => THREE.BufferGeometry} */
const flat = (width, depth) => new THREE.PlaneGeometry(width, depth).rotateX(-Math.PI / 2);

/** @type {(layout: Layout, size: THREE.Vector2, half: THREE.Vector2) => Promise<THREE.Object3D[]>} */
async function makeGround(layout, size, half) {
  const map = await new THREE.TextureLoader().loadAsync(String(layout.picture));
  Object.assign(map, { colorSpace: THREE.SRGBColorSpace, anisotropy: 4 });
  const picture = new THREE.Mesh(HAS_WORLD && layout.scenery ? makeLand(layout.scenery, size) : flat(size.x, size.y), new THREE.MeshLambertMaterial({ map }));
  picture.receiveShadow = true;

  const thickness = 0.25 + 0.018 * half.y;
  const card = new THREE.Mesh(new THREE.BoxGeometry(2 * half.x, thickness, 2 * half.y), new THREE.MeshLambertMaterial({ color: 0xfbf4e4 }));
  card.position.y = -thickness / 2 - 0.02;

  const { data, width, height } = await wood();
  const grain = new THREE.DataTexture(data.slice(0, 4 * width * height), width, height);
  Object.assign(grain, {
    colorSpace: THREE.SRGBColorSpace, generateMipmaps: true, needsUpdate: true,
    wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, magFilter: THREE.LinearFilter, minFilter: THREE.LinearMipmapLinearFilter,
  });
  grain.repeat.set(4, 8);
  const table = new THREE.Mesh(flat(20 * half.y, 20 * half.y), new THREE.MeshBasicMaterial({ map: grain }));
  table.position.y = -thickness;
  // Nearest first, so that the depth test spares what is hidden.
  return [picture, card, table].map((mesh, renderOrder) => Object.assign(mesh, { renderOrder }));
}

/** @type {(layout: Layout, at: (id: number) => THREE.Vector3, height: (x: number, z: number) => number) => THREE.Object3D} */
function makeMarks(layout, at, height) {
  const inside = layout.scenery ? 1 : 0.06;
  /** @type {(geometry: THREE.BufferGeometry, hex: number, alpha: number, place: THREE.Vector3) => THREE.BufferGeometry} */
  const painted = (geometry, hex, alpha, place) => {
    const colors = Array.from({ length: geometry.attributes.position.count }, () => [...new THREE.Color(hex).toArray(), alpha]);
    return geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors.flat(), 4)).translate(place.x, 0.02, place.z);
  };
  const parts = layout.tiles.flatMap(({ id, look, connections }) => [
    painted(new THREE.CircleGeometry(0.9, 24).rotateX(-Math.PI / 2), 0xffffff, inside, at(id)),
    painted(new THREE.RingGeometry(0.9, 1, 24).rotateX(-Math.PI / 2), RIMS[look], 0.85, at(id)),
    ...connections.filter((to) => layout.tiles.some((tile) => tile.id === to)).map((to) => {
      const way = at(to).clone().sub(at(id));
      const line = flat(0.22, Math.max(way.length() - 2, 0)).rotateY(Math.atan2(way.x, way.z));
      return painted(line, 0xffffff, 0.3, at(id).clone().lerp(at(to), 0.5));
    }),
  ]);
  const material = new THREE.MeshLambertMaterial({ vertexColors: true, transparent: true, depthWrite: false });
  const marks = mergeGeometries(parts);
  const { position } = marks.attributes;
  for (let corner = 0; layout.scenery && corner < position.count; corner += 1) position.setY(corner, 0.15 + height(position.getX(corner), position.getZ(corner)));
  return Object.assign(new THREE.Mesh(marks, material), { receiveShadow: true });
}

/** @type {(piece: Piece) => Promise<THREE.Object3D>} */
async function makePiece({ character, color }) {
  const folder = `assets/models/${character}/`;
  const [library, model] = await Promise.all([
    new MTLLoader().setPath(folder).loadAsync(`${character}.mtl`),
    new OBJLoader().loadAsync(`${folder}${character}.obj`),
  ]);
  const { map } = /** @type {THREE.MeshPhongMaterial} */ (library.create(character));
  const { geometry } = /** @type {THREE.Mesh} */ (model.children[0]);
  const corners = geometry.attributes.position;
  const radius = Math.max(...Array.from({ length: corners.count }, (_, index) => Math.hypot(corners.getX(index), corners.getZ(index))));
  const scale = Math.min(0.49 / radius, 1.4 / new THREE.Box3().setFromObject(model).max.y);
  const figure = new THREE.Mesh(geometry.scale(scale, scale, scale).translate(0, 0.06, 0), new THREE.MeshLambertMaterial({ map }));
  const base = new THREE.Mesh(new THREE.CylinderGeometry(0.48, 0.5, 0.12, 28), new THREE.MeshLambertMaterial({ color: `rgb(${color})` }));
  const piece = new THREE.Group().add(...[figure, base].map((mesh) => Object.assign(mesh, { castShadow: true, receiveShadow: true })));
  piece.scale.setScalar(1.9);
  return piece;
}

/** @type {(half: THREE.Vector2) => THREE.Object3D[]} */
function makeLights(half) {
  const reach = half.length() + 4;
  const sun = new THREE.DirectionalLight(0xffffff, (0.62 / 0.76) * Math.PI);
  sun.position.set(-0.56, 0.76, 0.33).multiplyScalar(reach);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  sun.shadow.normalBias = 0.06;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 2 * reach });
  return [sun, new THREE.AmbientLight(0xffffff, 0.38 * Math.PI)];
}

/**
 * Frames the whole board as ours does: its near corners decide the distance.
 * @param {THREE.Vector2} half
 */
function makeCamera(half) {
  const [aspect, tan] = [innerWidth / innerHeight, Math.tan(THREE.MathUtils.degToRad(FIELD_OF_VIEW / 2))];
  const [rise, run] = [Math.sin(ELEVATION), Math.cos(ELEVATION)];
  const focus = 0.17 * run * half.y;
  const distance = (half.y - focus) * run + Math.max((half.y - focus) * rise, half.x / aspect) / 0.96 / tan;
  const camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW, aspect, 0.1 * distance, 8 * distance);
  camera.position.set(0, distance * rise, focus + distance * run);
  camera.lookAt(0, 0, focus);
  return camera;
}
