import { test } from 'node:test';
import { tour } from './tour.js';
import { openFirefox } from './firefox.js';

test('Firefox', (t) => tour(t, openFirefox));
