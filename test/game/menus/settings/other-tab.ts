import { mount } from '../../../support/page.js';

/** The storage of a frame. Like another tab's, what is written to it reaches this page as a `storage` event. */
export const otherTab = async () => (await mount('<iframe hidden></iframe>')).contentWindow.localStorage;
