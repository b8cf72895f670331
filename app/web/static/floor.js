// Where the plan view draws each room, door and object, in pixels. Nothing here touches the page.
//
// Rooms that all have a position and a size are drawn to scale. Otherwise each gets a panel beside the rooms that it is
// open to, and its positions a scale of their own. What has no position is listed in its room, under what holds it.

const [GAP, PAD, TITLE, LINE, LETTER, FOOT] = [34, 12, 26, 17, 7.3, 34];
const [NARROWEST, COLUMN, MAX_LINES, MAX_NAME] = [190, 150, 9, 20];
/** The key of the panel for what is in no room. No id is empty. */
const NO_ROOM = "";

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const middle = ({ x, y, w, h }) => [x + w / 2, y + h / 2];
const hasBox = ({ position, size }) => position && size?.[0] > 0 && size[2] > 0;
export const shortened = (id, most = MAX_NAME) => ([...id].length > most ? `${[...id].slice(0, most - 1).join("")}…` : id);

/** Each object, by id, after so many steps. */
export function stateAfter({ objects, steps }, count) {
  return new Map([...objects, ...steps.slice(0, count).flatMap(({ moved }) => moved)].map((thing) => [thing.id, thing]));
}

/** Fits the places into the width and at most the height, seen from above, with x to the right and z up. */
function scaled(places, width, tallest) {
  const ends = (axis) =>
    places.reduce(([low, high], { position, size }) => {
      const half = (size?.[axis] ?? 0) / 2;
      return [Math.min(low, position[axis] - half), Math.max(high, position[axis] + half)];
    }, [Infinity, -Infinity]);
  const [[left, right], [near, far]] = [ends(0), ends(2)];
  const scale = Math.min(width / Math.max(right - left, 1), tallest / Math.max(far - near, 0.5));
  const margin = (width - (right - left) * scale) / 2;
  return { scale, height: (far - near) * scale, from: (x, y) => ([u, , v]) => [x + margin + (u - left) * scale, y + (far - v) * scale] };
}

function boxOf({ position, size }, { at, scale }) {
  const [[x, y], w, h] = [at(position), size[0] * scale, size[2] * scale];
  return { x: x - w / 2, y: y - h / 2, w, h };
}

/** A cell of the grid for each room, as close as can be to one that it is open to. */
function cells(ids, links, columns) {
  const [found, taken] = [new Map(), new Set()];
  const place = (id, [column, row]) => {
    const free = Array.from({ length: taken.size + columns }, (_, i) => i).filter((i) => !taken.has(i));
    const away = (i) => Math.abs((i % columns) - column) + 1.1 * Math.abs(Math.floor(i / columns) - row);
    const cell = free.reduce((best, i) => (away(i) < away(best) ? i : best));
    taken.add(cell);
    found.set(id, [cell % columns, Math.floor(cell / columns)]);
  };
  for (const first of ids) {
    const queue = found.has(first) ? [] : [first];
    if (queue.length) place(first, [0, 0]);
    for (const id of queue) {
      const sides = links.filter((link) => link.includes(id)).flat();
      for (const other of new Set(sides.filter((side) => !found.has(side)))) {
        place(other, found.get(id));
        queue.push(other);
      }
    }
  }
  return found;
}

/** The panels and the doors, which stay where they are from step to step. */
export function floorOf(layout, width) {
  const ids = layout.rooms.map(({ id }) => id);
  const links = Object.entries(layout.doors)
    .flatMap(([id, sides]) => (ids.includes(id) ? sides.map((side) => [null, id, side]) : sides.slice(1).map((side) => [id, sides[0], side])))
    .filter(([, ...sides]) => sides.every((side) => ids.includes(side)));
  // A room that no door names is open to another, which only the robot's way shows.
  layout.steps.forEach(({ way }, i) => {
    const rooms = [(layout.steps[i - 1] ?? layout).robot.room, ...way].filter((id) => ids.includes(id));
    for (const sides of rooms.slice(1).map((room, j) => [rooms[j], room])) {
      if (!links.some((link) => sides.every((side) => link.includes(side, 1)))) links.push([null, ...sides]);
    }
  });
  const doorIds = new Set(links.map(([id]) => id));
  const keyOf = ({ room }) => (ids.includes(room) ? room : NO_ROOM);
  const all = [...layout.objects, ...layout.zones, ...layout.steps.flatMap(({ moved }) => moved)];
  const things = all.filter(({ id, holder }) => !doorIds.has(id) && holder !== layout.robot.id);
  const places = [...things, layout.robot];
  const panels = new Map();
  const toScale = ids.length > 0 && layout.rooms.every(hasBox) && !stacked(layout.rooms);
  let top = 1;
  if (toScale) {
    const { scale, height, from } = scaled([...layout.rooms, ...places.filter(({ position }) => position)], width - 2, 480);
    const map = { scale, at: from(1, 1) };
    for (const room of layout.rooms) {
      const box = boxOf(room, map);
      panels.set(room.id, { ...box, ...map, lines: clamp(Math.floor((box.h - TITLE - FOOT) / LINE), 1, MAX_LINES) });
    }
    top += height + GAP;
  }
  const needed = !ids.length || places.some((thing) => keyOf(thing) === NO_ROOM && (thing.position || thing.holder));
  const keys = [...(toScale ? [] : ids), ...(needed ? [NO_ROOM] : [])];
  const columns = clamp(Math.floor((width + GAP) / (NARROWEST + GAP)), 1, keys.length === 4 ? 2 : keys.length || 1);
  const [w, grid] = [(width - 2 + GAP) / columns - GAP, [...cells(keys, toScale ? [] : links.map((link) => link.slice(1)), columns)]];
  for (const row of [...new Set(grid.map(([, cell]) => cell[1]))].sort((a, b) => a - b)) {
    const made = grid.filter(([, cell]) => cell[1] === row).map(([key, [column]]) => {
      const own = places.filter((thing) => keyOf(thing) === key);
      const listed = new Set(own.filter((thing) => !thing.position && thing !== layout.robot).map(({ id }) => id)).size;
      const lines = Math.min(MAX_LINES, Math.ceil(listed / across(w)));
      const [x, y, placed] = [1 + column * (w + GAP), top + TITLE + lines * LINE + 2 * PAD, own.filter(({ position }) => position)];
      const map = placed.length > 0 && scaled(placed, w - 6 * PAD, columns > 1 ? 220 : 380);
      panels.set(key, { x, y: top, w, lines, scale: map.scale, at: map && map.from(x + 3 * PAD, y) });
      return [key, y - top + (map ? map.height + 2 * PAD : -PAD) + FOOT];
    });
    const h = Math.max(...made.map(([, height]) => height));
    for (const [key] of made) panels.get(key).h = h;
    top += h + GAP;
  }
  const first = stateAfter(layout, 0);
  const doors = links.map(([id, ...sides]) => {
    const [a, b] = sides.map((side) => panels.get(side));
    const [ends, stated] = [[facing(a, b), facing(b, a)], toScale && first.get(id)?.position];
    const beside = Math.hypot(ends[0][0] - ends[1][0], ends[0][1] - ends[1][1]) < 2 * GAP;
    const at = stated ? a.at(stated) : beside ? ends[0].map((value, axis) => (value + ends[1][axis]) / 2) : ends[0];
    return { id, sides, at, ends: stated ? [at, at] : ends };
  });
  return { panels, doors, doorIds, keyOf, toScale, width, height: top - GAP + 1 };
}

/** Whether one lies over another, as on two storeys. */
function stacked(rooms) {
  const overlap = (a, b) => [0, 2].every((axis) => Math.abs(a.position[axis] - b.position[axis]) < (a.size[axis] + b.size[axis]) / 2 - 0.5);
  return rooms.some((room, i) => rooms.slice(i + 1).some((other) => overlap(room, other)));
}

const across = (width) => Math.max(1, Math.floor((width - PAD) / COLUMN));

/** The point on a panel's edge that faces the other. */
function facing(own, other) {
  const along = (start, length) => {
    const [low, high] = [Math.max(own[start], other[start]), Math.min(own[start] + own[length], other[start] + other[length])];
    return clamp((low + high) / 2, own[start], own[start] + own[length]);
  };
  return [along("x", "w"), along("y", "h")];
}

/** The robot stands just below what it last reached, or else at the foot of its room. */
export function standing(floor, robot) {
  const panel = floor.panels.get(floor.keyOf(robot));
  if (!panel) return null;
  const [x, y] = robot.position && panel.at ? panel.at(robot.position) : [middle(panel)[0], panel.y + panel.h];
  return [clamp(x, panel.x + PAD, panel.x + panel.w - PAD), clamp(y + FOOT * 0.75, panel.y + PAD, panel.y + panel.h - FOOT / 2)];
}

/** The points of one step's way. */
export function wayOf(floor, from, { way, robot }) {
  const points = [standing(floor, from)];
  let room = from.room;
  for (const next of way.filter((id) => floor.panels.has(id))) {
    const joining = floor.doors.filter(({ sides }) => sides.includes(room) && sides.includes(next));
    const door = joining.find(({ id }) => way.includes(id)) ?? joining[0];
    if (door) points.push(...(door.sides[0] === room ? door.ends : door.ends.toReversed()));
    else if (room !== from.room) points.push(standing(floor, { room }));
    room = next;
  }
  return [...points, standing(floor, robot)].filter(Boolean);
}

/** A spot for each thing, and a place for its name if one is free. Those with the lowest `rank` are served first. */
export function spotsOf(floor, things, rank, robot) {
  const [spots, more, crowds] = [[], [], new Map()];
  const taken = robot ? [{ x: robot[0] - 10, y: robot[1] - 10, w: 62, h: 20 }] : [];
  const ranked = things.toSorted((a, b) => rank(a) - rank(b));
  for (const [key, panel] of floor.panels) {
    const own = ranked.filter((thing) => floor.keyOf(thing) === key);
    const [listed, room] = [own.filter(({ position }) => !position), panel.lines * across(panel.w)];
    const shown = listed.length > room ? listed.slice(0, Math.max(1, room - 1)) : listed;
    const line = (i) => [panel.x + PAD + 4 + (Math.floor(i / panel.lines) * (panel.w - PAD)) / across(panel.w), panel.y + TITLE + LINE * ((i % panel.lines) + 0.5)];
    nested(shown).forEach(([thing, depth], i) => {
      const [x, y] = [line(i)[0] + Math.min(depth, 3) * PAD, line(i)[1]];
      spots.push({ thing, at: [x, y], name: { x: x + 9, y } });
      taken.push({ x, y: y - 7, w: 9 + shortened(thing.id).length * LETTER, h: 14 });
    });
    if (listed.length > shown.length && room > 1) more.push({ at: line(shown.length), count: listed.length - shown.length });
    taken.push({ x: panel.x, y: panel.y, w: PAD + shortened(key).length * LETTER * 1.2, h: TITLE - 4 });
    for (const [thing] of nested(own.filter(({ position }) => position))) {
      // What takes the middle of its holder is set beside it.
      const [x, y] = panel.at(thing.position);
      const crowd = `${Math.round(x / 6)} ${Math.round(y / 6)}`;
      const before = crowds.get(crowd) ?? 0;
      crowds.set(crowd, before + 1);
      const shift = before ? [Math.cos(before * 2.4 - 4), Math.sin(before * 2.4 - 4)].map((part) => part * Math.min(9 + 4 * before, 20)) : [0, 0];
      spots.push({ thing, panel, at: [x + shift[0], y + shift[1]], box: hasBox(thing) && boxOf(thing, panel) });
    }
  }
  const free = spots.filter(({ panel }) => panel).sort((a, b) => rank(a.thing) - rank(b.thing));
  const named = free.slice(0, free.length > 60 ? Math.min(60, free.filter(({ thing }) => rank(thing) < 2).length) : 60);
  taken.push(...named.map(({ at: [x, y] }) => ({ x: x - 4, y: y - 4, w: 8, h: 8 })));
  for (const spot of named) {
    const [[x, y], w] = [spot.at, shortened(spot.thing.id).length * LETTER];
    const tries = [[9, 0], [-9 - w, 0], [-w / 2, -15], [-w / 2, 15], [9, -15], [-9 - w, -15]].map(([u, v]) => ({ x: x + u, y: y + v - 7, w, h: 14 }));
    const inside = tries.filter((box) => box.x >= spot.panel.x && box.x + w <= spot.panel.x + spot.panel.w);
    const box = inside.find((one) => !taken.some((other) => overlaps(one, other))) ?? (rank(spot.thing) === 0 && (inside[0] ?? tries[0]));
    if (box) taken.push(box);
    spot.name = box && { x: box.x, y: box.y + 7 };
  }
  return { spots, more };
}

const overlaps = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** Each with its depth, and after what holds it. */
function nested(things) {
  const [ids, held] = [new Set(things.map(({ id }) => id)), new Map()];
  for (const thing of things) {
    const holder = ids.has(thing.holder) ? thing.holder : null;
    held.set(holder, held.get(holder) ?? []).get(holder).push(thing);
  }
  const under = (holder, depth) => (held.get(holder) ?? []).flatMap((thing) => [[thing, depth], ...under(thing.id, depth + 1)]);
  return under(null, 0);
}
