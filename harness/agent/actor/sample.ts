import { compilePredicate } from '../../contract/predicate/predicate.js';
import { compileScore } from '../../contract/predicate/score.js';
import { Mirror } from '../../contract/protocol/mirror.js';
import type { Crop, Delta, Item } from '../../contract/protocol/state.js';
import { NO_ORDERS } from '../../contract/session/orders.js';
import { wireTools } from '../../model/schema.js';
import { renderPrompt } from '../../observe/prompt.js';
import { Recent } from '../../observe/recent.js';
import { renderView } from '../../observe/view.js';
import { COMPANION_TOOLS } from '../../tools/companions/tools.js';
import { FARMER_TOOLS } from '../../tools/farmer/toolset.js';
import { sampleHarness } from '../director/sample.js';
import { NOTES_ROOM, NOTES_RULES, Notebook, withNoteArg } from './notebook.js';
import { withTilesAsText } from './terse.js';

const parsnip: Crop = { name: 'Parsnip', daysLeft: 2, ripe: false, dead: false, scythe: false };
const wood: Item = { id: '(O)388', name: 'Wood', count: 9, quality: 0, kind: 'other', price: 2 };
const chest = { blocked: true, thing: { kind: 'chest' as const, name: 'Chest', items: [wood] } };

/** A tiny world with one of everything that the view can show. */
const WORLD: Delta = {
  world: { ready: true, day: 3, season: 'spring', year: 1, daysPlayed: 3, time: 900, weather: 'sun' },
  players: {
    farmer: {
      name: 'Farmer',
      location: 'Farm',
      x: 1,
      y: 1,
      facing: 2,
      free: false,
      money: 500,
      stamina: 12.5,
      maxStamina: 270,
      exhausted: true,
      health: 100,
      maxHealth: 100,
      passedOut: false,
      bag: [
        { id: '(T)Hoe', name: 'Hoe', count: 1, quality: 0, kind: 'hoe' },
        { id: '(O)472', name: 'Parsnip Seeds', count: 5, quality: 0, kind: 'seed' },
        { id: '(O)24', name: 'Parsnip', count: 2, quality: 1, kind: 'other', price: 43, energy: 35 },
        { id: '(O)93', name: 'Torch', count: 2, quality: 0, kind: 'placeable' },
        null,
      ],
      can: { water: 7, capacity: 40 },
      levels: { farming: 1, mining: 0, foraging: 0, fishing: 0, combat: 0 },
      mail: 1,
      menu: { kind: 'question', text: 'Well?', choices: ['Yes', 'No'] },
    },
  },
  maps: {
    Farm: {
      rows: ['#,,,~~..........', '................', '................'],
      outdoors: true,
      exits: [{ kind: 'door', x: 0, y: 0, to: 'FarmHouse', toX: 0, toY: 0, hours: [900, 2100] }],
      spots: [{ kind: 'mailbox', x: 1, y: 0 }],
    },
    FarmHouse: { rows: [',,'], outdoors: false, exits: [], spots: [] },
  },
  tiles: {
    Farm: {
      '2,1': { blocked: false, soil: 'dry' },
      '3,1': { blocked: false, soil: 'wet', crop: parsnip },
      '4,1': { blocked: false, soil: 'dry', crop: parsnip },
      '5,1': { blocked: false, soil: 'dry', crop: { ...parsnip, daysLeft: 0, ripe: true } },
      '6,1': { blocked: false, soil: 'dry', crop: { ...parsnip, daysLeft: 0, dead: true } },
      '2,2': { blocked: true, thing: { kind: 'stone', name: 'Stone' } },
      '3,2': { blocked: true, thing: { kind: 'pickup', name: 'Leek' } },
      '4,2': chest,
      '14,2': { blocked: true, thing: { kind: 'weeds', name: 'Weeds' } },
    },
    FarmHouse: { '0,0': { blocked: false, soil: 'wet' }, '1,0': chest },
  },
  villagers: {
    Lewis: {
      location: 'Farm',
      x: 5,
      y: 2,
      friendship: 65,
      talkedToday: true,
      giftsToday: 1,
      giftsThisWeek: 1,
    },
  },
  recipes: { Chest: { needs: [{ name: 'Wood', count: 50 }], makes: 'Chest', count: 1 } },
  bin: [wood],
};

/** The same farmer, hurt, on a floor of the mines, with a companion there and one on the Farm. */
function underground(): Mirror {
  const state = new Mirror(WORLD);
  const { farmer } = state;
  const location = 'UndergroundMine2';
  const hurt = { ...farmer, location, health: 15, menu: null };
  state.apply({
    players: { farmer: hurt, Companion1: hurt, Companion2: farmer },
    maps: { [location]: { rows: [',,,,', ',,,,'], outdoors: false, exits: [], spots: [] } },
    tiles: {
      [location]: {
        '2,0': { blocked: true, thing: { kind: 'stone', name: 'Copper Node', health: 3 } },
        '3,0': { blocked: true, thing: { kind: 'ladder', name: 'Ladder' } },
      },
    },
    monsters: { one: { name: 'Green Slime', location, x: 3, y: 1, health: 9, maxHealth: 24 } },
  });
  return state;
}

/** What a model would be sent for a fixed world. It changes when the wording does, not when code moves. */
export function samplePrompts(): string {
  const compiled = compilePredicate('area(12,1,15,2).debris == 0 and money > start.money', null);
  const scored = compileScore('money + 2 * harvested', null);
  if (!compiled.ok || !scored.ok) throw new Error('The sample predicate or score is not valid.');
  const { predicate } = compiled;
  const limits = { decisions: 9, days: 2 };
  const briefing = {
    objective: 'Craft a gift.',
    success: predicate,
    fail: predicate,
    limits,
    tools: FARMER_TOOLS,
    show: { recipes: ['all'], villagers: ['all'] },
  };
  const recent = new Recent();
  recent.add({ kind: 'invalid', why: 'no_call', message: '', repairs: [] }, { ok: false, text: 'None.' });
  recent.add(
    { kind: 'call', tool: 'till', args: { tiles: [{ x: 2, y: 1 }] }, repairs: [] },
    { ok: true, text: 'One.' },
  );
  const state = new Mirror(WORLD);
  const now = { state, start: state, decisionsLeft: 7 };
  const view = renderView(briefing, now, recent.lines());
  const below = { ...now, state: underground() };
  const crew = { ...briefing, tools: COMPANION_TOOLS };
  const graded = { ...briefing, success: undefined, score: scored.score };
  const orders = new Map([
    ['Companion1', { ...NO_ORDERS, autoCombat: true }],
    ['Companion2', NO_ORDERS],
  ]);
  const notebook = new Notebook();
  notebook.write(`old: gone\nplan: ${'x'.repeat(NOTES_ROOM)}`);
  const long = { ...graded, limits: { decisions: 600, days: 1 } };
  const atHome = new Mirror(WORLD);
  atHome.apply({ players: { farmer: { ...state.farmer, location: 'FarmHouse' } } });
  return JSON.stringify([
    renderPrompt(long, false, { rules: [NOTES_RULES] }),
    wireTools(FARMER_TOOLS.slice(0, 3).map(withNoteArg).map(withTilesAsText)),
    [new Notebook().lines(), notebook.lines()],
    [state, atHome].map((one) => renderView(long, { ...now, state: one }, [])),
    renderView(briefing, below, []),
    renderPrompt(crew),
    wireTools(COMPANION_TOOLS),
    renderView(crew, { ...below, orders }, []),
    renderPrompt(briefing),
    wireTools(FARMER_TOOLS),
    view,
    sampleHarness(briefing, predicate, now),
    renderPrompt(graded),
    renderView(graded, now, []),
    sampleHarness(graded, predicate, now),
  ]);
}
