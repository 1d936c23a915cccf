import { z } from 'zod';
import { craft, place } from './crafting.js';
import { eat } from './eat.js';
import { clear, harvest, plant, till, water } from './farming.js';
import { inspect } from './inspect.js';
import { checkMail } from './mail.js';
import { navigate, travel } from './moving.js';
import { refill } from './refill.js';
import { respond } from './respond.js';
import { sleep, wait } from './resting.js';
import { buy, sell, stock } from './shopping.js';
import { chest, discard, ship } from './storing.js';
import { talk } from './talk.js';
import { defineTool, done, type Tool } from './tool.js';

const stop: Tool = defineTool({
  name: 'stop',
  description: 'End the episode.',
  args: z.object({ status: z.enum(['done', 'give_up']) }),
  run: async () => done('stopped.'),
});

/** The farmer's tools, in the order that a model is shown them. */
export const FARMER_TOOLS: readonly Tool[] = [
  navigate,
  travel,
  till,
  plant,
  water,
  harvest,
  clear,
  refill,
  stock,
  buy,
  sell,
  ship,
  chest,
  craft,
  place,
  eat,
  discard,
  checkMail,
  talk,
  inspect,
  wait,
  sleep,
  respond,
  stop,
];
