// Three very small games. All that each tells its camera is in the calls on `rig`.
import { VILLAGE_SIZE, villageTile } from '../../components/editor/camera/preview/village.js';
import { project25d, Transform25D, type CameraRig } from '../../components/runtime.js';
import { picture, stand, type Game } from './playground.js';

export const village = (): Game => ({
  draw(context) {
    const { x: width, y: height } = VILLAGE_SIZE;
    for (const column of [-1.5, -0.5, 0.5]) {
      for (const row of [-1.5, -0.5, 0.5]) {
        context.drawImage(villageTile(0), column * width, row * height, width + 1, height + 1);
      }
    }
  },
});

/** Left, top and width. The first is the ground. */
const LEDGES = [
  [-1500, 400, 3000],
  [-1050, 290, 200],
  [-780, 190, 200],
  [-500, 90, 260],
  [-160, -10, 180],
  [100, -110, 240],
  [420, -200, 320],
  [300, 290, 220],
  [640, 200, 200],
  [940, 110, 300],
] as const;

export function platformer(rig: CameraRig): Game {
  const [sprite, chest, crate] = ['hero-still', 'chest', 'crate'].map(picture);
  const hero = { x: -1150, y: 400, fall: 0, facing: 1, standing: true };
  rig.pose = hero;
  return {
    update(seconds, { heading, action }) {
      const way = heading(hero).x;
      hero.facing = way || hero.facing;
      hero.x = Math.min(Math.max(hero.x + way * 340 * seconds, -1470), 1470);
      if (action && hero.standing) hero.fall = -780;
      hero.fall += 2000 * seconds;
      const y = hero.y + hero.fall * seconds;
      const ledge = LEDGES.find(
        ([left, top, width]) => hero.x > left && hero.x < left + width && hero.y <= top && y >= top,
      );
      if (ledge && hero.fall > 950) rig.call('shake');
      Object.assign(hero, ledge ? { y: ledge[1], fall: 0 } : { y }, { standing: Boolean(ledge) });
      rig.setTarget('player', { x: hero.x, y: hero.y - 48 });
    },
    draw(context) {
      const box = (color: string, x: number, y: number, width: number, height: number) => {
        context.fillStyle = color;
        context.fillRect(x, y, width, height);
      };
      box('#8fd0f0', -2000, -1000, 4000, 2000);
      for (let index = 0; index < 26; index++) {
        const [x, y] = [index * 150 - 1900 + rig.pose.x * 0.4, ((index * 263) % 700) - 480];
        box('#e2f6ff', x, y, 110, 20);
        box('#e2f6ff', x + 24, y - 16, 56, 16);
      }
      for (let x = -1900; x < 1900; x += 16) {
        const height = Math.round((130 + 60 * Math.sin(x / 170) + 30 * Math.sin(x / 67)) / 8) * 8;
        box('#79bfa6', x + rig.pose.x * 0.2, 400 - height, 17, height);
      }
      LEDGES.forEach(([left, top, width], index) => {
        box('#8a5a3c', left, top, width, index ? 28 : 200);
        box('#6fb257', left, top, width, 10);
        for (let x = left; x < left + width - 12; x += 40) box('#489a4c', x + 8, top + 10, 12, 6);
      });
      for (const x of [-1320, -600, 60, 900]) stand(context, crate!, { x, y: 400 }, 2);
      stand(context, chest!, { x: 620, y: -200 }, 2);
      stand(context, sprite!, hero, 2, hero.facing);
    },
  };
}

const STREET = { origin: { x: 0, y: 330 }, depthRatio: 0.5 };
const ARENA = { type: 'rect', center: { x: 360, y: 0 }, size: { x: 1200, y: 720 } };

export function brawler(rig: CameraRig): Game {
  const [street, heroSprite, enemySprite] = ['street', 'hero-still', 'enemy-still'].map(picture);
  const hero = new Transform25D({ position: { x: -700, y: 0, z: 200 } });
  const gang = () =>
    [500, 800].map((x, index) => ({ name: `enemy ${index + 1}`, x, y: 0, z: 80 + index * 260, life: 3, push: 0 }));
  let enemies = gang();
  let fighting = false;
  let rise = 0;
  rig.pose = project25d(hero, STREET);
  return {
    update(seconds, { heading, action }) {
      const way = heading(project25d({ x: hero.x, y: 0, z: hero.z }, STREET));
      if (way.x) hero.facing = way.x < 0 ? 'left' : 'right';
      hero.x = Math.min(Math.max(hero.x + way.x * 320 * seconds, fighting ? -200 : -920), 920);
      hero.z = Math.min(Math.max(hero.z - way.y * 400 * seconds, 0), 480);
      if (action && hero.y === 0) rise = 620;
      rise -= 2200 * seconds;
      const wasInAir = hero.y > 0;
      hero.y = Math.max(0, hero.y + rise * seconds);
      rig.setTarget('player', hero, STREET);

      if (enemies.length === 0 && hero.x < -500) enemies = gang();
      if (fighting !== (enemies.length > 0 && hero.x > -200.5)) {
        fighting = !fighting;
        rig.setArea(fighting ? ARENA : null, { duration: 0.8 });
      }
      for (const enemy of fighting ? enemies : []) {
        const gap = enemy.x - hero.x;
        if (wasInAir && hero.y === 0 && Math.abs(gap) < 220) {
          Object.assign(enemy, { life: enemy.life - 1, push: Math.sign(gap) * 1400 });
          rig.call('hit');
        }
        enemy.push *= 0.02 ** seconds;
        const step = enemy.push - (Math.abs(gap) > 110 ? Math.sign(gap) * 90 : 0);
        enemy.x = Math.min(Math.max(enemy.x + step * seconds, -200), 920);
        rig.setTarget(enemy.name, enemy.life > 0 ? enemy : null, STREET);
      }
      enemies = enemies.filter(({ life }) => life > 0);
    },
    draw(context) {
      if (street!.naturalWidth) context.drawImage(street!, -960, -360, 1920, 720);
      for (const thing of [hero, ...enemies].sort((a, b) => b.z - a.z)) {
        const foot = project25d({ x: thing.x, y: 0, z: thing.z }, STREET);
        context.fillStyle = '#0004';
        context.beginPath();
        context.ellipse(foot.x, foot.y, 40, 10, 0, 0, 2 * Math.PI);
        context.fill();
        const facing = thing === hero ? hero.scaleX : Math.sign(hero.x - thing.x) || 1;
        stand(context, (thing === hero ? heroSprite : enemySprite)!, project25d(thing, STREET), 3, facing);
      }
    },
  };
}
