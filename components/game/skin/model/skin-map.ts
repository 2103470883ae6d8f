import { fault, say } from '../../../core/model/message.js';
import { PIECES, type Piece } from './pieces.js';

/** Reads a `map` such as `panel:window button:blue button`. A name runs up to the next piece, so it may hold spaces. */
export function parseSkinMap(text: string): Map<Piece, string> {
  const entries = text.split(/[,;]|\s(?=[\w-]+\s?:)/).filter((entry) => entry.trim());
  return new Map(
    entries.map((entry) => {
      const [piece, ...rest] = entry.split(':');
      const name = rest.join(':').trim();
      if (!name)
        throw fault(
          SyntaxError,
          say('Write "{entry}" as a piece and a name, such as "panel:window".', { entry: entry.trim() }),
        );
      const known = PIECES.find((each) => each === piece!.trim());
      if (known) return [known, name];
      const values = { piece: piece!.trim(), pieces: PIECES.join(', ') };
      throw fault(RangeError, say('A skin has no piece "{piece}". Use one of these: {pieces}.', values));
    }),
  );
}
