import type { Api } from '../../../harness/model/endpoint.js';
import { CHAT } from './chat.js';
import type { Front } from './front.js';
import { MESSAGES } from './messages.js';
import { RESPONSES } from './responses.js';

export const FRONTS: Readonly<Record<Api, Front>> = { chat: CHAT, responses: RESPONSES, messages: MESSAGES };
