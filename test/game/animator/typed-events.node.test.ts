import { expect } from 'chai';
import { describe, it } from 'node:test';
import ts from 'typescript';

describe('Data that is declared `as const`', () => {
  it("types an animator's names and payloads, and the sprite adapters take the engines' own types", () => {
    const { options } = ts.convertCompilerOptionsFromJson(
      { strict: true, module: 'nodenext', target: 'es2023', skipLibCheck: true, types: [] },
      '.',
    );
    const file = 'test/game/animator/typed-events.mts';
    const program = ts.createProgram([file], options);
    const faults = ts.getPreEmitDiagnostics(program, program.getSourceFile(file));
    expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).to.eql([]);
  });
});
