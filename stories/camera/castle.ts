// A small Phaser game of three rooms. All that it tells its camera is in the calls on `rig`.
import * as Phaser from 'phaser';
import { applyCamera } from '../../components/game/engines/index.js';
import type { CameraRig } from '../../components/runtime.js';
import { isFloor, SCREEN } from './castle-map.js';

const SPEED = 110;

/** Resolves with the scene once it runs. */
export function startCastle(parent: HTMLElement, rig: CameraRig, level: HTMLCanvasElement): Promise<Phaser.Scene> {
  return new Promise((started) => {
    function create(this: Phaser.Scene): void {
      this.textures.addCanvas('level', level);
      this.add.image(0, 0, 'level').setOrigin(0);
      const hero = this.add.container(128, 112, [
        this.add.rectangle(0, 3, 10, 8, 0x4f7cf0),
        this.add.rectangle(0, -4, 8, 7, 0xf6c9a0),
        this.add.rectangle(0, -8, 10, 3, 0xe5484d),
      ]);
      const { left, right, up, down } = this.input.keyboard!.createCursorKeys();
      applyCamera(rig, this.cameras.main);
      this.events.on('update', (_: number, milliseconds: number) => {
        const seconds = milliseconds / 1000;
        const step = SPEED * Math.min(seconds, 0.1);
        const [x, y] = [hero.x + (+right.isDown - +left.isDown) * step, hero.y + (+down.isDown - +up.isDown) * step];
        if (isFloor(x, hero.y)) hero.x = x;
        if (isFloor(hero.x, y)) hero.y = y;
        rig.setTarget('player', hero);
        rig.advance(seconds);
      });
      started(this);
    }
    new Phaser.Game({ parent, ...SCREEN, pixelArt: true, banner: false, audio: { noAudio: true }, scene: { create } });
  });
}
