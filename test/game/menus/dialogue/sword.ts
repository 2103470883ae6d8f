import { Compiler } from 'inkjs/full';

export const compile = (source) => new Compiler(source).Compile();

export const swordStory = () =>
  compile(`VAR armed = false
You came back. # speaker: Elder # portrait: /stories/assets/hero-still.png
The wind drops.
Will you take the sword? # speaker: Elder
* [Yes]
  ~ armed = true
  검을 받으세요. # speaker: 장로
* [No]
  إلى اللقاء. # speaker: الشيخ
- -> END`);
