import { Timeline } from 'animation-timeline-js';
import { expect } from 'chai';
import '../../components/elements/event-timeline.js';

const TRACKS = 10;
const SECONDS = 10;

/** Where the playhead, or the held marker, is on each frame. */
const progressOn = (frame) => 0.1 + frame / 50;

function panel() {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = 'display: grid; width: 1200px; height: 460px';
  return element;
}

/** Sends one pointer event, and the mouse event that follows it. */
function point(target, type, clientX, clientY) {
  const init = { clientX, clientY, bubbles: true, composed: true, cancelable: true, isPrimary: true, buttons: 1 };
  target.dispatchEvent(new PointerEvent(`pointer${type}`, init));
}

async function timelineOf(size) {
  const events = Array.from({ length: size }, (_, index) => ({
    name: `track ${index % TRACKS}`,
    progress: index / size,
  }));
  const value = { states: [{ name: 'long', motion: { type: 'timed', duration: SECONDS }, events }] };
  const timeline = panel().appendChild(Object.assign(document.createElement('gz-event-timeline'), { value }));
  await timeline.ready;
  const part = (name) => timeline.shadowRoot.querySelector(`[part~="${name}"]`);
  const { left, top, width } = part('ruler').getBoundingClientRect();
  return { timeline, part, top, xOf: (progress) => left + progress * width };
}

export default [
  {
    name: 'scrub over events on 10 tracks',
    size: 10_000,
    peerName: 'animation-timeline-js',
    limit: 0.05,
    async ours(size) {
      const { timeline, part, top, xOf } = await timelineOf(size);
      const ruler = part('ruler');
      point(ruler, 'down', xOf(0), top + 10);
      return {
        frame: (index) => point(ruler, 'move', xOf(progressOn(index)), top + 10),
        check() {
          expect(timeline.animator.progress).to.be.closeTo(progressOn(39), 0.002);
          const lanes = [...timeline.shadowRoot.querySelectorAll('[part="lane"]')];
          expect(lanes.filter((lane) => lane.querySelectorAll('[part~="marker"]').length > 40)).to.have.length(TRACKS);
          expect(part('playhead').getBoundingClientRect().x).to.be.closeTo(xOf(progressOn(39)), 2);
        },
      };
    },
    peer(size) {
      const rows = Array.from({ length: TRACKS }, (_, track) => ({
        keyframes: Array.from({ length: size / TRACKS }, (_, step) => ({
          val: ((step * TRACKS + track) / size) * SECONDS * 1000,
        })),
      }));
      const timeline = new Timeline({ id: panel(), snapEnabled: false }, { rows });
      const timeOn = (index) => Math.round(progressOn(index) * SECONDS * 1000);
      return {
        frame: (index) => void timeline.setTime(timeOn(index)),
        check: () => void expect(timeline.getTime()).to.equal(timeOn(39)),
      };
    },
  },
  {
    name: 'drag one of those',
    size: 10_000,
    async ours(size) {
      const { timeline, part, xOf } = await timelineOf(size);
      const { y } = part('marker').getBoundingClientRect();
      point(part('marker'), 'down', xOf(0), y);
      await timeline.ready;
      return {
        frame: (index) => point(timeline, 'move', xOf(progressOn(index)), y),
        check() {
          expect(timeline.value.states[0].events[0].progress).to.equal(0.88);
          const { x, width } = part('marker-selected').getBoundingClientRect();
          expect(x + width / 2).to.be.closeTo(xOf(0.88), 2);
        },
      };
    },
  },
];
