// Every screen, with the argument that it is entered with. One that is about a game is about the app's.
#pragma once

typedef enum screen_id {
    SCREEN_NONE,
    SCREEN_MENU,
    SCREEN_ARCADE,
    SCREEN_GAME,          // The model's run, alone, beside a ghost or in a race; and its result.
    SCREEN_MISSED_RESULT, // The model's result, where it has no run.

    SCREEN_FRIENDS, // A new room, or a code or link to join.
    SCREEN_ROOM,    // A code or link to join, or nothing for the model's room.
    SCREEN_QUEUE,
    SCREEN_GHOST, // A run's id.

    SCREEN_LEADERBOARD, // Nothing, "MODE" or "campaign/LEVEL".
    SCREEN_PROFILE,     // A player's id.
    SCREEN_REPLAY,      // A run's id.
    SCREEN_DAILY,

    SCREEN_CAMPAIGN,
    SCREEN_HELP,
    SCREEN_EVENTS,
    SCREEN_PLAYER,
    SCREEN_SERVER,
    SCREEN_SETTINGS,
    SCREEN_COUNT
} screen_id;
