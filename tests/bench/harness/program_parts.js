// The parts that one program measures by itself.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, programPath } from '../../support/programs.js';
import { inFreshFolder, jsonFrom } from './commands.js';
import { atMost, number, row, under } from './figures.js';

const FRAME_BUDGET_MS = 1000 / 60 / 4;
const RANK_COSTS = {
  rankUs: 'My rank',
  aroundUs: 'The rows around me',
  deepPageUs: 'A deep page',
  newBestUs: 'Storing a new best',
};

function countInstructions(job) {
  return inFreshFolder(async (folder) => {
    const file = join(folder, 'callgrind.out');
    const callgrind = ['valgrind', '--tool=callgrind', '--toggle-collect=measured_*'];
    const played = await jsonFrom([
      ...callgrind, `--callgrind-out-file=${file}`, programPath('gemrace-rules'), job,
    ]);
    const instructions = Number(/^totals: (\d+)/m.exec(readFileSync(file, 'utf8'))?.[1]);
    if (!instructions) throw new Error('callgrind counted nothing');
    return { ...played, instructions };
  });
}

export const rules = {
  measure: async () => ({
    hinted: await countInstructions('hinted'),
    strong: await countInstructions('strong'),
    json: await countInstructions('json'),
  }),
  rows({ hinted, strong, json }) {
    const aMove = ({ instructions, moves }) => [instructions / moves];
    return [
      row('Instructions for a classic move with its next hint', aMove(hinted), '', atMost(2400)),
      row("… for the strong bot's moves, which clear more", aMove(strong), ''),
      row('… with the whole reply written', aMove(json), ''),
    ];
  },
};

export const ranks = {
  measure() {
    return inFreshFolder((folder) => jsonFrom([programPath('gemrace-ranks'), folder], { side: 'server' }));
  },
  rows({ sizes }) {
    const [small, large] = [sizes[0], sizes.at(-1)];
    const [few, many] = [number(small.players), number(large.players)];
    return [
      ...Object.entries(RANK_COSTS).flatMap(([cost, what]) => [
        row(`${what}: ${many} players ÷ ${few}`, [large[cost] / small[cost]], '×', atMost(3)),
        row(`… at ${many}`, [large[cost]], ' µs'),
      ]),
      row(`Start-up with ${many} players`, [large.startMs], ' ms'),
      row('… first use of their board', [large.firstUseMs], ' ms'),
      row('… memory', [large.memoryBytes / 1e6], ' MB'),
    ];
  },
};

function frameRows(whose, { p99Ms, medianMs, maxMs }) {
  return [
    row(`${whose} time a frame, 99th percentile`, [p99Ms], ' ms', under(FRAME_BUDGET_MS)),
    row('… median', [medianMs], ' ms'),
    row('… longest', [maxMs], ' ms'),
  ];
}

export const frames = {
  measure: async () => ({
    page: await jsonFrom([process.execPath, join(ROOT, 'tests/bench/page_frames.js'), programPath('.')]),
    desktop: await jsonFrom([join(ROOT, 'tests/bench/desktop_frames.sh'), programPath('.')]),
  }),
  rows: ({ page, desktop }) => [
    ...frameRows("The page's script", page),
    ...frameRows("The desktop client's CPU", desktop),
  ],
};
