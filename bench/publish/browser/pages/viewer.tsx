import { mount } from '../shared/shell.js';
import { App } from '../viewer/app.js';

mount(<App />);
