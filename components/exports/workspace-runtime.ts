export { Workspace } from '../editor/workspace/model/workspace.js';
