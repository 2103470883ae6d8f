/** Issues and errors, by their English. `Language` explains the placeholders. */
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

  // Issues that a schema finds
  'Must be {value}': '{value} 값이어야 합니다',
  'Must be one of {values}': '다음 중 하나여야 합니다: {values}',
  'Must be at least {limit}': '{limit} 이상이어야 합니다',
  'Must be at most {limit}': '{limit} 이하여야 합니다',
  'Must be more than {limit}': '{limit}보다 커야 합니다',
  'Must be less than {limit}': '{limit}보다 작아야 합니다',
  'Must be a multiple of {step}': '{step}의 배수여야 합니다',
  'Must have a length of at least {limit}': '{limit}자 이상이어야 합니다',
  'Must have a length of at most {limit}': '{limit}자 이하여야 합니다',
  'Must match the pattern {pattern}': '{pattern} 패턴과 일치해야 합니다',
  'Must have the format {format}': '{format} 형식이어야 합니다',
  'Must be {|types}, not {value}': '{types} 값이어야 합니다(현재 {value})',
  'Has too few items: the least is {limit}': '항목이 {limit}개 이상 필요합니다',
  'Has too many items: the most is {limit}': '항목은 {limit}개까지 넣을 수 있습니다',
  'Must not have the same item twice': '같은 항목을 두 번 넣을 수 없습니다',
  'Has the wrong number of items of a required kind': '꼭 필요한 종류의 항목 수가 맞지 않습니다',
  'Has too few entries: the least is {limit}': '항목이 {limit}개 이상 필요합니다',
  'Has too many entries: the most is {limit}': '항목은 {limit}개까지 넣을 수 있습니다',
  'The name {name} is not allowed': '쓸 수 없는 이름입니다: {name}',
  'Does not have what {name} needs beside it': '{name} 속성에 함께 필요한 값이 없습니다',
  'Has a form that is not allowed': '허용되지 않는 형태입니다',
  'Not allowed here': '여기에는 쓸 수 없습니다',
  'Required, but missing': '필수 값이 없습니다',
  'Fits more than one of the allowed forms': '허용된 형태 중 둘 이상에 해당합니다',
  'Fits none of the allowed forms': '허용된 형태 중 어느 것에도 맞지 않습니다',
  'Needs a "{key}"': '"{key}" 속성이 필요합니다',
  'Unknown type {type}': '알 수 없는 타입입니다: {type}',

  // Schemas that cannot be used
  'A schema must be an object, not {+value}.': '스키마는 객체여야 합니다(현재 {value}).',
  '"{keyword}" in a schema must be {+shape}.': '스키마의 "{keyword}" 값은 {shape} 형태여야 합니다.',
  'a list of names': '이름 목록',
  'an object with lists of names': '이름 목록을 담은 객체',
  'a number above 0': '0보다 큰 숫자',
  'a whole number from 0': '0 이상의 정수',
  'true or false': 'true 또는 false',
  'A schema has no type {+type}. It has {types}.': '스키마에는 {type} 타입이 없습니다. 쓸 수 있는 타입: {types}',
  'The pattern {pattern} cannot be read ({reason}).': '{pattern} 패턴을 읽을 수 없습니다({reason}).',
  'The schema holds itself, or is nested more than {limit} levels deep. Use a $ref.':
    '스키마가 자기 자신을 담고 있거나 {limit}단계보다 깊게 중첩되어 있습니다. $ref를 쓰세요.',
  '$ref, allOf, anyOf and the like are nested more than {limit} levels deep.':
    '$ref, allOf, anyOf 등이 {limit}단계보다 깊게 중첩되어 있습니다.',
  'More than {limit} schemas apply to one value.': '값 하나에 적용되는 스키마가 {limit}개를 넘습니다.',
  'The $ref "{reference}" is not in this schema. Only local ones work, and {names}.':
    '$ref "{reference}"의 대상이 이 스키마에 없습니다. 스키마 안의 참조와 {names}만 쓸 수 있습니다.',
  'The $ref "{reference}" points at nothing.': '$ref "{reference}"의 대상이 없습니다.',
  'A $ref leads back to itself with no property or item between.':
    '$ref가 속성이나 항목을 거치지 않고 자기 자신을 가리킵니다.',
  'This {library} schema cannot describe its fields. {+cure} its JSON Schema.':
    '이 {library} 스키마에서는 필드 정보를 얻을 수 없습니다. {cure} JSON Schema를 넘기세요.',
  'Import from "zod" 4.2 or later, not "zod/mini", or pass': '"zod/mini" 대신 4.2 이상의 "zod"를 쓰거나',
  Pass: '대신',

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

  // Files
  'It has changed on disk.': '디스크의 내용이 바뀌었습니다.',
  'It is another kind of file: it has none of the fields that are edited here, such as {fields}.':
    '다른 종류의 파일입니다. {fields} 등 여기서 편집하는 필드가 하나도 없습니다.',
  "It has nothing at {path}. To replace one part, drop it on that part's editor.":
    '{path} 위치에 값이 없습니다. 한 부분만 바꾸려면 그 부분의 편집기에 놓으세요.',
  'This document has several timelines. Drop the file on the one that it is for.':
    '이 문서에는 타임라인이 여러 개 있습니다. 파일을 쓸 타임라인에 놓으세요.',
  'No element has the id "{id}". Correct the id, or add that element.':
    'id가 "{id}"인 요소가 없습니다. id를 고치거나 그 요소를 추가하세요.',
  'The element "{id}" is not defined. Import the module of <{tag}>.':
    '"{id}" 요소가 정의되지 않았습니다. <{tag}> 모듈을 불러오세요.',
  'The element "{id}" provides nothing that this element uses. Name another element.':
    '"{id}" 요소는 이 요소가 쓰는 것을 제공하지 않습니다. 다른 요소를 지정하세요.',
  'A saved wallet remembers this offer by its item. Give the offer an item.':
    '저장되는 지갑은 이 상품을 item으로 기억합니다. 상품에 item을 지정하세요.',
  'The save "{key}" cannot be read, and is left as it is: {+cause}':
    '"{key}" 저장 데이터를 읽을 수 없어 그대로 둡니다: {cause}',
  'The wallet "{key}" cannot be saved. Free some space, or let this site store data: {+cause}':
    '"{key}" 지갑을 저장할 수 없습니다. 공간을 확보하거나 이 사이트의 데이터 저장을 허용하세요: {cause}',
  'This wallet is already saved under "{key}". Stop that first.':
    '이 지갑은 이미 "{key}" 키로 저장되고 있습니다. 먼저 그 저장을 멈추세요.',
  'It has the format {+format} and the version {+version}, which this release does not read.':
    '형식이 {format}, 버전이 {version}인 데이터는 이 릴리스에서 읽을 수 없습니다.',
  'Its list of visits is damaged.': '방문 목록이 손상되었습니다.',
  'The key': '키',
  'be a name': '이름이어야 합니다',
  '{+path}: The ids {first} and {second} round to the same number, so it is not known which is meant. Pass a bigint, or use move(), copy() or remove().':
    '{path}: ID {first}, {second} 값이 같은 숫자로 반올림되어 어느 쪽인지 알 수 없습니다. bigint를 전달하거나 move(), copy(), remove()를 사용하세요.',
  'Drop one file at a time.': '파일은 한 번에 하나씩 놓으세요.',
  'It could not be loaded ({reason}).': '불러오지 못했습니다({reason}).',
  'It is not UTF-8 text. Save it as UTF-8 and open it again.':
    'UTF-8 텍스트가 아닙니다. UTF-8로 저장한 뒤 다시 여세요.',
  'It is larger than {limit} MB.': '크기가 {limit} MB를 넘습니다.',
  'The text does not read back as the data that is shown.': '저장할 텍스트가 화면의 데이터와 일치하지 않습니다.',
  'The server answered {status}.': '서버가 {status} 상태로 응답했습니다.',
  'the server answered {status}.': '서버가 {status} 상태로 응답했습니다.',
  'The dev server does not answer.': '개발 서버가 응답하지 않습니다.',
  'The dev server answered {status}.': '개발 서버가 {status} 상태로 응답했습니다.',
  'Only a page of this dev server may save.': '이 개발 서버의 페이지에서만 저장할 수 있습니다.',
  "{path} lies outside the project's root.": '{path} 경로가 프로젝트 루트 밖에 있습니다.',
  '{path} is not a file of the project. It may have been moved or deleted.':
    '{path} 파일이 프로젝트에 없습니다. 옮겨졌거나 삭제되었을 수 있습니다.',
  '{name} does not match "include" of gizmokit() in the Vite config.':
    '{name} 파일이 Vite 설정에 있는 gizmokit()의 "include"에 해당하지 않습니다.',
  'It is read-only.': '읽기 전용입니다.',
  '{path} is hidden by "server.fs" in the Vite config.': '{path} 파일은 Vite 설정의 "server.fs"로 숨겨져 있습니다.',
  "{name} belongs to the project's tools or is a dot file, so no editor may save it.":
    '{name} 파일은 프로젝트 도구의 파일이거나 점으로 시작하는 숨김 파일이므로 편집기에서 저장할 수 없습니다.',
  "Only a browser on the dev server's machine may save. Open the page at localhost, or set allowRemote: true in gizmokit().":
    '개발 서버와 같은 컴퓨터의 브라우저에서만 저장할 수 있습니다. 페이지를 localhost에서 열거나 gizmokit()에 allowRemote: true를 설정하세요.',
  'A {format} must be an object, not {+value}.': '{format} 데이터는 객체여야 합니다(현재 {value}).',
  'The format is {+found}, not "{format}".': '"{format}" 형식이 아닙니다(현재 {found}).',
  'This {format} is version {found}, and this Gizmokit reads up to version {version}.':
    '이 {format} 데이터의 버전은 {found}입니다. 이 Gizmokit은 버전 {version}까지 읽습니다.',
  'A part of Gizmokit could not be loaded ({reason}).': 'Gizmokit의 일부를 불러오지 못했습니다({reason}).',
  "A part of Gizmokit is not loaded yet. Await the element's ready.":
    'Gizmokit의 일부를 아직 불러오지 않았습니다. 요소의 ready를 기다리세요.',
  'pixi.js could not be loaded: {reason}': 'pixi.js를 불러오지 못했습니다: {reason}',
  'the image is missing, is not an image, or is on another site that sends no CORS header.':
    '이미지가 없거나, 이미지 파일이 아니거나, CORS 헤더를 보내지 않는 다른 사이트에 있습니다.',

  // Edits
  'The path "{path}" must start with a slash, as in "/{mended}".':
    '"{path}" 경로는 "/{mended}"처럼 슬래시로 시작해야 합니다.',
  'A path must be text, as in "/speed".': '경로는 "/speed" 같은 텍스트여야 합니다.',
  'There is nothing at {+path}.': '{path} 위치에 값이 없습니다.',
  'There is no place {path} in a list of {count}.': '항목이 {count}개인 목록에는 {path} 위치가 없습니다.',
  '{path} has no parent: there is no object or list at {+parent}.':
    '{path}의 상위 값이 없습니다. {parent} 위치에 객체나 목록이 없습니다.',
  '{+path} cannot move into itself, to {target}.': '{path} 값을 자신의 안쪽({target})으로 옮길 수 없습니다.',
  '{+path} is {+what}, which JSON cannot hold.': '{path}: JSON에 담을 수 없는 값입니다({what}).',
  'The data and its schema together are nested more than {limit} levels deep.':
    '데이터와 스키마를 합친 중첩이 {limit}단계보다 깊습니다.',
  'The data is nested more than {limit} levels deep.': '데이터가 {limit}단계보다 깊게 중첩되어 있습니다.',
  'The clipboard holds no JSON. {+cause}': '클립보드의 내용이 JSON이 아닙니다. {cause}',
  'The clipboard holds another type of value than {|types}.': '클립보드의 값이 {types} 타입이 아닙니다.',
  '{+value} is not a colour, such as 0xff8800.': '{value} 값은 0xff8800 같은 색상이 아닙니다.',
  'There is already an entry "{key}".': '"{key}" 항목이 이미 있습니다.',
  'The schema does not allow the name "{key}".{+advice}': '스키마에서 "{key}" 이름을 허용하지 않습니다.{advice}',
  ' Use one of {names}.': ' {names} 중에서 고르세요.',

  // Live objects
  'A live object must be an object, not {value}.': '라이브 객체는 객체여야 합니다(현재 {value}).',
  'The document is not of the same kind as the object.': '문서와 객체의 종류가 다릅니다.',
  '{+path} could not be written: {+cause}': '{path}에 값을 쓰지 못했습니다: {cause}',
  'It is a method.': '메서드입니다.',
  'The game has it in another shape. Map the two with the options read and write.':
    '게임에서는 다른 형태로 되어 있습니다. read와 write 옵션으로 둘을 연결하세요.',
  '{path} leads back to an object above it. Give a schema that names the fields to read.':
    '{path} 값이 상위 객체를 다시 가리킵니다. 읽을 필드를 지정한 스키마를 넘기세요.',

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

  // Handles and spaces
  '"{name}" is not one of {names}.': '"{name}" 값은 쓸 수 없습니다. {names} 중에서 고르세요.',
  '"{plane}" is not xz or xy.': '"{plane}" 값은 쓸 수 없습니다. xz나 xy를 쓰세요.',
  '{+name} must be a finite number, not {+value}.': '{name} 값은 유한한 숫자여야 합니다(현재 {value}).',
  '{name} must be more than 0, not {value}.': '{name} 값은 0보다 커야 합니다(현재 {value}).',
  '{name} must be more than 0 and at most {max}, not {value}.':
    '{name} 값은 0보다 크고 {max} 이하여야 합니다(현재 {value}).',
  '{+name} must be from {min} to {max}, not {value}.': '{name} 값은 {min} 이상 {max} 이하여야 합니다(현재 {value}).',
  'It must be 0 or a number from {min} to {max}, not {value}.':
    '0이거나 {min} 이상 {max} 이하의 숫자여야 합니다(현재 {value}).',
  '{+name} must be an object, not {+value}.': '{name} 값은 객체여야 합니다(현재 {value}).',
  'floorLocked must be true or false, not {+value}.': 'floorLocked 값은 true 또는 false여야 합니다(현재 {value}).',
  'read() must give a matrix of 16 numbers and an area.':
    'read() 결과에는 숫자 16개로 된 matrix와 area가 있어야 합니다.',
  'The space has no depth range: maxZ ({max}) must be more than minZ ({min}).':
    '공간에 깊이 범위가 없습니다. maxZ({max}) 값이 minZ({min})보다 커야 합니다.',
  'The matrix of a view must have an inverse.': '뷰의 행렬에는 역행렬이 있어야 합니다.',
  'It must come from pixiView, phaserView, threeView or canvasView in gizmokit/adapters.':
    'gizmokit/adapters의 pixiView, phaserView, threeView, canvasView 중 하나로 만들어야 합니다.',
  '({values}) is not a point.': '({values}) 값은 점이 아닙니다.',
  'Each handle needs its own key.': '핸들마다 고유한 키가 필요합니다.',
  'The handle kind "{kind}" gave no value for a move.': '핸들 종류 "{kind}"에서 이동 결과를 반환하지 않았습니다.',
  'The handle kind "{kind}" failed: {+cause}': '핸들 종류 "{kind}"에서 오류가 났습니다: {cause}',
  'The handle kind "{kind}" is not one of {kinds}.': '"{kind}" 핸들 종류는 없습니다. {kinds} 중에서 고르세요.',
  'The handle color {color} is not a color.': '핸들 색상 {color} 값은 색상이 아닙니다.',
  'The origin "{origin}" {+fault}': '원점 "{origin}": {fault}',
  'is missing: no object around this value has that property.': '이 값을 둘러싼 객체에 그런 속성이 없습니다.',
  'is circular: following the origins leads round in a circle.': '원점끼리 서로를 가리키며 순환합니다.',
  'is not a vector.': '벡터가 아닙니다.',
  'leads through more than {count} origins.': '원점을 {count}개보다 많이 거칩니다.',
  'The handle reaches further than {limit} from (0, 0), so it is not shown.':
    '핸들이 (0, 0)에서 {limit}보다 멀리 있어 표시하지 않습니다.',

  // Camera
  'Unknown type of area: {+type}.': '알 수 없는 영역 타입입니다: {type}',
  'A point needs x and y.': '점에는 x와 y가 필요합니다.',
  'A profile can have {count} units at most.': '프로필에는 유닛을 최대 {count}개까지 넣을 수 있습니다.',
  'A polygon can have {count} points at most.': '다각형에는 점을 최대 {count}개까지 넣을 수 있습니다.',
  'A concave polygon can contain only the center': '오목 다각형에는 중심만 가둘 수 있습니다',
  'Has a cycle, or something else that JSON cannot hold': '순환 참조 등 JSON에 담을 수 없는 값이 있습니다',
  'Min is above max': '최소가 최대보다 큽니다',
  'Name the target': '대상의 이름을 입력하세요',
  'Set an amount: a {+input} has no size': '양을 설정하세요. {input} 입력에는 크기가 없습니다',
  click: '클릭',
  'double click': '더블 클릭',
  touch: '터치',
  release: '놓기',
  'Inertia needs a release': '관성에는 놓기 입력이 필요합니다',
  'Choose an input': '입력을 선택하세요',
  'Name the call': '호출의 이름을 입력하세요',
  'Choose an action': '동작을 선택하세요',
  'Always drives only Follow and Fit': "입력이 '항상'이면 따라가기와 맞추기만 쓸 수 있습니다",
  'Always never ends, so this never runs': "입력이 '항상'이면 동작이 끝나지 않아 후속 동작이 실행되지 않습니다",

  // Animation
  'It must be an Animator.': 'Animator여야 합니다.',
  'It is not an object.': '객체가 아닙니다.',
  'It has no motion.': '모션이 없습니다.',
  'A state needs a name.': '상태에는 이름이 필요합니다.',
  'An event needs a name.': '이벤트에는 이름이 필요합니다.',
  'Another state is already named "{name}".': '이름이 "{name}"인 상태가 이미 있습니다.',
  'There is no state "{name}".': '"{name}" 상태가 없습니다.',
  'There is no state "{name}". The states are: {+names}.': '"{name}" 상태가 없습니다. 있는 상태: {names}',
  none: '없음',
  'The state "{name}" cannot play. {+cause}': '"{name}" 상태를 재생할 수 없습니다. {cause}',
  'The state "{name}" cannot go to its next. {+cause}': '"{name}" 상태에서 다음 상태로 넘어갈 수 없습니다. {cause}',
  'The state changed 1,000 times with no time passing, among {names}.':
    '시간이 흐르지 않은 채 {names} 사이에서 상태가 1,000번 바뀌었습니다.',
  'The speed': '속도',
  'The progress': '진행률',
  'The parameter "{name}"': '파라미터 "{name}"',
  'The duration must be a finite number, 0 or more.': '지속 시간은 0 이상의 유한한 숫자여야 합니다.',
  'The motion type {+type} is unknown.': '알 수 없는 모션 타입입니다: {type}',
  'A blend needs 1 to 100 children.': '블렌드에는 하위 클립이 1~100개 필요합니다.',
  'The clip "{name}" needs a sprite sheet.': '"{name}" 클립에는 스프라이트 시트가 필요합니다.',
  '{+sheet} has no clip "{name}".': '{sheet}에 "{name}" 클립이 없습니다.',
  '{+sheet} has no frame {frame} in this clip: its last is {last}.':
    '{sheet}의 이 클립에는 {frame}번 프레임이 없습니다. 마지막은 {last}번입니다.',
  '"{name}" is not one of the event names.': '"{name}" 이름이 이벤트 이름 목록에 없습니다.',
  'It ends before it starts, in a state that does not loop. So it lasts to the end.':
    '반복하지 않는 상태인데 끝이 시작보다 앞서므로, 상태가 끝날 때까지 이어집니다.',
  'A timed motion has no frames, so the event goes by its progress.':
    '타이머 모션에는 프레임이 없으므로 이벤트는 진행률을 따릅니다.',
  'The sound could not be loaded. Mend its path, or drop the file here.':
    '사운드를 불러오지 못했습니다. 경로를 고치거나 파일을 여기에 놓으세요.',
  'It is not a sound that this browser can play.': '이 브라우저에서 재생할 수 있는 사운드가 아닙니다.',

  // Sprite sheets
  'This is a sprite sheet, not an animator. Give it as sheet-src, or drop it with its picture.':
    '애니메이터가 아니라 스프라이트 시트입니다. sheet-src로 지정하거나 이미지와 함께 놓으세요.',
  'This is neither a sprite sheet nor an animator.': '스프라이트 시트도 애니메이터도 아닙니다.',
  'Open one animator file at a time.': '애니메이터 파일은 한 번에 하나씩 여세요.',
  'A picture needs its sheet. Open it with the JSON file.': '이미지에는 시트가 필요합니다. JSON 파일과 함께 여세요.',
  'In Aseprite, use Export Sprite Sheet with JSON Data, and open the two files it writes.':
    'Aseprite의 Export Sprite Sheet에서 JSON Data를 켜고 내보낸 두 파일을 여세요.',
  'It has more than {limit} pages.': '페이지가 {limit}개를 넘습니다.',
  'Its page {page} is missing. {+cause}': '{page} 페이지가 없습니다. {cause}',
  'Its page {page} is missing. Open all the pages together.': '{page} 페이지가 없습니다. 모든 페이지를 함께 여세요.',
  'It is no page of {sheet}. Open one sheet at a time.': '{sheet}의 페이지가 아닙니다. 시트는 한 번에 하나씩 여세요.',
  'Its picture, {|names}, was not found. Choose it, or drop it here.':
    '이미지({names})를 찾지 못했습니다. 선택하거나 여기에 놓으세요.',
  'Frame "{name}" lies outside the picture, which is {width} × {height}.':
    '"{name}" 프레임이 이미지({width} × {height}) 밖에 있습니다.',
  'It is not a picture that this browser can read.': '이 브라우저에서 읽을 수 있는 이미지가 아닙니다.',
  'The sprite sheet must be parsed JSON, not text.': '스프라이트 시트는 텍스트가 아니라 파싱된 JSON이어야 합니다.',
  'This JSON is not a sprite sheet: it has no "frames".': '스프라이트 시트가 아닙니다. JSON에 "frames"가 없습니다.',
  'An Aseprite sheet has one page.': 'Aseprite 시트의 페이지는 하나여야 합니다.',
  '{+owner} has no valid "{field}" (it is {+value}).': '{owner}에 올바른 "{field}" 값이 없습니다(현재 {value}).',
  'Tag "{name}"': '"{name}" 태그',
  'Frame "{name}"': '"{name}" 프레임',
  'Slice "{name}"': '"{name}" 슬라이스',
  'Frames named by a number have no order. Export an array.':
    '이름이 숫자인 프레임의 순서가 사라졌습니다. JSON을 배열로 내보내세요.',
  '{+owner} runs from {+from} to {+to}, but the frames are 0 to {last}.':
    '{owner}의 범위는 {from}~{to}인데, 프레임은 0~{last}뿐입니다.',
  '{+owner} takes the sheet past 100,000 frames.': '{owner} 때문에 시트의 재생 프레임이 100,000개를 넘습니다.',
  'Animation "{clip}" names the frame {+name}, which no page has.':
    '"{clip}" 애니메이션의 {name} 프레임이 어느 페이지에도 없습니다.',

  // Currency
  '{+what} must {+rule}, but is {+value}.': '{what}: {rule}(현재 {value}).',
  'The amount': '금액',
  'The balance': '잔액',
  'The cost': '비용',
  'The reward': '보상',
  'The effect': '이펙트',
  'A field': '필드',
  'A purchase': '구매',
  'An item': '아이템',
  'The amount of "{currency}"': '"{currency}" 금액',
  'The balance of "{currency}"': '"{currency}" 잔액',
  'The cost of "{currency}"': '"{currency}" 비용',
  'The reward of "{currency}"': '"{currency}" 보상',
  'be a number and not a bigint': 'bigint가 아닌 숫자여야 합니다',
  'be a whole number or a string of digits': '정수나 숫자로 된 문자열이어야 합니다',
  'not be negative': '음수일 수 없습니다',
  'be below 2^53': '2^53보다 작아야 합니다',
  'keep its balance below 2^53': '잔액이 2^53보다 작게 유지되어야 합니다',
  'be a whole number': '정수여야 합니다',
  'be a whole number below 20': '20보다 작은 정수여야 합니다',
  'be a plain object such as { gold: 10 }': '{ gold: 10 } 같은 일반 객체여야 합니다',
  'be "burst", "fountain", "stream", "none" or an object': '"burst", "fountain", "stream", "none" 또는 객체여야 합니다',
  'be one of {names}': '{names} 중 하나여야 합니다',
  'be a {type}': '{type} 타입이어야 합니다',
  'be a list': '목록이어야 합니다',
  'be an object': '객체여야 합니다',
  'be a string': '문자열이어야 합니다',
  'be a function': '함수여야 합니다',
  'be a number from {min} to {max}': '{min}부터 {max}까지의 숫자여야 합니다',
  'be a whole number from {min} to {max}': '{min}부터 {max}까지의 정수여야 합니다',
  'be "standard" or "compact"': '"standard" 또는 "compact"여야 합니다',
  'be one such as "arab"': '"arab" 같은 값이어야 합니다',
  '"{pair}" in "{text}" is not a currency with its amount, like gold:1000.':
    '"{text}"의 "{pair}" 부분은 gold:1000 같은 재화와 금액의 쌍이 아닙니다.',
  '"{text}" names "{currency}" twice.': '"{text}"에 "{currency}" 재화가 두 번 나옵니다.',
  '{count} frames are more than {limit}.': '프레임이 {count}개로, 최대 {limit}개를 넘습니다.',
  'its picture "{name}" cannot be loaded.': '이미지 "{name}" 파일을 불러오지 못했습니다.',
  '{url} is missing, or is not an image.': '{url} 파일이 없거나 이미지가 아닙니다.',
  'The coins cannot fly: {+cause}': '코인을 날릴 수 없습니다: {cause}',
  'The coins keep their built-in art. {+cause}': '코인에 기본 이미지를 씁니다. {cause}',
  'This is not a Wallet. Use new Wallet(balances).': 'Wallet이 아닙니다. new Wallet(balances)를 쓰세요.',
};
