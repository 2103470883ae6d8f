import { overlaps, type Rect } from '../../../../core/model/geometry.js';
import { isArray, type Json, type JsonObject } from '../../../../core/model/json.js';
import { from, say, type Wording } from '../../../../core/model/message.js';
import type { Size, Vec2 } from '../../../../core/model/vector.js';
import { chain, moved, scaled } from '../affine.js';
import { pathFrom, type LevelFiles } from '../level-files.js';
import { fillOf, joinRects, layerOfStamps, Problems, rectOf } from '../scenery.js';
import type { Scenery, SceneryLayer, Stamp } from '../scenery.js';
import { listOf, numberOf, objectOf, objectsOf, pairOf, SnapshotCache, textOf } from '../values.js';
import { boxOf } from './entities.js';
import { layersOf, levelsOf, type Definitions, type PlacedLayer, type PlacedLevel } from './project.js';

export interface ProjectContext {
  readonly definitions: Definitions;
  readonly files: LevelFiles;
  /** The path from the document to the project, which all paths in both count from. */
  readonly projectPath: string;
}

const readLayers = new SnapshotCache<{ layer: SceneryLayer; problems: Wording[] }>();

export function ldtkScenery(root: JsonObject, context: ProjectContext): Scenery {
  const problems = new Problems();
  const levels = levelsOf(root).sort((a, b) => numberOf(a.value.worldDepth) - numberOf(b.value.worldDepth));
  const layers = levels.flatMap((level) => {
    const visible = layersOf(withLayers(level, context, problems)).filter(({ value }) => value.visible !== false);
    const read = visible.reverse().map((placed) => {
      const inputs = [context, context.files.revision, placed.position.x, placed.position.y];
      const known = readLayers.get(placed.value, inputs, () => {
        const own = new Problems();
        const layer = (placed.value.__type === 'Entities' ? entityLayer : tileLayer)(placed, context, own);
        return { layer, problems: own.all };
      });
      problems.add(...known.problems);
      return known.layer;
    });
    return [backdropOf(level, context, problems), ...read];
  });
  return { layers, extent: levels.length > 0 ? joinRects(levels.map(areaOf)) : undefined, problems: problems.all };
}

const areaOf = ({ position, value }: PlacedLevel): Rect =>
  rectOf(position, { width: numberOf(value.pxWid), height: numberOf(value.pxHei) });

/** A level in a file of its own is drawn from there. Its entities belong to that file, so they have no handles. */
function withLayers(level: PlacedLevel, { files }: ProjectContext, problems: Problems): PlacedLevel {
  const path = textOf(level.value.externalRelPath);
  if (isArray(level.value.layerInstances) || !path) return level;
  const { value, fault } = files.data(pathFrom('', path));
  problems.add('This project keeps each level in a file of its own. Open a .ldtkl file to edit its entities.', fault);
  return { ...level, value: objectOf(value) };
}

function pictureAt(path: Json | undefined, context: ProjectContext, problems: Problems): Size | undefined {
  if (/\.(ase|aseprite)$/i.test(textOf(path))) {
    problems.add(
      from(textOf(path), 'A browser cannot show an Aseprite file. Export it as a PNG, and use that in LDtk.'),
    );
    return undefined;
  }
  const { value, fault } = context.files.picture(pathFrom(context.projectPath, textOf(path)));
  problems.add(fault);
  return value;
}

function backdropOf(level: PlacedLevel, context: ProjectContext, problems: Problems): SceneryLayer {
  const { __bgColor, __bgPos, bgRelPath, bgPos } = level.value;
  const area = areaOf(level);
  const stamps = __bgColor ? [fillOf(textOf(__bgColor), area)] : [];
  const paint = bgRelPath && __bgPos ? pictureAt(bgRelPath, context, problems) : undefined;
  if (!paint) return layerOfStamps(stamps);
  if (bgPos === 'Repeat')
    return layerOfStamps([...stamps, ...repeated({ paint, source: { x: 0, y: 0, ...sizeOf(paint) } }, area)]);
  const { topLeftPx, scale, cropRect } = objectOf(__bgPos);
  const [x = 0, y = 0, width = 0, height = 0] = listOf(cropRect).map((each) => numberOf(each));
  const transform = chain(moved(level.position), moved(pairOf(topLeftPx)), scaled(pairOf(scale).x, pairOf(scale).y));
  return layerOfStamps([...stamps, { paint, source: { x, y, width, height }, transform }]);
}

const sizeOf = ({ width, height }: Size): Size => ({ width, height });

const MAX_REPEATS = 10_000;

function repeated({ paint, source }: Omit<Stamp, 'transform'>, { left, top, right, bottom }: Rect): Stamp[] {
  const stamps: Stamp[] = [];
  for (let y = top; y < bottom && stamps.length < MAX_REPEATS; y += source.height) {
    for (let x = left; x < right && stamps.length < MAX_REPEATS; x += source.width) {
      const size = { width: Math.min(source.width, right - x), height: Math.min(source.height, bottom - y) };
      stamps.push({ paint, source: { ...source, ...size }, transform: moved({ x, y }) });
    }
  }
  return stamps;
}

/** An IntGrid layer shows the colours of its values if it has no tileset, or if that cannot be drawn. */
function tileLayer({ value, position }: PlacedLayer, context: ProjectContext, problems: Problems): SceneryLayer {
  const { definitions } = context;
  const definition = definitions.get(value.layerDefUid);
  const size = numberOf(value.__gridSize);
  const tiles = listOf(listOf(value.gridTiles).length > 0 ? value.gridTiles : value.autoLayerTiles);
  const tilesetUid = value.__tilesetDefUid ?? definition.tilesetDefUid ?? definition.autoTilesetDefUid;
  const tileset = definitions.get(tilesetUid);
  const path = value.__tilesetRelPath ?? tileset.relPath;
  if (tiles.length > 0 && !path) {
    const name = textOf(value.__identifier);
    problems.add(from(say('The layer "{name}"', { name }), 'Its tileset has no picture file.'));
  }
  const paint = tiles.length > 0 && path ? pictureAt(path, context, problems) : undefined;
  const showsValues = !tilesetUid || problems.all.length > 0;
  const side = numberOf(tileset.tileGridSize) || size;
  const columns = numberOf(value.__cWid);
  const area = rectOf(position, { width: columns * size, height: numberOf(value.__cHei) * size });
  // A rule may put a tile some cells outside of its level.
  const reach = 4 * Math.max(side, size);
  const colors = new Map(objectsOf(definition.intGridValues).map(({ value, color }) => [value, textOf(color)]));
  const shift = {
    x: numberOf(definition.tilePivotX) * (size - side),
    y: numberOf(definition.tilePivotY) * (size - side),
  };
  const corner = { x: position.x + shift.x, y: position.y + shift.y };
  const bounds = {
    left: area.left - reach,
    top: area.top - reach,
    right: area.right + reach,
    bottom: area.bottom + reach,
  };
  return {
    look: { opacity: numberOf(value.__opacity, 1) },
    bounds,
    inputs: [value, position.x, position.y, paint, showsValues, context],
    stampsIn(wanted, _, visit) {
      const squareAt = (at: Vec2, length: number): Rect => rectOf(at, { width: length, height: length });
      if (showsValues) {
        listOf(value.intGridCsv).forEach((cell, index) => {
          const color = colors.get(cell);
          if (!color) return;
          const at = { x: position.x + (index % columns) * size, y: position.y + Math.floor(index / columns) * size };
          if (overlaps(wanted, squareAt(at, size))) visit(fillOf(color, squareAt(at, size)));
        });
      }
      if (!paint) return;
      for (const tile of tiles) {
        const { px, src, f, a } = objectOf(tile);
        const at = { x: corner.x + pairOf(px).x, y: corner.y + pairOf(px).y };
        if (!overlaps(wanted, squareAt(at, side))) continue;
        const [flipX, flipY] = [numberOf(f) & 1, (numberOf(f) >> 1) & 1];
        visit({
          paint,
          source: { ...pairOf(src), width: side, height: side },
          transform: [1 - 2 * flipX, 0, 0, 1 - 2 * flipY, at.x + flipX * side, at.y + flipY * side],
          opacity: numberOf(a, 1),
        });
      }
    },
  };
}

function entityLayer({ value, position }: PlacedLayer, context: ProjectContext, problems: Problems): SceneryLayer {
  const { definitions } = context;
  const stamps = objectsOf(value.entityInstances).flatMap((entity): Stamp[] => {
    const { tilesetUid, x, y, w, h, srcRect = [x ?? 0, y ?? 0, w ?? 0, h ?? 0] } = objectOf(entity.__tile);
    const [left = 0, top = 0, width = 0, height = 0] = listOf(srcRect).map((each) => numberOf(each));
    // LDtk's built-in icons have no file. They are for the editor, and no game shows them.
    const { relPath } = definitions.get(tilesetUid);
    const paint = relPath && width > 0 && height > 0 ? pictureAt(relPath, context, problems) : undefined;
    if (!paint) return [];
    const definition = definitions.get(entity.defUid);
    const { size, pivot } = boxOf(entity, definition);
    const at = { x: position.x + pairOf(entity.px).x, y: position.y + pairOf(entity.px).y };
    const box = rectOf({ x: at.x - pivot.x * size.width, y: at.y - pivot.y * size.height }, size);
    return entityStamps({ paint, source: { x: left, y: top, width, height } }, box, pivot, definition.tileRenderMode);
  });
  return layerOfStamps(stamps, { opacity: numberOf(value.__opacity, 1) });
}

/** A nine-slice is stretched. */
function entityStamps(art: Omit<Stamp, 'transform'>, box: Rect, pivot: Vec2, mode: Json | undefined): Stamp[] {
  if (mode === 'Repeat') return repeated(art, box);
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  let { source } = art;
  let [scaleX, scaleY] = [width / source.width, height / source.height];
  if (mode === 'FitInside') scaleX = scaleY = Math.min(scaleX, scaleY);
  if (mode === 'Cover') scaleX = scaleY = Math.max(scaleX, scaleY);
  if (mode === 'FullSizeCropped' || mode === 'FullSizeUncropped') scaleX = scaleY = 1;
  if (mode === 'Cover' || mode === 'FullSizeCropped') {
    const kept = { width: Math.min(source.width, width / scaleX), height: Math.min(source.height, height / scaleY) };
    const x = source.x + (source.width - kept.width) * pivot.x;
    source = { ...kept, x, y: source.y + (source.height - kept.height) * pivot.y };
  }
  const left = box.left + (width - source.width * scaleX) * pivot.x;
  const top = box.top + (height - source.height * scaleY) * pivot.y;
  return [{ ...art, source, transform: [scaleX, 0, 0, scaleY, left, top] }];
}
