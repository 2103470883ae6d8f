import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { arrange } from '../../components/editor/workspace/model/layout.js';
import { readStored } from '../../components/editor/workspace/model/stored-layout.js';

const text = readFileSync('test/stored/workspace-1.json', 'utf8');

describe("a workspace's stored layout of version 1", () => {
  it('puts every panel where it was, and stays closed', () => {
    const { layout, open } = readStored(text);
    const panels = ['Camera', 'Enemies', 'Hero', 'Level', 'Player', 'Shop'].map((id) => ({ id, side: 'right' }));
    expect([arrange(layout, panels), open]).to.eql([JSON.parse(text).layout, false]);
  });
});
