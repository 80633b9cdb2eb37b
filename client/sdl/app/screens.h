// Every screen: its id, the `app_screen` that its file defines, and the argument that it is entered with. One
// that is about a game is about the app's.
#pragma once

#define SCREENS(X)                                                                                           \
    X(SCREEN_MENU, menu_screen)                                                                              \
    X(SCREEN_ARCADE, arcade_screen)                                                                          \
    X(SCREEN_BATTLE, battle_screen) /* Nothing, or the strength of a bot to fight at once. */                \
    X(SCREEN_GAME, game_screen)     /* The model's run, alone or beside others; and its result. */           \
    X(SCREEN_MISSED_RESULT, missed_result_screen) /* The model's result, where it has no run. */             \
    X(SCREEN_FRIENDS, friends_screen)             /* A new room, or a code or link to join. */               \
    X(SCREEN_ROOM, room_screen)   /* A code or link to join, or nothing for the model's room. */             \
    X(SCREEN_QUEUE, queue_screen) /* A mode, or nothing for the one last chosen. */                          \
    X(SCREEN_LIVE, live_screen)                                                                              \
    X(SCREEN_TOURNAMENTS, tournaments_screen)                                                                \
    X(SCREEN_TOURNAMENT, tournament_screen) /* Its code. */                                                  \
    X(SCREEN_CLUBS, clubs_screen)                                                                            \
    X(SCREEN_CLUB, club_screen)               /* Its id. */                                                  \
    X(SCREEN_INVITE, invite_screen)           /* A club's invite code. */                                    \
    X(SCREEN_GHOST, ghost_screen)             /* A run's id. */                                              \
    X(SCREEN_LEADERBOARD, leaderboard_screen) /* Nothing, "MODE" or "campaign/LEVEL". */                     \
    X(SCREEN_PROFILE, profile_screen)         /* A player's id. */                                           \
    X(SCREEN_REPLAY, replay_screen)           /* A run's id. */                                              \
    X(SCREEN_REVIEW, review_screen)           /* A run's id. */                                              \
    X(SCREEN_DAILY, daily_screen)                                                                            \
    X(SCREEN_CAMPAIGN, campaign_screen)                                                                      \
    X(SCREEN_HELP, help_screen)                                                                              \
    X(SCREEN_EVENTS, events_screen)                                                                          \
    X(SCREEN_PLAYER, player_screen)                                                                          \
    X(SCREEN_LINK, link_screen)                                                                              \
    X(SCREEN_SIGN_IN, sign_in_screen) /* A device's link, or nothing for one who was signed out. */          \
    X(SCREEN_REPORT, report_screen)   /* See report_open. */                                                 \
    X(SCREEN_BAN, ban_screen)                                                                                \
    X(SCREEN_SERVER, server_screen)                                                                          \
    X(SCREEN_SETTINGS, settings_screen)

#define SCREEN_ID(id, screen) id,

typedef enum screen_id {
    SCREEN_NONE,
    SCREENS(SCREEN_ID)
} screen_id;
