// A Phaser game that loads a Tiled map in Phaser's own way. A knight walks to and fro, and turns at a wall or at the door.
import * as Phaser from 'phaser';
import { phaserView } from '../../components/game/engines/index.js';
import type { GzWorkspace } from '../../components/index.js';

interface TiledObject {
  id: number;
  name: string;
  gid?: number;
  x: number;
  y: number;
  width: number;
  height: number;
  rotation: number;
}

const MAP = 'assets/cellar.tmj';

const SPEED = 0.04;

export function start(parent: HTMLElement, tools: GzWorkspace): Phaser.Game {
  function preload(this: Phaser.Scene): void {
    this.load.tilemapTiledJSON('cellar', MAP);
    this.load.spritesheet('tiles', 'assets/cellar.png', { frameWidth: 16, frameHeight: 16 });
  }

  function create(this: Phaser.Scene): void {
    const map = this.make.tilemap({ key: 'cellar' });
    const tiles = map.addTilesetImage('cellar', 'tiles')!;
    for (const name of ['Ground', 'Walls']) map.createLayer(name, tiles);
    this.cameras.main.setZoom(2).centerOn(map.widthInPixels / 2, map.heightInPixels / 2);

    const sprites = new Map<number, Phaser.GameObjects.Image>();
    const show = ({ id, name, gid, x, y, width, height, rotation }: TiledObject): void => {
      if (!gid) return;
      const sprite = sprites.get(id) ?? this.add.image(0, 0, 'tiles').setOrigin(0, 1);
      sprite.setFrame(gid - 1).setPosition(x, y);
      sprites.set(id, sprite.setName(name).setAngle(rotation).setDisplaySize(width, height));
    };
    for (const object of map.getObjectLayer('Things')!.objects) show(object as TiledObject);

    // This is all that the editors need.
    tools.view = phaserView(this);
    tools.level(MAP, {
      place(object, _path, before) {
        if (object) return show(object as unknown as TiledObject);
        sprites.get(before!.id as number)?.destroy();
        sprites.delete(before!.id as number);
      },
    });

    const named = (name: string): Phaser.GameObjects.Image[] =>
      [...sprites.values()].filter((each) => each.name === name);
    this.events.on('update', (_time: number, delta: number) => {
      for (const knight of named('Knight')) {
        const facing = knight.flipX ? -1 : 1;
        const { centerX, centerY } = knight.getBounds();
        const ahead = centerX + facing * 7;
        const isBlocked =
          map.hasTileAtWorldXY(ahead, centerY, undefined, 'Walls') ||
          named('Door').some((door) => door.getBounds().contains(ahead, centerY));
        if (isBlocked) knight.toggleFlipX();
        else knight.x += facing * SPEED * Math.min(delta, 50);
      }
    });
  }

  return new Phaser.Game({
    parent,
    width: 832,
    height: 416,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    scene: { preload, create },
  });
}
