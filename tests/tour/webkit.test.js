import { test } from 'node:test';
import { tour } from './tour.js';
import { openWebKit } from './webkit.js';

test('WebKit', (t) => tour(t, openWebKit));
