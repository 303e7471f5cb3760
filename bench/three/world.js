// A map of a world in three.js: the ground as one mesh, and each kind of prop as one instanced mesh.
import * as THREE from 'three';
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';

/** @import { Scenery } from '../../e2e/harness/stage.mjs' */

const FOLDER = 'assets/models/props/';

/** @type {(scenery: Scenery, size: THREE.Vector2) => THREE.BufferGeometry} */
export function makeLand({ grid: [columns, rows], heights }, size) {
  const land = new THREE.PlaneGeometry(size.x, size.y, columns, rows).rotateX(-Math.PI / 2);
  heights.forEach((tenths, corner) => land.attributes.position.setY(corner, tenths / 10));
  land.computeVertexNormals();
  return land;
}

/** @type {(scenery: Scenery, size: THREE.Vector2) => (x: number, z: number) => number} */
export function heightOf({ grid: [columns, rows], heights }, size) {
  return (x, z) => {
    const [across, down] = [(x / size.x + 0.5) * columns, (z / size.y + 0.5) * rows];
    const [top, bottom] = [0, 1].map((row) => {
      const left = (Math.floor(down) + row) * (columns + 1) + Math.floor(across);
      return THREE.MathUtils.lerp(heights[left], heights[left + 1], across % 1);
    });
    return THREE.MathUtils.lerp(top, bottom, down % 1) / 10;
  };
}

/** @type {(scenery: Scenery, at: (x: number, y: number) => THREE.Vector3) => Promise<THREE.Object3D[]>} */
export async function makeProps({ props }, at) {
  const library = await new MTLLoader().loadAsync(`${FOLDER}props.mtl`);
  const material = new THREE.MeshLambertMaterial({ vertexColors: true });
  return Promise.all([...new Set(props.map(({ model }) => model))].map(async (model) => {
    const { geometry, material: own } = /** @type {THREE.Mesh} */ ((await new OBJLoader().setMaterials(library).loadAsync(`${FOLDER}${model}.obj`)).children[0]);
    // Its materials become colours of its corners, so that a kind is one draw call.
    const colors = Array.from({ length: geometry.attributes.position.count }, (_, corner) => {
      const group = geometry.groups.find(({ start, count }) => corner < start + count);
      return /** @type {THREE.MeshPhongMaterial} */ ([own].flat()[group?.materialIndex ?? 0]).color.toArray();
    });
    geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors.flat(), 3)).clearGroups();
    const alike = props.filter((prop) => prop.model === model);
    const mesh = new THREE.InstancedMesh(geometry, material, alike.length);
    alike.forEach(({ x, y, turn, size }, index) => {
      mesh.setMatrixAt(index, new THREE.Matrix4().makeRotationY(-THREE.MathUtils.degToRad(turn)).scale(new THREE.Vector3().setScalar(size)).setPosition(at(x, y)));
    });
    return Object.assign(mesh, { castShadow: true, receiveShadow: true });
  }));
}
