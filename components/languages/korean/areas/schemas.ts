export const messages = {
  'There is no "{name}" in {target}': '{target}에 "{name}" 항목이 없습니다',
  'a JSON Pointer, such as "/doors"': '"/doors" 같은 JSON Pointer',
};
