export { EditorDocument, type Gesture } from './editor-document.js';
