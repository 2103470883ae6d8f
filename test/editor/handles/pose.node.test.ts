import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import * as THREE from 'three';
import { View } from '../../../components/core/model/view.js';
import { turnedEuler } from '../../../components/editor/handles/model/euler.js';
import { dotGrip } from '../../../components/editor/handles/model/view/pick.js';
import { holds } from '../../support/property.js';
import { boardOf } from './drags.js';
import { at, marked, object } from './fixtures.js';

const vector = ({ x, y, z }) => new THREE.Vector3(x, y, z);
const quaternionOf = ({ x, y, z }) => new THREE.Quaternion().setFromEuler(new THREE.Euler(x, y, z));

function viewFrom(x, y, z) {
  const camera = new THREE.PerspectiveCamera(40, 1, 0.1, 100);
  camera.position.set(x, y, z);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const toPixels = new THREE.Matrix4().set(400, 0, 0, 400, 0, -400, 0, 400, 0, 0, 0.5, 0.5, 0, 0, 0, 1);
  return new View(toPixels.multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse).elements, true);
}

const schema = marked({ kind: 'pose' }, object({ tip: marked({ origin: '.' }, {}) }));
const plain = { position: at(0, 0, 0), rotation: at(0, 0, 0), scale: at(1, 1, 1) };

function poseBoard(pose, tool, isLocal = false, view = viewFrom(6, 7, 11)) {
  const opened = boardOf({ ...plain, ...pose }, schema, { view, select: [''] });
  opened.board.tools = { tool, isLocal };
  return opened;
}

const triple = (number) => fc.record({ x: number, y: number, z: number }).map((each) => ({ ...each }));
const angles = triple(
  fc.oneof(fc.constantFrom(0, Math.PI / 2, -Math.PI / 2), fc.double({ min: -7, max: 7, noNaN: true })),
);

describe('a pose', () => {
  it('places what counts from it as three.js does', () => {
    const numbers = triple(fc.integer({ min: -3, max: 3 }));
    const property = fc.property(numbers, angles, numbers, (position, rotation, scale) => {
      const matrix = new THREE.Matrix4().compose(vector(position), quaternionOf(rotation), vector(scale));
      const { positionOf } = boardOf({ position, rotation, scale, tip: at(1, 2, 3) }, schema);
      expect(vector(positionOf('/tip')).distanceTo(new THREE.Vector3(1, 2, 3).applyMatrix4(matrix))).to.be.below(1e-9);
    });
    return holds(property, 60);
  });

  it('turns about any axis as three.js does, also in gimbal lock', () => {
    const axes = fc.constantFrom(at(1, 0, 0), at(0, 1, 0), at(0, 0, 1), at(0.6, 0, 0.8));
    const property = fc.property(angles, axes, fc.integer({ min: -24, max: 24 }), (old, axis, steps) => {
      const radians = (steps * Math.PI) / 12;
      const wanted = new THREE.Quaternion().setFromAxisAngle(vector(axis), radians).multiply(quaternionOf(old));
      expect(quaternionOf(turnedEuler(old, axis, radians)).angleTo(wanted)).to.be.below(1e-4);
    });
    return holds(property, 500);
  });

  it('follows the pointer around a ring, and changes one angle for a turn about y', () => {
    const { gizmoGrips, dragGrip, screenOf } = poseBoard({}, 'rotate');
    const stops = [at(1, 0, 0), at(Math.cos(Math.PI / 6), 0, -0.5)].map(screenOf);
    expect(dragGrip(gizmoGrips('ring-y')[0], screenOf(at(0, 0, 1)), stops).rotation).to.eql(at(0, 2.094395, 0));
  });

  it('turns about its own axis in local axes', () => {
    const { gizmoGrips, dragGrip, screenOf } = poseBoard({ rotation: at(0, Math.PI / 2, 0) }, 'rotate', true);
    // Its own z now runs along the world's x.
    const turned = dragGrip(gizmoGrips('ring-z')[0], screenOf(at(0, 1, 0)), [screenOf(at(0, 0, 1))]).rotation;
    expect(quaternionOf(turned).angleTo(quaternionOf(at(0, Math.PI / 2, Math.PI / 2)))).to.be.below(1e-5);
  });

  it('rolls a ring that is seen from its edge', () => {
    const { gizmoGrips, dragGrip } = poseBoard({}, 'rotate', false, viewFrom(0, 0, 10));
    const { rotation } = dragGrip(gizmoGrips('ring-y')[0], at(400, 400), [at(400 + 68 * (Math.PI / 4), 400)]);
    expect(rotation).to.eql(at(0, 0.785398, 0));
  });

  it('moves along the world axis or along its own', () => {
    const rotation = at(0, Math.PI / 2, 0);
    const moved = (isLocal, to) => {
      const { gizmoGrips, dragGrip, screenOf } = poseBoard({ rotation }, 'move', isLocal);
      return dragGrip(gizmoGrips('x')[0], screenOf(at(0, 0, 0)), [screenOf(to)]).position;
    };
    expect([moved(false, at(2, 0, 0)), moved(true, at(0, 0, -2))]).to.eql([at(2, 0, 0), at(0, 0, -2)]);
  });

  it('scales one axis by its grip, and all by the circle', () => {
    const pulled = (name, scale) => {
      const { gizmoGrips, dragGrip } = poseBoard({ scale }, 'scale', false, viewFrom(0, 0, 10));
      const [grip] = gizmoGrips(name);
      const from = grip.outline.at(-1);
      const lever = name === 'scale' ? 1 : 64 / 68.5;
      return dragGrip(grip, from, [at(from.x + (from.x - 400) * lever, from.y + (from.y - 400) * lever)]).scale;
    };
    expect([pulled('scale-y', [1, 2, 3]), pulled('scale', at(1, 2, 3)), pulled('scale-x', 2)]).to.eql([
      [1, 4, 3],
      at(2, 4, 6),
      4,
    ]);
  });

  it('keeps a flat vector that counts from it under the pointer', () => {
    const { board, dragGrip, screenOf, positionOf } = poseBoard({ rotation: at(0.4, 0.5, 0.2), tip: at(1, 1) }, 'move');
    const from = screenOf(positionOf('/tip'));
    dragGrip(dotGrip(board.tree.at('/tip'), board.viewport.view), from, [at(from.x + 50, from.y - 30)]);
    const reached = screenOf(positionOf('/tip'));
    expect(Math.hypot(reached.x - from.x - 50, reached.y - from.y + 30)).to.be.below(1.5);
  });
});
