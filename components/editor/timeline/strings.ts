import { defineStrings } from '../../core/strings.js';

export const strings = defineStrings({
  section: 'animation',
  en: {
    loading: 'Loading…',
    emptyHeading: 'No animation yet',
    emptyHint: 'Drop a sprite sheet here, its JSON with its picture, and each clip becomes a state.',
    openSheet: 'Open a sheet',
    openPicture: 'Choose the picture',
    startTimed: 'Start with a timed state',
    useClips: 'Make states from the clips',
    dropHere: 'Drop a sheet with its picture',
    noPicture: 'No picture',
    noSheet: 'No sheet',
    cannotPlay: 'This state cannot play',
    timed: 'Timed',
    timedHint: 'The game draws this state.',
    preview: (state: string) => `Preview of ${state}`,

    onionSkin: 'Onion skin',
    faceLeft: 'Face left',
    mute: 'Mute',
    blend: 'Blend',
    place: 'Place in the preview',
    hitboxHandle: (name: string) => `Hitbox of ${name}. The arrow keys move it, and with Alt they resize it.`,
    effectHandle: (name: string) => `Effect of ${name}. The arrow keys move it.`,

    playback: 'Playback',
    play: 'Play',
    pause: 'Pause',
    previousFrame: 'Previous frame',
    nextFrame: 'Next frame',
    loop: 'Loop the preview',
    speed: 'Preview speed',
    frameNumber: (frame: string) => `Frame ${frame}`,
    inSeconds: (time: string) => `${time} s`,
    ofSeconds: (duration: string) => `of ${duration} s`,

    states: 'States',
    state: 'State',
    unnamed: 'Unnamed',
    addState: 'Add state',
    renameState: 'Rename state',
    deleteState: 'Delete state',
    stateName: 'State name',
    hasIssues: 'Has issues',
    file: 'Sheet and event names',
    noNext: 'None',

    playhead: 'Playhead',
    unit: 'Ruler unit',
    frames: 'Frames',
    seconds: 'Seconds',
    progress: 'Progress',
    enter: 'Enter',
    exit: 'Exit',
    events: 'Events',
    event: 'Event',
    addEvent: 'Add event',
    moveEvent: 'Move event',
    deleteEvent: 'Delete event',
    closeEvent: 'Back to the state',
    stretchEvent: 'Move the end of a range',
    rangeEnd: 'End',
    makeRange: 'Drag to make it a range',
    eventName: 'Event name',
    renameEvents: 'Rename events',
    laneHint: (name: string) => `${name}: double-click to rename it in every state`,
    eventCount: (count: string) => `${count} events`,
    severalHint: 'Drag them, or move them with the arrow keys. Copy them to paste them into any state.',
    particles: 'Particles',
    copy: 'Copy',
    paste: 'Paste events',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    slices: 'Hitboxes from slices',
    addSlice: 'Add hitboxes',
    throughFrame: (start: string, frame: string) => `${start} through frame ${frame}`,
    until: (start: string, progress: string) => `${start} until ${progress}`,
    noEvents: 'Double-click to add an event',
    onFrame: (name: string, frame: string) => `${name}, frame ${frame}`,
    atProgress: (name: string, progress: string) => `${name}, at ${progress}`,
    onEnter: (name: string) => `${name}, on enter`,
    onExit: (name: string) => `${name}, on exit`,

    log: 'Fired',
    begin: (progress: string) => `begins ${progress}`,
    end: (progress: string) => `ends ${progress}`,
    emptyLog: 'Play to see the events fire',
    clearLog: 'Clear the log',
  },
});

export type Texts = ReturnType<typeof strings>;

const formats = new Map<string, Intl.NumberFormat>();

/** A number with at least `least` decimals and at most `most`. */
export function formatNumber(value: number, language: string, least = 0, most = least): string {
  const key = `${language} ${least} ${most}`;
  const options = { minimumFractionDigits: least, maximumFractionDigits: most, useGrouping: false };
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(language, options));
  return formats.get(key)!.format(value);
}
