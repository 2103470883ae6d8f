// Small levels in the forms in which Tiled and LDtk save them.

export const FLIP = { x: 0x80000000, y: 0x40000000, diagonal: 0x20000000 };

/** Four tiles of 16 px in a picture of 32 by 32. */
export const tileset = (more?) => ({
  firstgid: 1,
  name: 'art',
  image: 'art.png',
  tilewidth: 16,
  tileheight: 16,
  ...more,
});

export const object = (id, x, y, more?) => ({
  id,
  name: '',
  type: '',
  x,
  y,
  width: 0,
  height: 0,
  rotation: 0,
  ...more,
});

export const objectLayer = (objects, more?) => ({ id: 1, name: 'Things', type: 'objectgroup', objects, ...more });

export const tileLayer = (width, data, more?) => {
  return { id: 2, name: 'Ground', type: 'tilelayer', width, height: data.length / width, data, ...more };
};

export const map = (layers, more?) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: 20,
  height: 10,
  tilewidth: 16,
  tileheight: 16,
  nextlayerid: 10,
  nextobjectid: 50,
  tilesets: [tileset()],
  layers,
  ...more,
});

const FIELDS = [
  {
    identifier: 'life',
    __type: 'Int',
    uid: 11,
    min: 0,
    defaultOverride: { id: 'V_Int', params: [3] },
    exportToToc: true,
  },
  { identifier: 'mood', __type: 'LocalEnum.Mood', uid: 12, canBeNull: true, editorDisplayMode: 'EntityTile' },
  { identifier: 'patrol', __type: 'Array<Point>', uid: 13, canBeNull: false, editorDisplayMode: 'PointPath' },
  { identifier: 'tint', __type: 'Color', uid: 14, useForSmartColor: true },
  { identifier: 'says', __type: 'String', type: 'F_Text', uid: 15, canBeNull: true },
  { identifier: 'friend', __type: 'EntityRef', uid: 16, canBeNull: true },
];

export const ANGRY_TILE = { tilesetUid: 5, x: 16, y: 0, w: 16, h: 16 };

const fields = (...values) =>
  FIELDS.map(({ identifier, __type, uid }, index) => {
    const [__value, realEditorValues = []] = values[index];
    return { __identifier: identifier, __type, __value, __tile: null, defUid: uid, realEditorValues };
  });

const common = { __tags: [], __tile: null, __smartColor: '#000000', width: 16, height: 32 };

/** A bat that stands on (40, 48), and a door, in a level at (256, 128). */
export const ldtkLevel = (more?) => ({
  identifier: 'Cave',
  iid: 'level',
  uid: 0,
  worldX: 256,
  worldY: 128,
  pxWid: 160,
  pxHei: 96,
  fieldInstances: [],
  layerInstances: [
    {
      ...{ __identifier: 'Actors', __type: 'Entities', __gridSize: 16, iid: 'layer', layerDefUid: 3 },
      ...{ __pxTotalOffsetX: 0, __pxTotalOffsetY: 0, visible: true },
      entityInstances: [
        {
          ...{ __identifier: 'Bat', __grid: [2, 2], __pivot: [0.5, 1], ...common, iid: 'bat', defUid: 1, px: [40, 48] },
          fieldInstances: fields(
            [3],
            [null],
            [[{ cx: 5, cy: 1 }], [{ id: 'V_String', params: ['5,1'] }]],
            ['#000000'],
            [null],
            [{ entityIid: 'door' }, [{ id: 'V_String', params: ['door'] }]],
          ),
          ...{ __worldX: 296, __worldY: 176 },
        },
        {
          ...{
            __identifier: 'Door',
            __grid: [8, 1],
            __pivot: [0, 0],
            ...common,
            iid: 'door',
            defUid: 2,
            px: [128, 16],
          },
          ...{ fieldInstances: [], __worldX: 384, __worldY: 144 },
        },
      ],
    },
    {
      ...{ __identifier: 'Rock', __type: 'Tiles', __gridSize: 16, __cWid: 10, __cHei: 6, layerDefUid: 4 },
      ...{ __tilesetDefUid: 5, __tilesetRelPath: 'art.png', entityInstances: [] },
      gridTiles: [{ px: [16, 0], src: [0, 16], f: 1, a: 0.5 }],
    },
  ],
  ...more,
});

export const project = (more?) => ({
  jsonVersion: '1.5.3',
  worldLayout: 'Free',
  dummyWorldIid: 'world',
  toc: [{ identifier: 'Bat', instances: [], instancesData: [batInToc('bat', 296, 176, 3)] }],
  defs: {
    layers: [{ uid: 3 }, { uid: 4 }],
    entities: [
      {
        identifier: 'Bat',
        uid: 1,
        width: 16,
        height: 32,
        pivotX: 0.5,
        pivotY: 1,
        exportToToc: true,
        fieldDefs: FIELDS,
      },
      { identifier: 'Door', uid: 2, width: 16, height: 32, color: '#112233', resizableY: true, maxHeight: 64 },
    ],
    tilesets: [{ uid: 5, relPath: 'art.png', tileGridSize: 16 }],
    enums: [{ identifier: 'Mood', values: [{ id: 'Calm' }, { id: 'very_Angry', tileRect: ANGRY_TILE }] }],
  },
  levels: [ldtkLevel()],
  worlds: [],
  ...more,
});

export function batInToc(entityIid, worldX, worldY, life) {
  const iids = { worldIid: 'world', levelIid: 'level', layerIid: 'layer', entityIid };
  return { iids, worldX, worldY, widPx: 16, heiPx: 32, fields: { life } };
}

export const [BAT, DOOR] = [0, 1].map((index) => `/levels/0/layerInstances/0/entityInstances/${index}`);
