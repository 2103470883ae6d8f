import { effects, smear } from './effects.mjs';
import * as parts from './hero-parts.mjs';
import { blankFrame, bone, joint, leaning, offset, turned } from './rig.mjs';

const inShadow = { B: 'b', b: 'D', R: 'r', O: 'R', W: '4', 4: '3', A: 'a', M: 'A' };

function leg(hip, [x, y, shoe = 'flat']) {
  const ankle = [x, y - 1];
  const knee = joint(hip, ankle, 4.2, 1);
  const picture = blankFrame();
  bone(picture, hip, knee, 2.3, 'bbB');
  bone(picture, knee, ankle, 2, 'bbB');
  return picture.stamp(parts.shoes[shoe], x - 2, y);
}

function arm(shoulder, hand) {
  const elbow = joint(shoulder, hand, 3.8, -1);
  const picture = blankFrame();
  bone(picture, elbow, hand, 1.6, 'aAA');
  return bone(picture, shoulder, elbow, 1.9, 'aAM');
}

function drawFist(frame, hand) {
  frame.stampOutlined(parts.fist, ...offset(hand, -2, -2), 'u');
}

function drawHead(frame, neck, { face = 'smile', nod = [0, 0] }) {
  const corner = offset(neck, nod[0] - 10, nod[1] - 16);
  frame.stampOutlined(parts.head, ...corner, 'q');
  frame.stamp(parts.faces[face], ...offset(corner, ...parts.faceOffset));
}

function drawBlaster(frame, { farHand, blaster, magazine }) {
  if (magazine) frame.stampOutlined(parts.magazine, ...magazine);
  frame.stampOutlined(parts.blaster, ...offset(farHand, -2, -6));
  if (blaster === 'loaded') frame.stamp(parts.charge, ...offset(farHand, 1, -3));
}

/** Draws one pose of hero-poses.mjs, from back to front. */
export function drawHero(pose) {
  const { hip, lean = 0, nearHand, farHand } = pose;
  const neck = offset(hip, lean, -8);
  const frame = blankFrame();

  // The spanner hangs on the back while the hands are busy with the blaster.
  if (pose.blaster) frame.stampOutlined(turned(offset(hip, -1, -2), -145, parts.spanner));
  else frame.stampOutlined(parts.scarves[pose.scarf], ...offset(neck, -14, -3), 'w');
  frame.stampOutlined(arm(offset(neck, 3, 3), farHand).recolored(inShadow), 0, 0, 'e');
  frame.stampOutlined(leg(offset(hip, 2, 1), pose.farFoot).recolored(inShadow));
  frame.stampOutlined(leg(offset(hip, -2, 1), pose.nearFoot));
  frame.stampOutlined(leaning(parts.torso, offset(hip, -5, -8), lean), 0, 0, 'd');
  if (pose.blaster) drawBlaster(frame, pose);
  else frame.stampOutlined(turned(farHand, pose.spanner, parts.spanner));
  drawFist(frame, farHand);
  drawHead(frame, neck, pose);
  frame.stampOutlined(arm(offset(neck, -4, 3), nearHand), 0, 0, 'e');
  frame.stamp(parts.collar, ...offset(neck, -5, 0));
  drawFist(frame, nearHand);
  frame.inkContour();

  const picture = pose.smear ? smear(pose.smear).stamp(frame) : frame;
  for (const [name, x, y] of pose.effects ?? []) picture.stamp(effects[name], x, y);
  return picture;
}
