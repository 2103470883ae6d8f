import * as Phaser from 'phaser';
import { phaserView } from '../../components/game/engines/index.js';
import { driftAt, Guard, loadArt, SCREEN, type Game, type Level } from './patrol.js';

export async function start(parent: HTMLElement, level: Level): Promise<Game> {
  const art = await loadArt();
  const guard = new Guard(level.guard);
  return new Promise((started) => {
    function create(this: Phaser.Scene): void {
      for (const [name, image] of Object.entries(art)) this.textures.addImage(name, image);
      this.add.image(0, 0, 'street').setOrigin(0);
      const [chest, body] = ['chest', 'guard'].map((name) => this.add.image(0, 0, name).setOrigin(0.5, 1));
      this.events.on('update', (time: number, delta: number) => {
        guard.walk(delta / 1000);
        body!.setPosition(guard.position.x, guard.position.y).setFlipX(guard.facing < 0);
        chest!.setPosition(level.chest.position.x, level.chest.position.y);
        const { x, y, zoom } = driftAt(time);
        this.cameras.main.setZoom(zoom).centerOn(x, y);
      });
      started({ view: phaserView(this), stop: () => this.game.destroy(true) });
    }
    new Phaser.Game({ parent, ...SCREEN, pixelArt: true, banner: false, audio: { noAudio: true }, scene: { create } });
  });
}
