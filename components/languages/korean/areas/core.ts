export const labels = {
  // In several formats
  Advanced: '고급',
  Name: '이름',
  Type: '타입',
  Value: '값',
  Center: '중심',
  Size: '크기',
  Offset: '오프셋',
  Position: '위치',
  Speed: '속도',
  Duration: '지속 시간',
  Delay: '지연',
  Count: '개수',
  Spread: '퍼짐',
  Gravity: '중력',
  Left: '왼쪽',
  Right: '오른쪽',
  Format: '형식',
  Version: '버전',
};

export const messages = {
  // Pieces of other messages
  'The inline JSON': '인라인 JSON',
  'The inline schema': '인라인 스키마',
  'The root': '루트',
  'the root': '루트',
  'The object': '객체',
  'The value': '값',
  'The sheet': '시트',
  It: '값',
  'a list': '목록',
  'a whole number': '정수',
  'a number': '숫자',
  'an object': '객체',
  text: '텍스트',
  'a cycle': '순환 참조',
  'a function': '함수',
  'a bigint': 'bigint',
  'a symbol': '심벌',
  'a Map': 'Map',
  'a Set': 'Set',
  'a Date': 'Date',
  '{+message} (and {count} more)': '{message} (외 {count}개)',

  // JSON text
  'fromText() takes text. Decode bytes as UTF-8 first.':
    'fromText()는 텍스트를 받습니다. 바이트는 먼저 UTF-8로 디코딩하세요.',
  'It is empty.': '내용이 비어 있습니다.',
  'At line {line}, column {column}, {+cause}.': '{line}행 {column}열: {cause}.',
  'this is not JSON': 'JSON이 아닙니다',
  'this is not JSON. Names and texts need double quotes': 'JSON이 아닙니다. 이름과 텍스트는 큰따옴표로 감싸야 합니다',
  'this is not a number': '숫자가 아닙니다',
  'a name in double quotes is expected': '큰따옴표로 감싼 이름이 필요합니다',
  'a value is expected': '값이 필요합니다',
  'a colon is missing': '콜론이 빠졌습니다',
  'a comma is missing': '쉼표가 빠졌습니다',
  'a closing } is missing': '닫는 중괄호가 빠졌습니다',
  'a closing ] is missing': '닫는 대괄호가 빠졌습니다',
  'there is more text after the end of the data': '데이터가 끝난 뒤에 텍스트가 더 있습니다',
  'this comment is not valid': '주석이 올바르지 않습니다',
  'this comment is never closed': '주석이 닫히지 않았습니다',
  'this text has no closing quote': '닫는 따옴표가 없습니다',
  'this number is not finished': '숫자가 끝나지 않았습니다',
  'this text has a broken \\u escape': '\\u 이스케이프가 올바르지 않습니다',
  'this text has an unknown escape. Write a backslash as \\\\':
    '알 수 없는 이스케이프입니다. 백슬래시는 \\\\로 적으세요',
  'this text has a control character that needs an escape': '이스케이프가 필요한 제어 문자가 있습니다',
  'JSON cannot hold NaN or Infinity. Write a number or null':
    'JSON에는 NaN이나 Infinity를 쓸 수 없습니다. 숫자나 null을 적으세요',
  'a merge conflict is not resolved': '병합 충돌이 해결되지 않았습니다',
  "this is Markdown's code fence. Remove it": 'Markdown의 코드 블록 표시입니다. 지워 주세요',
  'this is HTML or XML, not JSON': 'JSON이 아니라 HTML이나 XML입니다',
  'there are more than {limit} blanks in a row': '공백이 {limit}개 넘게 이어집니다',
  'the data is nested more than {limit} levels deep': '데이터가 {limit}단계보다 깊게 중첩되어 있습니다',
  'this number is too large': '숫자가 너무 큽니다',
  'the name "{name}" appears a second time': '"{name}" 이름이 두 번 나옵니다',

  // Providers, files and lazy modules
  'No element has the id "{id}". Correct the id, or add that element.':
    'id가 "{id}"인 요소가 없습니다. id를 고치거나 그 요소를 추가하세요.',
  'The element "{id}" is not defined. Import the module of <{tag}>.':
    '"{id}" 요소가 정의되지 않았습니다. <{tag}> 모듈을 불러오세요.',
  'The element "{id}" provides nothing that this element uses. Name another element.':
    '"{id}" 요소는 이 요소가 쓰는 것을 제공하지 않습니다. 다른 요소를 지정하세요.',
  'It could not be loaded ({reason}).': '불러오지 못했습니다({reason}).',
  'It is not UTF-8 text. Save it as UTF-8 and open it again.':
    'UTF-8 텍스트가 아닙니다. UTF-8로 저장한 뒤 다시 여세요.',
  'It is larger than {limit} MB.': '크기가 {limit} MB를 넘습니다.',
  'A {format} must be an object, not {+value}.': '{format} 데이터는 객체여야 합니다(현재 {value}).',
  'The format is {+found}, not "{format}".': '"{format}" 형식이 아닙니다(현재 {found}).',
  'This {format} is version {found}, and this Gizmokit reads up to version {version}.':
    '이 {format} 데이터의 버전은 {found}입니다. 이 Gizmokit은 버전 {version}까지 읽습니다.',
  'A part of Gizmokit could not be loaded ({reason}).': 'Gizmokit의 일부를 불러오지 못했습니다({reason}).',
  'pixi.js could not be loaded: {reason}': 'pixi.js를 불러오지 못했습니다: {reason}',
  'the image is missing, is not an image, or is on another site that sends no CORS header.':
    '이미지가 없거나, 이미지 파일이 아니거나, CORS 헤더를 보내지 않는 다른 사이트에 있습니다.',
};
