import { html } from 'lit';
import { currencyIcon } from '../components/currency/art.js';
import '../components/elements/buy-button.js';
import '../components/elements/currency-counter.js';
import '../components/elements/wallet.js';

export default { title: 'Tools/Currency' };

const shopStyles = html`
  <style>
    .shop {
      --_coin: #ffc933;
      --_gem: #45cfff;
      box-sizing: border-box;
      container-type: inline-size;
      width: 100%;
      max-width: 940px;
      margin: auto;
      padding: 22px clamp(14px, 4%, 32px) 32px;
      border-radius: 22px;
      background: radial-gradient(90% 75% at 50% 0, #41308a, transparent) #181230;
      color: #f3f0ff;
      font: 700 16px / 1.25 var(--gz-font, system-ui, sans-serif);
    }
    .shop header,
    .shop .row {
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
    .shop img {
      image-rendering: pixelated;
    }
    .shop .offers {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
      gap: 26px 22px;
      margin-top: 34px;
    }
    .shop .card {
      position: relative;
      display: grid;
      gap: 12px;
      padding: 22px 18px 16px;
      border-radius: 18px;
      background: linear-gradient(#4f3f9e, #33276c);
      box-shadow:
        inset 0 2px #ffffff38,
        0 6px #221a4b,
        0 16px 24px #0006;
      text-align: center;
    }
    .shop .badge {
      position: absolute;
      top: -11px;
      justify-self: center;
      padding: 4px 13px;
      border-radius: 12px;
      background: #c21f4d;
      box-shadow: 0 2px #8d1638;
      font-size: 12px;
    }
    .shop .picture {
      position: relative;
      height: 132px;
      background: radial-gradient(closest-side, #ffd76a38, transparent);
    }
    .shop .picture > * {
      position: absolute;
      translate: -50%;
      filter: drop-shadow(0 3px 2px #150d3a80);
    }
    .shop .picture img {
      bottom: 14px;
      left: 50%;
    }
    .shop .amount {
      color: #ffdb66;
      font-size: 30px;
      font-weight: 800;
      text-shadow: 0 2px #1d1545;
    }
    .shop .extras {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 330px), 1fr));
      margin-top: 28px;
    }
    .shop .row.card {
      display: flex;
      gap: 14px;
      padding: 14px 18px;
      background: linear-gradient(#392d78, #2c225e);
      text-align: start;
    }
    .shop .row > :first-child {
      width: 42px;
    }
    .shop .row div {
      flex: auto;
    }
    .shop small {
      color: #cbc3f2;
      font-size: 14px;
      font-weight: 500;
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
      .shop gz-currency-counter {
        flex: auto;
        font-size: 13px;
      }
    }
  </style>
`;

/** Coins in front of a picture, each as [pixels from the middle, pixels from the floor, degrees]. */
const heap = (coins: number[][]) =>
  coins.map(
    ([x, y, tilt]) =>
      html`<span style="left: calc(50% + ${x}px); bottom: ${y}px; width: 42px; rotate: ${tilt}deg">
        ${currencyIcon('gold')}
      </span>`,
  );

const offers = [
  {
    name: 'Barrel',
    width: 22,
    gold: 500,
    gems: 10,
    coins: [
      [-44, 2, -12],
      [46, 0, 10],
    ],
  },
  {
    name: 'Crate',
    width: 24,
    gold: 3000,
    gems: 50,
    badge: 'Best value',
    coins: [
      [-56, 24, 8],
      [58, 22, -6],
      [-70, 0, -14],
      [-36, -2, 6],
      [52, -2, 12],
    ],
  },
  {
    name: 'Chest',
    width: 28,
    gold: 8000,
    gems: 150,
    coins: [
      [-62, 44, -8],
      [64, 42, 14],
      [-74, 20, 10],
      [76, 20, -8],
      [-80, -2, -14],
      [-46, -2, 6],
      [82, -2, 12],
      [48, -2, -6],
    ],
  },
];

const offerCard = ({ name, width, gold, gems, badge, coins }: (typeof offers)[number]) => html`
  <article class="card">
    ${badge && html`<span class="badge">${badge}</span>`}
    <h3>${name}</h3>
    <div class="picture"><img src="assets/${name.toLowerCase()}.png" width=${width * 4} alt="" />${heap(coins)}</div>
    <div class="amount">${gold.toLocaleString('en')}</div>
    <gz-buy-button item=${name.toLowerCase()} cost="gems:${gems}" reward="gold:${gold}"></gz-buy-button>
  </article>
`;

export const Overview = {
  render: () => html`
    ${shopStyles}
    <gz-wallet class="shop" balances="gold:9,480 gems:135 potions:2">
      <header>
        <h2>Shop</h2>
        <gz-currency-counter currency="gold"></gz-currency-counter>
        <gz-currency-counter currency="gems"></gz-currency-counter>
        <gz-currency-counter currency="potions" effect="none">
          <img slot="icon" src="assets/potion.png" alt="" />
        </gz-currency-counter>
      </header>
      <div class="offers">${offers.map(offerCard)}</div>
      <div class="offers extras">
        <article class="card row">
          <span>${currencyIcon('gems')}</span>
          <div>
            <h3>Gift</h3>
            <small>25 gems, on the house</small>
          </div>
          <gz-buy-button item="gift" reward="gems:25"></gz-buy-button>
        </article>
        <article class="card row">
          <img src="assets/potion.png" alt="" />
          <div>
            <h3>Potion</h3>
            <small>Restores all health</small>
          </div>
          <gz-buy-button item="potion" cost="gold:1,200" reward="potions:1"></gz-buy-button>
        </article>
      </div>
    </gz-wallet>
  `,
};

/** The three elements with no stylesheet. */
export const Unstyled = {
  render: () => html`
    <gz-wallet balances="gold:120 gems:30">
      <gz-currency-counter currency="gold"></gz-currency-counter>
      <gz-currency-counter currency="gems"></gz-currency-counter>
      <gz-buy-button cost="gems:10" reward="gold:500">Buy</gz-buy-button>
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
  `,
};
