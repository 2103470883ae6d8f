import { isObject } from './json.js';
import { fault, inBrief, say } from './message.js';

/** Refuses, by name, data of another format or a newer version. Data that states neither is taken to be current. */
export function checkFormat(data: unknown, format: string, version: number): void {
  if (!isObject(data))
    throw fault(TypeError, say('A {format} must be an object, not {+value}.', { format, value: inBrief(data) }));
  if (data.format !== undefined && data.format !== format) {
    throw fault(TypeError, say('The format is {+found}, not "{format}".', { found: inBrief(data.format), format }));
  }
  if (typeof data.version !== 'object' && Number(data.version) > version) {
    throw fault(
      RangeError,
      say('This {format} is version {found}, and this Gizmokit reads up to version {version}.', {
        format,
        found: String(data.version),
        version,
      }),
    );
  }
}
