// The scene from above, after one step: rooms, doors, objects and the robot's way. The caption says the same in words.

import { button, card, el, fill, set, svg } from "./dom.js";
import { floorOf, shortened, spotsOf, standing, stateAfter, wayOf } from "./floor.js";

const MAX_SAID = 8;
const listed = (words) => words.slice(0, MAX_SAID).join(", ") + (words.length > MAX_SAID ? ` and ${words.length - MAX_SAID} more` : "");
const rect = (name, { x, y, w, h }, ...children) => svg(`rect.${name}`, { x, y, width: w, height: h, rx: 4 }, ...children);
const line = (name, points) => svg(`polyline.${name}`, { points: points.join(" ") });
const label = (name, [x, y], words) => svg(`text.${name}`, { x, y }, words);

/** `findings` are those to mark. `chosen` is told each step that is shown. Gives the card, and a way to show a step. */
export function drawPlanView({ floor_plan: layout, steps }, findings, chosen) {
  const picture = set(svg("svg"), { role: "img" });
  const [frame, caption] = [el("div.floor", picture), set(el("p.caption"), { "aria-live": "polite" })];
  const slider = set(el("input"), { type: "range", min: 0, max: layout.steps.length, "aria-label": "Step shown in the plan view" });
  const scale = el("small");
  let [now, floor] = [0, null];
  const draw = () => {
    const here = findings.filter(({ step }) => step === now);
    const marked = new Set((here.length ? here : findings).flatMap(({ objects }) => objects));
    const [state, title] = [stateAfter(layout, now), now ? `After step ${now}, ${steps[now - 1]}` : "Before the plan"];
    set(slider, { "aria-valuetext": title }).value = now;
    fill(caption, el("b", `${title}. `), inWords(layout, now, state, marked));
    if (!floor) return;
    set(picture, { viewBox: `0 0 ${floor.width} ${floor.height}`, "aria-label": `The scene from above. ${title}.` });
    fill(picture, drawFloor(floor, layout, marked), drawMoment(floor, layout, now, state, marked));
  };
  const show = (step) => {
    now = Math.max(0, Math.min(layout.steps.length, step));
    draw();
    chosen(now);
  };
  const watcher = new ResizeObserver(() => {
    if (!frame.isConnected) return watcher.disconnect();
    if (!frame.clientWidth || frame.clientWidth === floor?.width) return;
    floor = floorOf(layout, frame.clientWidth);
    const undrawn = layout.objects.filter((thing) => !floor.panels.has(floor.keyOf(thing)) && !floor.doorIds.has(thing.id));
    const isToScale = !layout.rooms.length || floor.toScale;
    fill(scale, undrawn.length > 0 && `In no stated room: ${listed(undrawn.map(({ id }) => id))}. `, isToScale ? "Positions are to scale." : "The rooms are not to scale.");
    requestAnimationFrame(draw);
  });
  watcher.observe(frame);
  slider.addEventListener("input", () => show(Number(slider.value)));
  const move = (by, words) => set(button("button", () => show(now + by), words), { "aria-label": `${words} step` });
  const notes = el("p", scale, el("small", " What has no position is listed. A ring marks an object of a finding. Where facts are open, this is one of the ways they can be."));
  return [card("plan-view", "Plan view", el("div.controls", move(-1, "Previous"), slider, move(1, "Next")), frame, caption, notes), show];
}

function inWords(layout, now, state, marked) {
  const { robot = layout.robot, way = [] } = layout.steps[now - 1] ?? {};
  const held = [...state.values()].filter(({ holder }) => holder === robot.id).map(({ id }) => id);
  const whereIs = ({ id, holder, room }) => {
    const places = [holder && (holder === robot.id ? "with the robot" : `at ${holder}`), room && `in ${room}`].filter(Boolean);
    return places.length ? `${id} (${places.join(", ")})` : id;
  };
  const came = way.length > 1 ? `, by way of ${listed(way.slice(0, -1))}` : "";
  return [
    robot.room && `The robot is in ${robot.room}${came}. `,
    held.length > 0 && `${robot.room ? "It" : "The robot"} holds ${listed(held)}. `,
    marked.size > 0 && `Marked: ${listed([...marked].map((id) => whereIs(state.get(id) ?? { id })))}.`,
  ];
}

function drawFloor({ panels, doors }, layout, marked) {
  const rooms = [...panels].map(([id, panel]) => {
    const name = id || (layout.rooms.length ? "In no stated room" : "The scene");
    return svg(`g.room${marked.has(id) ? ".marked" : ""}`, {}, svg("title", {}, name), rect("walls", panel), label("title", [panel.x + 10, panel.y + 15], shortened(name)));
  });
  const ways = doors.map(({ id, sides, at: [x, y], ends }) => {
    const name = `${id ?? "An opening"}, between ${sides.join(" and ")}`;
    return svg(`g.door${marked.has(id) ? ".marked" : ""}`, {}, svg("title", {}, name), line("link", ends), id !== null && rect("leaf", { x: x - 8, y: y - 8, w: 16, h: 16 }));
  });
  return [rooms, ways];
}

function drawMoment(floor, layout, now, state, marked) {
  const robots = [layout.robot, ...layout.steps.map(({ robot }) => robot)];
  const ways = layout.steps.slice(0, now).map((leg, i) => line(i === now - 1 ? "way.latest" : "way", wayOf(floor, robots[i], leg)));
  const [moved, zones] = [layout.steps.flatMap((leg) => leg.moved), layout.zones].map((things) => new Set(things.map(({ id }) => id)));
  const held = [...state.values()].filter(({ holder }) => holder === layout.robot.id);
  const isCarried = (thing, depth = 0) => held.includes(thing) || (depth < 20 && state.has(thing.holder) && isCarried(state.get(thing.holder), depth + 1));
  const things = [...state.values(), ...layout.zones].filter((thing) => !floor.doorIds.has(thing.id) && !isCarried(thing));
  const at = standing(floor, robots[now]);
  const { spots, more } = spotsOf(floor, things, ({ id }) => (marked.has(id) ? 0 : moved.has(id) ? 1 : 2), at);
  const boxes = spots.filter(({ box }) => box).map(({ thing, box }) => rect(zones.has(thing.id) ? "zone" : "size", box));
  const drawn = spots.map(({ thing, at, name }) => drawThing(thing, at, name, marked.has(thing.id)));
  const rest = more.map(({ at: [x, y], count }) => label("more", [x - 4, y], `and ${count} more`));
  const carried = at && held.map((thing, i) => drawThing(thing, [at[0] - 14, at[1] - 16 * i], { x: at[0] - 23, y: at[1] - 16 * i, anchor: "end" }, marked.has(thing.id)));
  const robot = at && svg("g.robot", {}, svg("path", { d: `M${at}m0 -9l9 9l-9 9l-9 -9z` }), label("name", [at[0] + 13, at[1]], "robot"));
  // What is marked comes last, so that nothing covers it.
  return [boxes, ways, drawn.sort((a, b) => a.classList.length - b.classList.length), rest, robot, carried];
}

function drawThing({ id, holder }, [cx, cy], name, isMarked) {
  const words = name && set(label("name", [name.x, name.y], shortened(id)), { "text-anchor": name.anchor ?? "start" });
  const shapes = [isMarked && svg("circle.ring", { cx, cy, r: 6.5 }), svg("circle.spot", { cx, cy, r: 3 })];
  return svg(`g.thing${isMarked ? ".marked" : ""}`, {}, svg("title", {}, holder ? `${id}, at ${holder}` : id), shapes, words);
}
