import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { canvasView, coinSource } from '../components/game/engines/index.js';
import '../components/elements/buy-button.js';
import '../components/elements/currency-counter.js';
import '../components/elements/inspector.js';
import '../components/elements/shop-item.js';
import '../components/elements/wallet.js';
import { coinPresets, type CoinPreset, type PurchaseRequest } from '../components/runtime.js';
import { chest, envelope, potion, pouch } from './art/shop-pictures.js';

export default { title: 'Game UI/Currency' };

const shopStyles = html`
  <style>
    .shop {
      display: block;
      box-sizing: border-box;
      container-type: inline-size;
      width: 100%;
      max-width: 940px;
      margin: auto;
      padding: 22px clamp(14px, 3%, 30px) 30px;
      border-radius: calc(var(--gz-radius, 5px) * 4.4);
      background: radial-gradient(90% 75% at 50% 0, var(--gz-color-border, #41308a), transparent)
        var(--gz-color-surface, #181230);
      color: var(--gz-color-text, #f3f0ff);
      --gz-color-currency: #ff7a9c;
      font: 700 16px / 1.25 var(--gz-font, system-ui, sans-serif);
    }
    .shop header,
    .shop .mail {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 10px;
    }
    .shop h2 {
      flex: auto;
      margin: 0;
      font-size: 28px;
      font-weight: 800;
    }
    .shop h3 {
      margin: 0;
      font-size: 18px;
    }
    .shop small {
      opacity: 0.8;
      font-size: 14px;
      font-weight: 500;
    }
    .shop gz-shop-item {
      image-rendering: pixelated;
    }
    .shop .offers {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
      gap: 10px 18px;
      margin-top: 26px;
    }
    .shop .mail {
      gap: 16px;
      margin-top: 22px;
      padding: 14px 18px;
      border-radius: calc(var(--gz-radius, 5px) * 3.6);
      background: var(--gz-color-border, linear-gradient(#392d78, #2c225e));
      box-shadow:
        inset 0 2px #ffffff26,
        0 6px #0003;
    }
    .shop .mail div {
      flex: 1 1 160px;
    }
    .tuner {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      gap: 16px;
    }
    .tuner .shop {
      flex: 1 1 340px;
      margin: 0;
    }
    .tuner gz-inspector {
      flex: 0 1 300px;
    }
    .tuner select {
      padding: 6px 10px;
      border: 2px solid var(--gz-color-border, #443f59);
      background: var(--gz-color-counter, #15112b);
      color: inherit;
      border-radius: 8px;
      font: inherit;
    }
    @container (width < 520px) {
      .shop header {
        position: sticky;
        top: 8px;
        z-index: 2;
        gap: 6px;
      }
      .shop h2 {
        display: none;
      }
      .shop header gz-currency-counter {
        flex: auto;
        font-size: 11.5px;
      }
      .shop .offers {
        grid-template-columns: 1fr 1fr;
        gap: 6px 10px;
      }
      .shop gz-shop-item {
        min-width: 0;
        font-size: 14px;
      }
    }
  </style>
`;

const SPENDING = { spend: true };

export const Overview = {
  render: () => html`
    ${shopStyles}
    <gz-wallet class="shop" balances="gold:9,480 gems:135 potions:2">
      <header>
        <h2>Shop</h2>
        <gz-currency-counter currency="gold" .effect=${SPENDING}></gz-currency-counter>
        <gz-currency-counter currency="gems" .effect=${SPENDING}></gz-currency-counter>
        <gz-currency-counter currency="potions">${potion('icon')}</gz-currency-counter>
      </header>
      <div class="offers">
        <gz-shop-item item="pouch" heading="Pouch" cost="gems:10" reward="gold:500">${pouch}</gz-shop-item>
        <gz-shop-item
          item="chest"
          heading="Chest"
          badge="Best value"
          cost="gems:50"
          reward="gold:3,000"
          style="--gz-color-card: #2857b8"
          >${chest}</gz-shop-item
        >
        <gz-shop-item item="hoard" heading="Hoard" cost="gems:150" reward="gold:12,000"></gz-shop-item>
        <gz-shop-item
          item="potions"
          heading="Potions"
          cost="gold:1,200"
          reward="potions:3"
          style="--gz-color-card: #8f2f78"
          >${potion('picture')}</gz-shop-item
        >
      </div>
      <article class="mail">
        ${envelope}
        <div>
          <h3>The guild thanks you</h3>
          <small>750 gold and 25 gems, for clearing the street</small>
        </div>
        <gz-buy-button once item="guild-mail" reward="gold:750 gems:25"></gz-buy-button>
      </article>
    </gz-wallet>
  `,
};

function tune(event: Event) {
  const tuner = (event.target as Element).closest('.tuner')!;
  const inspector = tuner.querySelector('gz-inspector')!;
  if (event.target instanceof HTMLSelectElement) inspector.value = coinPresets[event.target.value as CoinPreset];
  tuner.querySelector('gz-currency-counter')!.effect = inspector.value as object;
  tuner.querySelector('gz-buy-button')!.click();
}

/** The effect is data with a schema. Each edit plays a burst. */
export const TuneTheEffect = {
  render: () => html`
    ${shopStyles}
    <div class="tuner" @change=${tune}>
      <gz-wallet class="shop" balances="gold:0">
        <header>
          <select aria-label="Preset" style="margin-inline-end: auto">
            ${Object.keys(coinPresets).map((name) => html`<option>${name}</option>`)}
          </select>
          <gz-currency-counter style="flex: none; font-size: 18px"></gz-currency-counter>
        </header>
        <p style="margin: 360px 0 60px; display: flex; justify-content: space-evenly">
          <gz-buy-button reward="gold:5,000">Collect</gz-buy-button>
          <gz-buy-button cost="gold:1,000">Spend</gz-buy-button>
        </p>
      </gz-wallet>
      <gz-inspector .schema=${{ $ref: 'gizmokit:coin-effect' }} .value=${coinPresets.burst}></gz-inspector>
    </div>
  `,
};

/** Stands in for a server that takes a moment, and refuses one item. */
async function slowServer({ item }: PurchaseRequest) {
  await new Promise((resolve) => setTimeout(resolve, 900));
  return item !== 'contraband';
}

/** While a server is asked, the button is busy and the cost is reserved. */
export const TheServerDecides = {
  render: () => html`
    ${shopStyles}
    <gz-wallet class="shop" balances="gold:120 gems:60" .confirm=${slowServer}>
      <header>
        <h2>Market</h2>
        <gz-currency-counter currency="gold"></gz-currency-counter>
        <gz-currency-counter currency="gems"></gz-currency-counter>
      </header>
      <div class="offers">
        <gz-shop-item
          once
          item="starter"
          heading="Starter pack"
          badge="Once only"
          image="assets/chest.png"
          cost="gems:20"
          reward="gold:2,500 keys:3"
        ></gz-shop-item>
        <gz-shop-item item="contraband" heading="Contraband" image="assets/crate.png" cost="gems:5" reward="gold:9,000">
          The server refuses this one.
        </gz-shop-item>
        <gz-shop-item item="gems" heading="Gems" cost="gold:1,000" reward="gems:120"></gz-shop-item>
        <gz-shop-item
          sold-out
          heading="Barrel"
          image="assets/barrel.png"
          cost="gems:5"
          reward="gold:300"
        ></gz-shop-item>
      </div>
    </gz-wallet>
  `,
};

function earn(event: Event) {
  const group = (event.target as Element).closest('div')!;
  for (const counter of group.querySelectorAll('gz-currency-counter'))
    counter.collect(String(BigInt(counter.value) / 7n + 137n));
}

/** The digits roll in every format. */
export const Formats = {
  render: () => html`
    <div style="display: flex; flex-wrap: wrap; gap: 12px; max-width: 640px">
      <gz-currency-counter value="999,999" notation="compact"></gz-currency-counter>
      <gz-currency-counter value="1999" decimals="2" currency="credits"></gz-currency-counter>
      <gz-currency-counter value="120" pad="6"></gz-currency-counter>
      <gz-currency-counter value="12,480" lang="ar-EG" dir="rtl"></gz-currency-counter>
      <gz-currency-counter value="1,248,000" lang="hi" numbering-system="deva" currency="gems"></gz-currency-counter>
      <gz-currency-counter value="1,248,000" lang="ja" notation="compact"></gz-currency-counter>
      <gz-currency-counter .value=${123n * 10n ** 40n} notation="compact"></gz-currency-counter>
      <button @click=${earn}>Earn</button>
    </div>
  `,
};

/** The elements with no stylesheet. */
export const Unstyled = {
  render: () => html`
    <gz-wallet balances="gold:120 gems:30">
      <gz-currency-counter currency="gold"></gz-currency-counter>
      <gz-currency-counter currency="gems"></gz-currency-counter>
      <gz-buy-button cost="gems:10" reward="gold:500">Buy</gz-buy-button>
      <p><gz-shop-item heading="Sack" badge="New" cost="gems:20" reward="gold:1,200"></gz-shop-item></p>
    </gz-wallet>
  `,
};

/** The game's camera: it shows the street at twice its size, from (160, 70) on. */
const CAMERA = { a: 2, b: 0, c: 0, d: 2, e: -320, f: -140 };

/** A tiny game on a 2D canvas, in which one enemy after another waits to be slain. */
async function startGame(root?: Element) {
  if (!root) return;
  const [street, hero, foe] = ['street', 'hero-still', 'enemy-still'].map((name) =>
    Object.assign(new Image(), { src: `assets/${name}.png` }),
  ) as [HTMLImageElement, HTMLImageElement, HTMLImageElement];
  await Promise.all([street, hero, foe].map((image) => image.decode()));
  const canvas = root.querySelector('canvas')!;
  const context = canvas.getContext('2d')!;
  const view = canvasView(canvas, () => CAMERA);
  const enemy = { x: 400, y: 190 };

  function draw() {
    context.imageSmoothingEnabled = false;
    context.setTransform(CAMERA);
    context.drawImage(street, 0, 0);
    context.drawImage(hero, 190, 166);
    context.drawImage(foe, enemy.x - 24, enemy.y - 24);
  }

  root.querySelector('button')!.onclick = canvas.onclick = () => {
    root.querySelector('gz-currency-counter')!.collect(12, coinSource(view, enemy));
    enemy.x = 280 + ((enemy.x - 280 + 67) % 170);
    draw();
  };
  draw();
}

/** Coins fly from an enemy's place in the game's world, through a view from the adapters. The counter needs no wallet. */
export const Loot = {
  render: () => html`
    <div style="position: relative; max-width: 640px" ${ref(startGame)}>
      <canvas width="640" height="340" style="display: block; width: 100%; border-radius: 12px"></canvas>
      <gz-currency-counter value="0" style="position: absolute; top: 12px; left: 12px"></gz-currency-counter>
      <p><button>Slay the enemy</button></p>
    </div>
  `,
};

const openDialog = (event: Event) => ((event.target as Element).nextElementSibling as HTMLDialogElement).showModal();

/** Coins fly above a modal dialog, and `for` reaches a wallet that is not an ancestor. */
export const InADialog = {
  render: () => html`
    <gz-wallet id="purse" balances="gold:120" style="margin-bottom: 120px">
      <gz-currency-counter></gz-currency-counter>
    </gz-wallet>
    <button @click=${openDialog}>Open the mail</button>
    <dialog aria-label="Mail" style="padding: 24px; border: 0; border-radius: 16px; font-family: system-ui">
      <p>The guild thanks you for your help.</p>
      <gz-buy-button for="purse" reward="gold:250">Claim 250 gold</gz-buy-button>
      <form method="dialog" style="margin-top: 16px"><button>Close</button></form>
    </dialog>
  `,
};

/** Tokens recolour the coins in flight too, `font-size` scales everything, and `lang` formats the numbers. */
export const Restyled = {
  render: () => html`
    <gz-wallet
      lang="de"
      balances="gold:1,250,000 gems:40"
      style="--gz-color-gem: #ff6fae; --gz-color-buy: #7440d8; --gz-color-counter: #2b1237; --gz-radius: 14px"
    >
      <gz-currency-counter currency="gems" style="font-size: 26px"></gz-currency-counter>
      <gz-currency-counter style="font-size: 13px"></gz-currency-counter>
      <p style="margin-top: 140px"><gz-buy-button cost="gold:50,000" reward="gems:30">Tauschen</gz-buy-button></p>
    </gz-wallet>
  `,
};

export const Empty = {
  render: () => html`
    <gz-currency-counter></gz-currency-counter>
    <gz-buy-button cost="gems:10"></gz-buy-button>
    <gz-buy-button></gz-buy-button>
    <gz-shop-item></gz-shop-item>
  `,
};
