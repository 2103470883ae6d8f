// Places are pixels of the 48 x 48 frame, and a flat foot stands at y 44. `spanner` is in degrees, clockwise from ahead.

const stance = { hip: [23, 36], nearFoot: [19, 44], farFoot: [27, 44], scarf: 'hang' };

// prettier-ignore
const idle = [
  { ...stance, ms: 280, nearHand: [18, 36], farHand: [32, 34], spanner: -55 },
  { ...stance, ms: 140, nearHand: [18, 37], farHand: [32, 34], spanner: -55, hip: [23, 37], scarf: 'sway' },
  { ...stance, ms: 240, nearHand: [18, 37], farHand: [32, 35], spanner: -50, hip: [23, 37], scarf: 'sway', nod: [0, 1] },
  { ...stance, ms: 120, nearHand: [18, 37], farHand: [32, 35], spanner: -50, nod: [0, 1], face: 'blink' },
];

// Contact, down, passing and up, once for each foot.
// prettier-ignore
const walk = [
  { ms: 120, hip: [23, 36], nearFoot: [27, 44, 'heel'], farFoot: [19, 43, 'toe'],  nearHand: [15, 35], farHand: [33, 33], spanner: -55, scarf: 'sway' },
  { ms: 100, hip: [23, 37], nearFoot: [25, 44],         farFoot: [18, 42, 'toe'],  nearHand: [16, 37], farHand: [33, 34], spanner: -50, scarf: 'fall' },
  { ms: 90,  hip: [23, 35], nearFoot: [22, 44],         farFoot: [23, 41, 'toe'],  nearHand: [19, 36], farHand: [32, 34], spanner: -45, scarf: 'sway' },
  { ms: 100, hip: [23, 35], nearFoot: [20, 44],         farFoot: [28, 42],         nearHand: [22, 35], farHand: [31, 34], spanner: -40, scarf: 'hang' },
  { ms: 120, hip: [23, 36], nearFoot: [17, 43, 'toe'],  farFoot: [29, 44, 'heel'], nearHand: [24, 35], farHand: [30, 35], spanner: -35, scarf: 'sway' },
  { ms: 100, hip: [23, 37], nearFoot: [16, 42, 'toe'],  farFoot: [27, 44],         nearHand: [23, 36], farHand: [31, 36], spanner: -35, scarf: 'fall' },
  { ms: 90,  hip: [23, 35], nearFoot: [21, 41, 'toe'],  farFoot: [24, 44],         nearHand: [19, 36], farHand: [32, 34], spanner: -45, scarf: 'sway' },
  { ms: 100, hip: [23, 35], nearFoot: [26, 42],         farFoot: [22, 44],         nearHand: [16, 35], farHand: [33, 33], spanner: -50, scarf: 'hang' },
].map((pose) => ({ lean: 1, ...pose }));

// Contact, down, push and flight, once for each foot.
// prettier-ignore
const run = [
  { ms: 70, hip: [22, 36], nearFoot: [27, 44, 'heel'],  farFoot: [16, 38, 'trail'], nearHand: [15, 33], farHand: [34, 33], spanner: -55, scarf: 'rise' },
  { ms: 60, hip: [22, 37], nearFoot: [22, 44],          farFoot: [20, 40, 'trail'], nearHand: [19, 37], farHand: [33, 35], spanner: -45, scarf: 'fall' },
  { ms: 60, hip: [22, 35], nearFoot: [16, 43, 'toe'],   farFoot: [27, 40, 'toe'],   nearHand: [25, 34], farHand: [31, 34], spanner: -30, scarf: 'rise', effects: [['dust', 8, 44]] },
  { ms: 90, hip: [22, 33], nearFoot: [13, 38, 'trail'], farFoot: [31, 39, 'heel'],  nearHand: [27, 30], farHand: [30, 33], spanner: -20, scarf: 'fall', effects: [['wisp', 4, 42]] },
  { ms: 70, hip: [22, 36], nearFoot: [14, 38, 'trail'], farFoot: [29, 44, 'heel'],  nearHand: [26, 34], farHand: [31, 35], spanner: -25, scarf: 'rise' },
  { ms: 60, hip: [22, 37], nearFoot: [18, 40, 'trail'], farFoot: [24, 44],          nearHand: [22, 37], farHand: [32, 36], spanner: -35, scarf: 'fall' },
  { ms: 60, hip: [22, 35], nearFoot: [25, 40, 'toe'],   farFoot: [18, 43, 'toe'],   nearHand: [16, 34], farHand: [34, 32], spanner: -50, scarf: 'rise', effects: [['dust', 9, 44]] },
  { ms: 90, hip: [22, 33], nearFoot: [29, 39, 'heel'],  farFoot: [15, 38, 'trail'], nearHand: [14, 30], farHand: [35, 29], spanner: -60, scarf: 'fall', effects: [['wisp', 5, 42]] },
].map((pose) => ({ lean: 3, ...pose }));

const lunge = { nearFoot: [15, 43, 'toe'], farFoot: [29, 44], face: 'shout' };

// Lift, coil, swing, blow, follow-through, hold and two frames to recover.
// prettier-ignore
const attack = [
  { ...stance, ms: 70,  hip: [22, 37], lean: -1, nearHand: [19, 36], farHand: [32, 29], spanner: -75, face: 'grit' },
  { ...stance, ms: 150, hip: [22, 36], lean: -2, nearHand: [24, 33], farHand: [9, 25], spanner: -105, face: 'grit', farFoot: [28, 41, 'heel'], effects: [['glint', 2, 5]] },
  { ...lunge,  ms: 40,  hip: [22, 36], lean: 1,  nearHand: [17, 35], farHand: [34, 26], spanner: -55, scarf: 'sway', farFoot: [29, 43, 'heel'],
    smear: { center: [25, 27], radius: 22, from: -150, to: -35, thickness: 8 } },
  { ...lunge,  ms: 120, hip: [23, 38], lean: 3,  nearHand: [15, 33], farHand: [32, 34], spanner: -4, scarf: 'rise',
    smear: { center: [25, 31], radius: 22.5, from: -95, to: -3, thickness: 10 }, effects: [['impact', 37, 37]] },
  { ...lunge,  ms: 70,  hip: [23, 39], lean: 4,  nearHand: [16, 32], farHand: [32, 38], spanner: 24, scarf: 'fall', nod: [0, 1],
    smear: { center: [26, 33], radius: 21.5, from: -45, to: 15, thickness: 2.5 }, effects: [['dust', 6, 44]] },
  { ...lunge,  ms: 110, hip: [23, 38], lean: 3,  nearHand: [16, 35], farHand: [32, 38], spanner: 22, scarf: 'sway', face: 'grit', effects: [['wisp', 3, 42], ['sparks', 38, 30]] },
  { ...stance, ms: 80,  hip: [23, 37], lean: 2,  nearHand: [17, 36], farHand: [32, 36], spanner: -10, nearFoot: [17, 44], farFoot: [28, 44] },
  { ...stance, ms: 90,  nearHand: [18, 36], farHand: [32, 35], spanner: -35 },
];

// Draw, drop the spent magazine, reach to the belt, line up, slap it home, rack, aim and lower.
// prettier-ignore
const reload = [
  { ms: 110, blaster: 'empty',  nearHand: [19, 36], farHand: [33, 33], magazine: [35, 32], face: 'lookDown' },
  { ms: 100, blaster: 'empty',  nearHand: [17, 36], farHand: [33, 31], magazine: [36, 36], face: 'lookDown', lean: -1 },
  { ms: 140, blaster: 'empty',  nearHand: [24, 37], farHand: [33, 32], magazine: [37, 43], face: 'lookDown', hip: [23, 37], nod: [0, 1] },
  { ms: 130, blaster: 'empty',  nearHand: [32, 39], farHand: [34, 33], magazine: [35, 36], face: 'lookDown', hip: [24, 37], lean: 2 },
  { ms: 160, blaster: 'loaded', nearHand: [35, 36], farHand: [34, 32], magazine: [36, 31], face: 'grit', hip: [25, 36], lean: 1, effects: [['sparks', 37, 21], ['glint', 40, 33]] },
  { ms: 90,  blaster: 'loaded', nearHand: [26, 35], farHand: [33, 32], magazine: [35, 31], lean: 1 },
  { ms: 200, blaster: 'loaded', nearHand: [18, 35], farHand: [35, 31], magazine: [37, 30], face: 'wink', effects: [['glint', 42, 21]] },
  { ms: 100, blaster: 'loaded', nearHand: [18, 36], farHand: [32, 36], magazine: [34, 35] },
].map((pose) => ({ ...stance, ...pose }));

export const heroClips = { idle, walk, run, attack, reload };
