import { html } from 'lit';
import '../components/elements/buy-button.js';
import '../components/elements/currency-counter.js';
import '../components/elements/inspector.js';
import '../components/elements/shop-item.js';
import '../components/elements/wallet.js';
import { coinPresets, type CoinPreset, type PurchaseRequest } from '../components/runtime.js';

export default { title: 'Tools/Currency' };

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
      border-radius: 22px;
      background: radial-gradient(90% 75% at 50% 0, #41308a, transparent) #181230;
      color: #f3f0ff;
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
      color: #cbc3f2;
      font-size: 14px;
      font-weight: 500;
    }
    .shop gz-shop-item,
    .shop img {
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
      border-radius: 18px;
      background: linear-gradient(#392d78, #2c225e);
      box-shadow:
        inset 0 2px #ffffff26,
        0 6px #1d1642;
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
        font-size: 13px;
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

const envelope = html`
  <svg viewBox="0 0 56 44" width="56" aria-hidden="true">
    <rect x="1" y="5" width="52" height="38" rx="6" fill="#b98a55" />
    <rect x="1" y="3" width="52" height="37" rx="6" fill="#f6dfb4" />
    <path d="M3 38 22 20h10l19 18" fill="none" stroke="#dcb97f" stroke-width="2" />
    <path d="M2 6q1-3 5-3h40q4 0 5 3L30 26q-3 2-6 0z" fill="#fff3d6" stroke="#dcb97f" stroke-width="1.5" />
    <circle cx="27" cy="25" r="7" fill="#a3163f" />
    <circle cx="27" cy="24" r="6" fill="#e0335f" />
  </svg>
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
        <gz-currency-counter currency="potions">
          <img slot="icon" src="assets/potion.png" alt="" />
        </gz-currency-counter>
      </header>
      <div class="offers">
        <gz-shop-item item="pouch" heading="Pouch" cost="gems:10" reward="gold:500"></gz-shop-item>
        <gz-shop-item item="heap" heading="Heap" badge="Best value" cost="gems:50" reward="gold:3,000"></gz-shop-item>
        <gz-shop-item item="hoard" heading="Hoard" cost="gems:150" reward="gold:12,000"></gz-shop-item>
        <gz-shop-item
          item="potions"
          heading="Potions"
          image="assets/potion.png"
          cost="gold:1,200"
          reward="potions:3"
          style="--gz-color-card: #8f2f78"
        ></gz-shop-item>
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
          reward="gold:2,500 keys:1"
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

function loot(event: MouseEvent) {
  const street = (event.currentTarget as Element).parentElement!;
  street.querySelector('gz-currency-counter')!.collect(12, event.currentTarget as Element);
}

/** A counter needs no wallet: `collect()` sends it coins from any element or point. */
export const Loot = {
  render: () => html`
    <div style="position: relative; max-width: 640px; height: 240px; background: url(assets/street.png)">
      <gz-currency-counter value="0" style="margin: 12px"></gz-currency-counter>
      <button
        style="position: absolute; right: 20%; bottom: 30px; padding: 0; border: 0; background: none; cursor: pointer"
        @click=${loot}
      >
        <img src="assets/chest.png" width="56" alt="Loot the chest" style="image-rendering: pixelated" />
      </button>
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
