import { describe, it } from 'node:test';
import { expect } from 'chai';
import { hitbox25d, overlaps25d, project25d, Transform25D } from '../../../components/runtime.js';

describe("an animation's hitbox in the street", () => {
  const blow = { type: 'hitbox', center: { x: 17, y: -15 }, size: { x: 16, y: 22 } };
  const position = { x: 100, y: 0, z: 50 };

  it('lies ahead of its owner, and is as deep as it is wide', () => {
    expect(hitbox25d(blow, { position })).to.eql({ position: { x: 117, y: 4, z: 50 }, size: { x: 16, y: 22, z: 16 } });
  });

  it('turns, grows and jumps with its owner', () => {
    const giant = new Transform25D({ position: { ...position, y: 30 }, facing: 'left', scale: 2 });
    expect(hitbox25d(blow, giant, { depth: 30 })).to.eql({
      position: { x: 66, y: 38, z: 50 },
      size: { x: 32, y: 44, z: 60 },
    });
  });

  it('is drawn where the preview draws it, in a space of any unit', () => {
    const space = { pixelsPerUnit: 4 };
    const box = hitbox25d(blow, { position }, { space });
    const [foot, base] = [position, box.position].map((point) => project25d(point, space));
    expect([base.x - foot.x, base.y - foot.y, box.size.x, box.size.y]).to.eql([17, -4, 4, 5.5]);
  });

  it('hits who stands in its lane, and no one behind or further back', () => {
    const box = hitbox25d(blow, { position }, { depth: 30 });
    const hits = (x, z) => overlaps25d(box, { position: { x, y: 0, z }, size: { x: 20, y: 30, z: 10 } });
    expect([hits(130, 65), hits(130, 70), hits(80, 50)]).to.eql([true, false, false]);
  });
});
