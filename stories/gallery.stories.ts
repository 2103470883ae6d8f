import { html } from 'lit';

export default { title: 'Gallery', parameters: { layout: 'fullscreen' } };

const styles = html`<style>
  .gallery {
    padding: 8px 24px 48px;
    background: #14161c;
    color: #e6e8ef;
  }
  .gallery h2 {
    margin: 32px 0 12px;
  }
  .gallery nav {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
    gap: 16px;
  }
  .gallery a {
    overflow: hidden;
    border: 1px solid #333847;
    border-radius: 12px;
    background: #1d2029;
    color: #8aa4ff;
    text-decoration: none;
  }
  .gallery a:hover {
    border-color: #8aa4ff;
  }
  .gallery img {
    display: block;
    box-sizing: border-box;
    width: 100%;
    height: 150px;
    padding: 8px;
    background: #14161c;
    object-fit: scale-down;
  }
  .gallery code {
    display: block;
    padding: 8px 12px;
  }
</style>`;

const pages = Object.values(import.meta.glob('./elements/*.stories.ts', { eager: true, import: 'default' }));

const card = ({ id, component }) =>
  html`<a href="./?path=/docs/${id}--docs" target="_top">
    <img src="gallery/${component}.webp" alt="" /><code>&lt;${component}&gt;</code>
  </a>`;

const group = (name: string) =>
  html`<h2>${name}</h2>
    <nav aria-label=${name}>${pages.filter(({ title }) => title.startsWith(name)).map(card)}</nav>`;

export const Gallery = {
  render: () =>
    html`${styles}
      <main class="gallery">${['Game UI', 'Editors'].map(group)}</main>`,
};
