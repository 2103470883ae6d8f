import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Burst } from '../../../components/game/currency/model/burst.js';
import { coinPresets } from '../../../components/game/currency/model/effect.js';
import { coinCount, nextShare } from '../../../components/game/currency/model/shares.js';
import { holds } from '../../support/property.js';

const BURST = coinPresets.burst;
const FROM = { x: 400, y: 600 };
const amounts = fc.oneof(fc.integer({ min: 1, max: 200 }), fc.maxSafeNat().filter(Boolean));
const presets = fc.constantFrom(...Object.values(coinPresets));

function burstOf(amount, effect = BURST) {
  let seed = 7;
  const burst = new Burst(
    coinCount(BigInt(amount), effect.count),
    FROM,
    effect,
    () => (seed = (seed * 16807) % 2147483647) / 2147483647,
  );
  Object.assign(burst.target, { x: 900, y: 40 });
  return burst;
}

function coinsOf(burst) {
  const poses = [];
  burst.eachCoin((pose) => poses.push({ ...pose }));
  return poses;
}

function sharesOf(amount, limit) {
  const shares = [];
  for (let coins = coinCount(amount, limit), left = amount; coins > 0; coins--) {
    shares.push(nextShare(left, coins));
    left -= shares.at(-1);
  }
  return shares;
}

describe('shares', () => {
  it('go to at most 40 coins, and never to more than the amount', () => {
    expect([1, 3, 40, 41, 500].map((amount) => burstOf(amount).count)).to.eql([1, 3, 40, 40, 40]);
    expect(sharesOf(500n, 40)).to.eql([...Array(20).fill(13n), ...Array(20).fill(12n)]);
  });

  it('are whole, at least 1, and sum to the amount', () =>
    holds(
      fc.property(
        fc.oneof(amounts.map(BigInt), fc.bigInt(1n, 10n ** 60n)),
        fc.integer({ min: 1, max: 5000 }),
        (amount, limit) => {
          const shares = sharesOf(amount, limit);
          expect(shares.reduce((sum, share) => sum + share, 0n)).to.equal(amount);
          expect(shares.every((share) => share >= 1n && [0n, 1n].includes(shares[0] - share))).to.equal(true);
        },
      ),
    ));
});

describe('a burst', () => {
  it('of any preset lands each coin once, within 2 s, whatever the lengths of the frames', () =>
    holds(
      fc.property(
        amounts,
        presets,
        fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 }),
        (amount, effect, frames) => {
          const burst = burstOf(amount, effect);
          let landed = 0;
          for (let frame = 0, time = 0; time < 1900; time += frames[frame++ % frames.length])
            landed += burst.advance(frames[frame % frames.length] / 1000);
          expect([landed, burst.flying, burst.advance(10), coinsOf(burst)]).to.eql([Math.min(amount, 40), 0, 0, []]);
        },
      ),
    ));

  it('takes the same path at 30 and at 240 frames a second', () => {
    const [slow, fast] = [30, 240].map((rate) => {
      const burst = burstOf(500);
      for (let frame = 0; frame < rate * 1.1; frame++) burst.advance(1 / rate);
      return coinsOf(burst).map(({ x, y }) => [x.toFixed(3), y.toFixed(3)]);
    });
    expect(slow).to.have.length.within(10, 39);
    expect(fast).to.eql(slow);
  });

  it('starts in a disc, scatters to both sides, and falls', () => {
    const burst = burstOf(500);
    for (const { x, y } of coinsOf(burst)) expect(Math.hypot(x - FROM.x, y - FROM.y)).to.be.at.most(14);
    burst.advance(0.3);
    const offsets = coinsOf(burst).map(({ x }) => x - FROM.x);
    expect(Math.min(...offsets)).to.be.below(-60);
    expect(Math.max(...offsets)).to.be.above(60);
    burst.advance(0.35);
    const [last] = coinsOf(burst);
    burst.advance(0.25);
    expect(coinsOf(burst)[0].y).to.be.above(last.y + 10);
  });

  it('spins a coin through twelve frames, and fades it on a target that has moved', () => {
    const burst = burstOf(1);
    const poses = [];
    do {
      poses.push(...coinsOf(burst));
      if (poses.length === 600) Object.assign(burst.target, { x: 50, y: 70 });
    } while (burst.advance(0.001) === 0);
    expect(new Set(poses.map(({ turn }) => Math.floor(turn * 12)))).to.have.keys(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
    const { x, y, alpha } = poses.at(-1);
    expect(Math.hypot(x - 50, y - 70)).to.be.below(2);
    expect([poses[600].alpha, alpha < 0.05]).to.eql([1, true]);
  });

  it('leaves sparkles behind a coin that is on its way', () => {
    const burst = burstOf(1);
    burst.advance(0.85);
    const sparkles = [];
    burst.eachSparkle(1, ({ y }) => sparkles.push(y));
    expect(sparkles).to.have.length(3);
    expect(sparkles.at(-1)).to.be.above(coinsOf(burst)[0].y + 50);
  });

  it('lands 5,000 coins in the same time', () => {
    const burst = burstOf(1e6, { ...BURST, count: 5000 });
    expect([coinsOf(burst).length, burst.advance(1.7)]).to.eql([5000, 5000]);
  });

  it('pours a fountain one coin after another, upwards, and a stream straight to the counter', () => {
    const [fountain, stream] = [burstOf(500, coinPresets.fountain), burstOf(500, coinPresets.stream)];
    for (const burst of [fountain, stream]) burst.advance(0.35);
    expect([coinsOf(fountain).length, coinsOf(stream).length]).to.eql([20, 15]);
    expect(coinsOf(fountain).at(-1).y).to.be.below(FROM.y - 80);
    expect(coinsOf(fountain)[0].y).to.be.closeTo(FROM.y, 30);
    expect(coinsOf(stream).at(-1).x).to.be.closeTo(650, 25);
  });

  it('shows the first frame throughout when it has no spin', () => {
    const burst = burstOf(500, { ...BURST, spin: 0 });
    burst.advance(0.5);
    expect(new Set(coinsOf(burst).map(({ turn }) => turn))).to.have.keys(0);
  });
});
