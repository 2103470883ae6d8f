export { GzWorkspace } from '../elements/workspace.js';
export type { ToolOptions } from '../editor/workspace/tools/tool.js';
