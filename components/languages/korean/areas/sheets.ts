export const labels = {
  Grid: '격자',
  Image: '그림',
  Margin: '바깥 여백',
  Spacing: '간격',
  Pivot: '피벗',
  Clips: '클립',
  Frames: '프레임',
  Fps: '초당 프레임',
  'The path of the picture, relative to this file.': '이 파일을 기준으로 한 그림의 경로입니다.',
  'The size of the picture.': '그림의 크기입니다.',
  'The size of one cell.': '칸 하나의 크기입니다.',
  'The gap around the grid.': '격자 둘레의 여백입니다.',
  'The gap between two cells.': '칸 사이의 간격입니다.',
  'The point of a cell that stands on the ground, in pixels from its top left corner.':
    '칸에서 땅에 닿는 점입니다. 왼쪽 위 모서리부터 픽셀로 셉니다.',
  'The cells in playing order. They count along the rows, from 0.':
    '재생 순서대로 적은 칸입니다. 행을 따라 0부터 셉니다.',
  'Frames in each second.': '1초에 재생하는 프레임 수입니다.',
};

export const messages = {
  'The XML is nested too deeply.': 'XML이 너무 깊게 중첩되어 있습니다.',
  'At line {line}, column {column}, the XML is broken ({reason}).':
    '{line}행 {column}열: XML이 올바르지 않습니다({reason}).',
  'The sprite sheet must be the text of its file.': '스프라이트 시트는 파일의 텍스트여야 합니다.',
  'This XML is not a sprite sheet: it has no <SubTexture> in a <TextureAtlas>.':
    '이 XML은 스프라이트 시트가 아닙니다. <TextureAtlas> 안에 <SubTexture> 요소가 없습니다.',
  'This text is not a libGDX atlas: it has no regions.': '이 텍스트는 libGDX 아틀라스가 아닙니다. 영역이 없습니다.',
  '{+owner} is upside down. Pack the atlas with rectangles, not polygons.':
    '{owner}: 거꾸로 놓여 있습니다. 다각형 대신 사각형으로 아틀라스를 패킹하세요.',
  'Clip "{name}"': '"{name}" 클립',
  'The grid has {count} cells. It must have 1 to 100,000.':
    '격자의 칸이 {count}개입니다. 1개에서 100,000개 사이여야 합니다.',
  '{+owner} plays cell {+cell}, but the cells are 0 to {last}.':
    '{owner}: {cell}번 칸을 재생하지만 칸은 0번부터 {last}번까지입니다.',
  '{+owner} runs from {+from} to {+to}, but the frames are 0 to {last}. Export all frames, without Ignore Empty.':
    '{owner}: 범위가 {from}~{to}이지만 프레임은 0~{last}입니다. Ignore Empty를 끄고 모든 프레임을 내보내세요.',
  "The frames' names do not show which drawings each tag has. Export with Split Tags, and leave Item Filename empty.":
    '프레임 이름으로는 각 태그의 그림을 알 수 없습니다. Split Tags를 켜고 Item Filename을 비운 채 내보내세요.',
};
