import type { strings } from '../../../editor/fields/strings.js';
import type { Section } from '../../section.js';

export const texts: Section<typeof strings> = {
  value: '값',
  none: '없음',
  unknown: (name) => `알 수 없음: ${name}`,
  search: '검색',
  noOptions: '선택할 항목이 없습니다',
};

export const labels = {
  Time: '시간',
  'Slope In': '들어오는 기울기',
  'Slope Out': '나가는 기울기',
};

export const messages = {
  // Gradients
  '{+value} is not a hex colour, such as #ff8800.': '{value} 값은 #ff8800 같은 16진수 색상이 아닙니다.',
  // Number fields
  'Type a number.': '숫자를 입력하세요.',
  'That is longer than {limit} characters.': '{limit}자까지 입력할 수 있습니다.',
  'A closing bracket is missing.': '닫는 괄호가 빠졌습니다.',
  'That divides by zero.': '0으로 나눌 수 없습니다.',
  '"{text}" does not belong here.': '여기에 올 수 없는 글자입니다: "{text}"',
  'That is too large.': '값이 너무 큽니다.',
  'A number is missing at the end.': '끝에 숫자가 빠졌습니다.',
  '"{text}" could mean {whole} or {fraction}. Type one of those.':
    '"{text}" 값은 두 가지로 읽힙니다. {whole} 또는 {fraction} 중 하나로 입력하세요.',
  '"{text}" is not a number.': '"{text}" 값은 숫자가 아닙니다.',
  '{+value} is not two or three numbers, as in "10 20".': '{value} 값은 "10 20" 같은 숫자 두세 개가 아닙니다.',
};
