import { documentSubject } from '../../contract/document-subject.js';
import { profile } from '../../game/camera/camera.subjects.js';
import { part } from '../../support/page.js';
import { centerOf } from '../../support/user.js';

export const subjects = [
  documentSubject({ tag: 'gz-camera-profile-editor', data: profile, grab: (editor) => centerOf(part(editor, 'axis')) }),
];
