import { App } from '../leaderboard/app.js';
import { mount } from '../shared/shell.js';

mount(<App />);
