import { parseXml, XmlError, type XmlElement } from '@rgrove/parse-xml';
import { fault, say } from '../../model/message.js';
import { checkSize } from './limits.js';

/**
 * Reads XML, and gives its root element. A syntax error names its line and column. The parser expands no entity that a
 * file defines, so a short file cannot grow. Elements import this lazily.
 */
export function readXml(text: string): XmlElement {
  checkSize(text.length);
  // XML allows nothing before its declaration, but a file that was pasted often starts with an empty line.
  const source = text.replace(/^\uFEFF?(\s*)(<\?xml[^>]*>)/, '$2$1');
  try {
    return parseXml(source).root!;
  } catch (cause) {
    // The parser recurses, so its only other failure is a full stack.
    if (!(cause instanceof XmlError)) throw new RangeError('The XML is nested too deeply.', { cause });
    const { line, column, message } = cause;
    const values = { line, column, reason: message.split(' (line ')[0]!.slice(0, 100) };
    throw fault(SyntaxError, say('At line {line}, column {column}, the XML is broken ({reason}).', values), { cause });
  }
}

export function childElements({ children }: XmlElement, name: string): XmlElement[] {
  return children.filter((child): child is XmlElement => 'attributes' in child && child.name === name);
}
