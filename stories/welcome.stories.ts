import { html, svg } from 'lit';
import { linkTo, tools } from './tools.js';

export default { title: 'Welcome', parameters: { layout: 'fullscreen' } };

const styles = html`<style>
  .welcome {
    max-width: 960px;
    margin: auto;
    padding: 48px 24px;
    color: #e6e8ef;
    font:
      15px/1.5 system-ui,
      sans-serif;
  }
  body:has(.welcome) {
    background: #14161c !important;
  }
  .welcome h1 {
    margin: 0;
    font-size: 40px;
    letter-spacing: -0.02em;
  }
  .welcome p {
    max-width: 62ch;
    margin: 4px 0 0;
    color: #aab0c0;
  }
  .welcome nav {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 16px;
    margin-top: 32px;
  }
  .welcome a {
    padding: 12px 16px 16px;
    border: 1px solid #333847;
    border-radius: 12px;
    background: #1d2029;
    color: inherit;
    text-decoration: none;
  }
  .welcome a:hover {
    border-color: #8aa4ff;
  }
  .welcome a p {
    font-size: 13px;
  }
  .welcome h2 {
    margin: 8px 0 0;
    font-size: 16px;
  }
  .welcome code {
    color: #8aa4ff;
    font-size: 12px;
  }
  .welcome svg {
    display: block;
    height: 120px;
    margin: auto;
    fill: none;
    stroke-width: 1.5;
    image-rendering: pixelated;
  }
</style>`;

const card = (href: string, { name, tag, text, picture }: Omit<(typeof tools)[number], 'id'>) =>
  html`<a href=${href} target="_top">
    <svg viewBox="0 0 160 96" aria-hidden="true">${picture}</svg>
    <h2>${name}</h2>
    <code>&lt;${tag}&gt;</code>
    <p>${text}</p>
  </a>`;

export const Welcome = {
  render: () =>
    html`${styles}
      <main class="welcome">
        <h1>Gizmokit</h1>
        <p>
          Editors and game UI as tags for any page. What you edit is plain JSON, and a small runtime plays it in any
          engine.
        </p>
        <nav aria-label="Tools">
          ${tools.map((tool) => card(linkTo(tool), tool))}
          ${card('pages/index.html', {
            name: 'All five in a plain page',
            tag: 'gz-document',
            text: 'One script tag, one file and one undo history, with no code of its own.',
            picture: svg`<path d="M22 12h116v72H22zM22 24h116M22 62h116M104 24v38" stroke="#8aa4ff" /><path d="M110 34h22m-22 9h22m-22 9h22M30 73h100" stroke="#3a4052" />
              <circle cx="62" cy="44" r="4" fill="#ffc857" />`,
          })}
        </nav>
      </main>`,
};
