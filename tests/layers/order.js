// The layers of each program, lowest first. A file may include those of its own layer and of lower ones.
// Folders in one row are peers: `apart` ones know nothing of each other, and `together` ones may.
// A file belongs to the longest path here that holds it.

const apart = (...folders) => ({ folders, mayMeet: false });
const together = (...folders) => ({ folders, mayMeet: true });
const within = (top, rows) => rows.map((row) => (
  { ...row, folders: row.folders.map((folder) => `${top}/${folder}`) }
));

const COMMON = within('common', ['engine/', 'games/*/', 'games/', 'base/', 'protocol/'].map((f) => apart(f)));
const FEATURES = together(
  'play/', 'race/', 'tournament/', 'club/', 'records/', 'review/', 'progress/', 'player/',
  'screen/', 'framed/',
  'console/',
);

export const PROGRAMS = [
  [...COMMON, ...within('server', [
    apart('base/'),
    apart('net/', 'store/'),
    apart('store/ranks/'),
    apart('store/jobs/', 'store/sqlite/'),
    apart('store/rescue/', 'store/service/'),
    apart('bodies/'),
    apart('lobby/session/'),
    apart('lobby/play/'),
    apart('lobby/rooms/'),
    apart('lobby/tournaments/', 'lobby/clubs/'),
    apart('lobby/contests/*/'),
    apart('lobby/console/'),
    apart('lobby/'),
    apart('api/', 'review/'),
    apart('cli/'),
  ])],
  [...COMMON, apart('client/link/'), apart('client/bot/')],
  [...COMMON, apart('client/link/'), apart('client/text/')],
  [...COMMON, apart('client/link/'), ...within('client/sdl', [
    apart('core/'),
    apart('net/', 'ui/', 'sound/'),
    together('games/', 'games/*/'),
    apart('app/'),
    FEATURES,
    apart(''),
  ])],
  [...COMMON, ...within('client/web', [
    apart('core/'),
    apart('net/', 'sound/'),
    apart('ui/', 'offline/'),
    together('games/', 'games/*/'),
    apart('app/'),
    FEATURES,
    apart(''),
  ])],
];

/** A library's header, and the only folders that may include it. */
export const LIBRARIES = {
  'sqlite3.h': ['server/store/sqlite/'],
  'uv.h': ['server/base/', 'server/net/', 'server/store/', 'server/api/', 'server/review/', 'server/cli/'],
  'libwebsockets.h': ['client/link/'],
  'SDL.h': ['client/sdl/'],
};
