import { describe, it } from 'node:test';
import { expect } from 'chai';
import { CameraRig, roomsProfile, validateProfile } from '../../../components/runtime.js';
import { advanceAt } from './arbitraries.js';
import { always, expectPose } from './rigs.js';

const room = (name, x, rest = {}) => ({ name, center: { x, y: 112 }, size: { x: 256, y: 224 }, ...rest });
const areaOf = (...rooms) => ({ type: 'rooms', target: 'player', duration: 0.6, rooms });
const castle = areaOf(room('Hall', 128), room('Vault', 384), room('Cell', 640, { zoom: 2 }));
const at = (x, y = 112) => ({ x, y });

function rigIn(area, x = 100, units = [always('follow')]) {
  const rig = new CameraRig({ profile: { area, units }, viewport: { width: 256, height: 224 } });
  rig.setTarget('player', at(x));
  return rig;
}

describe('rooms', () => {
  it('enters the first room at once, with its zoom', () => {
    const rig = rigIn(castle, 400);
    expect([rig.room, rig.pose]).to.eql(['Vault', { x: 384, y: 112, zoom: 1 }]);
    expect(rigIn(castle, 640).pose.zoom).to.equal(2);
  });

  it('glides to the next room over its duration at any frame rate, with or without a follow', () => {
    for (const units of [[always('follow')], []]) {
      for (const rate of [1, 30, 60, 144]) {
        const rig = rigIn(castle, 250, units);
        rig.advance(1);
        rig.setTarget('player', at(260));
        // A quarter of the time is 0.15625 of the way.
        advanceAt(rate, rig, 0.15);
        expectPose(rig, 168, 112, 1);
        advanceAt(rate, rig, 0.45);
        expectPose(rig, 384, 112, 1);
      }
    }
  });

  it('starts the glide when a walking target crosses the wall, and not when the frame does', () => {
    for (const rate of [2, 30, 60, 144]) {
      const rig = rigIn(castle, 186);
      for (let frame = 1; frame <= rate; frame++) {
        rig.setTarget('player', at(186 + (100 * frame) / rate));
        rig.advance(1 / rate);
      }
      // It crossed at 0.7 s, so the glide is half over.
      expectPose(rig, 256, 112, 1);
    }
  });

  it('stays in a room until the target is outside it and inside another, and tells subscribers', () => {
    const rig = rigIn(areaOf(room('A', 128), room('B', 328), room('C', 1000)));
    const heard = [];
    rig.subscribe(() => heard.at(-1) !== rig.room && heard.push(rig.room));
    const rooms = [230, 256, 257, 230, 700, 1000, 199].map((x) => {
      rig.setTarget('player', at(x));
      rig.advance(1);
      return rig.room;
    });
    expect(rooms).to.eql(['A', 'A', 'B', 'B', 'B', 'C', 'A']);
    expect(heard).to.eql(['A', 'B', 'C', 'A']);
  });

  it('tells subscribers of a room that changes nothing else', () => {
    const rig = rigIn(
      { ...areaOf(room('Outer', 128), room('Inner', 128, { size: { x: 9, y: 9 } })), duration: 0 },
      0,
      [],
    );
    rig.setProfile({ area: { ...rig.profile.area, rooms: rig.profile.area.rooms.slice(1) } });
    rig.setTarget('player', at(128));
    rig.setProfile({ area: { ...rig.profile.area, rooms: [room('Outer', 128), ...rig.profile.area.rooms] } });
    const heard = [];
    rig.subscribe(() => heard.push([rig.room, rig.pose.x]));
    rig.setTarget('player', at(0));
    expect(heard).to.eql([['Outer', 128]]);
  });

  it("takes a room's zoom with the glide, and keeps it in a room that has none", () => {
    const rig = rigIn(castle, 400);
    rig.setTarget('player', at(640));
    rig.advance(0.3);
    expect(rig.pose.zoom).to.be.closeTo(Math.SQRT2, 1e-9);
    rig.advance(9);
    expectPose(rig, 640, 112, 2);
    rig.setTarget('player', at(500));
    rig.advance(9);
    expectPose(rig, 448, 112, 2);
  });

  it('keeps its room and its zoom through an edit of the profile', () => {
    const area = areaOf(room('A', 128), room('B', 328, { zoom: 2 }));
    const rig = rigIn(area, 400);
    rig.setTarget('player', at(230));
    rig.pose = { zoom: 3 };
    rig.setProfile({ area: { ...area, duration: 1 } });
    expect([rig.room, rig.pose.zoom]).to.eql(['B', 3]);
    rig.setProfile({});
    expect(rig.room).to.equal(undefined);
  });

  it('can be put in force by setArea', () => {
    const rig = rigIn(null, 400, []);
    rig.setArea(castle, { duration: 1 });
    rig.advance(0.5);
    expect(rig.room).to.equal('Vault');
    expectPose(rig, 192, 56, 1);
  });

  it('cuts to the room of a respawn, by snap or by a pose in either order', () => {
    const moveTarget = (rig) => rig.setTarget('player', at(640));
    const place = (rig) => (rig.pose = at(640));
    for (const steps of [
      [moveTarget, (rig) => rig.snap()],
      [moveTarget, place],
      [place, moveTarget],
    ]) {
      const rig = rigIn(castle, 90);
      rig.setTarget('player', at(100));
      rig.advance(0.1);
      steps.forEach((step) => step(rig));
      for (let frame = 0; frame < 10; frame++, rig.advance(0.05)) expectPose(rig, 640, 112, 2);
      expect(rig.room).to.equal('Cell');
    }
  });

  it('leaves the camera free with no rooms, in a room of no size, and outside every room', () => {
    const flat = room('Flat', 900, { size: { x: 0, y: 224 } });
    for (const area of [areaOf(), { type: 'rooms' }, areaOf(flat, null, 7), castle]) {
      const rig = rigIn(area, 900);
      rig.advance(9);
      expect([rig.room, rig.pose]).to.eql([undefined, { x: 900, y: 112, zoom: 1 }]);
    }
  });

  it('is warned of with no rooms, a room of no size, and two rooms of one name', () => {
    const issues = (...rooms) =>
      validateProfile({ area: areaOf(...rooms) }).map(({ path, message }) => `${path}: ${message}`);
    expect(issues()).to.eql(['/area/rooms: There are no rooms, so the camera goes anywhere. Add one']);
    expect(issues(room('A', 0, { size: { x: 0, y: 9 } }), room('A', 300))).to.eql([
      '/area/rooms/0/size: This room is never entered. Give it a width and a height',
      '/area/rooms/1/name: Another room is named "A". Rename one',
    ]);
    expect(validateProfile(roomsProfile)).to.eql([]);
  });

  it('can be 10,000 at most', () => {
    const many = (count) => ({
      type: 'rooms',
      rooms: Array.from({ length: count }, (_, index) => room(`${index}`, index * 256)),
    });
    const rig = rigIn(many(10_000), 9999 * 256);
    const area = many(10_001);
    expect(() => rig.setProfile({ area })).to.throw('An area can have 10000 rooms at most.');
    expect(() => rig.setArea(area)).to.throw('An area can have 10000 rooms at most.');
    expect(rig.room).to.equal('9999');
    expect(validateProfile({ area }).map(({ path }) => path)).to.eql(['/area/rooms']);
  });
});
