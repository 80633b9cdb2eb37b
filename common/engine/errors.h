// The one table of errors: each has a reason, a code and its English. A program acts on the code, which many
// reasons share, and a client words the reason. docs/errors.md lists them, and neither may ever change.
#pragma once

#include "common/engine/json_writer.h"

#define ERROR_PREFACE "That request is not valid: "

// clang-format off
#define ERROR_LIST(X)                                                                                        \
    /* Each code's own */                                                                                    \
    X(BAD_JSON, "bad_json", BAD_JSON, "That message is not one JSON object.")                                \
    X(BAD_REQUEST, "bad_request", BAD_REQUEST, "That request is not valid.")                                 \
    X(UNKNOWN_TYPE, "unknown_type", UNKNOWN_TYPE, "The server does not know that type of message.")          \
    X(BAD_PROTOCOL, "bad_protocol", BAD_PROTOCOL, "This server speaks protocol 1.")                          \
    X(HELLO_FIRST, "hello_first", HELLO_FIRST, "Send hello first.")                                          \
    X(BAD_TOKEN, "bad_token", BAD_TOKEN, "No player here has that token.")                                   \
    X(BAD_NAME, "bad_name", BAD_NAME, "That name cannot be used.")                                           \
    X(NAME_TAKEN, "name_taken", NAME_TAKEN, "Someone already has that name.")                                \
    X(BUSY, "busy", BUSY, "Finish or leave your game first.")                                                \
    X(UNAVAILABLE, "unavailable", UNAVAILABLE, "The server cannot reach its storage. Try again soon.")       \
    X(NO_RUN, "no_run", NO_RUN, "You have no game in progress.")                                             \
    X(BAD_MOVE, "bad_move", BAD_MOVE, "That is not a move in this game, or not a possible one.")             \
    X(NO_MATCH, "no_match", NO_MATCH, "That swap makes no match.")                                           \
    X(STALE, "stale", STALE, "That was meant for an earlier board.")                                         \
    X(NO_ROOM, "no_room", NO_ROOM, "There is no such room. It may have expired.")                            \
    X(ROOM_FULL, "room_full", ROOM_FULL, "That room has no free seat.")                                      \
    X(NOT_HOST, "not_host", NOT_HOST, "Only the host can do that.")                                          \
    X(SECRET, "secret", SECRET, "That replay is secret while others can still play the same game.")          \
    X(RATE_LIMITED, "rate_limited", RATE_LIMITED, "Too many requests. Wait a moment.")                       \
    X(REPLACED, "replaced", REPLACED, "You are playing somewhere else.")                                     \
    X(BANNED, "banned", BANNED, "This player has been banned from the server.")                              \
    X(NO_TOURNAMENT, "no_tournament", NO_TOURNAMENT, "There is no such tournament. It may have expired.")    \
    X(NO_CLUB, "no_club", NO_CLUB, "There is no such club. Its invite may have been replaced.")              \
    X(CLOSED, "closed", CLOSED, "That is closed to you.")                                                    \
    X(NOT_ADMIN, "not_admin", NOT_ADMIN, "Only the club's admins can do that.")                              \
    X(FORBIDDEN, "forbidden", FORBIDDEN, "That is for the server's moderators.")                             \
    X(NOT_FOUND, "not_found", NOT_FOUND, "There is nothing at that address.")                                \
    /* Any request */                                                                                        \
    X(INVALID, "invalid", BAD_REQUEST, ERROR_PREFACE "{detail}.")                                            \
    X(UNREADABLE, "unreadable", BAD_JSON, "That message cannot be read: {detail}.")                          \
    X(NEEDS_SERVER, "needs_server", UNKNOWN_TYPE, "That needs a server, and you are playing offline.")       \
    X(NEEDS_TEST_MODE, "needs_test_mode", UNKNOWN_TYPE, "That needs a server started with --test-mode.")     \
    X(RESTARTING, "restarting", UNAVAILABLE, "The server is restarting.")                                    \
    /* Identity */                                                                                           \
    X(HELLO_TWICE, "hello_twice", BAD_REQUEST, "This connection has said hello already.")                    \
    X(RECOVERY_CODE_FORM, "recovery_code_form", BAD_TOKEN,                                                   \
      "A recovery code is six groups of four letters and digits.")                                           \
    X(NAME_BLOCKED, "name_blocked", BAD_NAME, "That name is not allowed here.")                              \
    X(NAME_EMPTY, "name_empty", BAD_NAME, "A name needs at least one character.")                            \
    X(NAME_TOO_LONG, "name_too_long", BAD_NAME, "A name can have at most 20 characters.")                    \
    X(NAME_TOO_HEAVY, "name_too_heavy", BAD_NAME, "A name with so many accents or emoji must be shorter.")   \
    X(NAME_ACCENTS, "name_accents", BAD_NAME, "A name cannot have stray or piled-up accents.")               \
    X(NAME_INVISIBLE, "name_invisible", BAD_NAME,                                                            \
      "A name cannot have control, invisible or direction-changing characters.")                             \
    X(NAME_NOT_UNICODE, "name_not_unicode", BAD_NAME, "A name must be valid Unicode text.")                  \
    X(TITLE_TOO_LONG, "title_too_long", BAD_NAME, "That name can have at most 40 characters.")               \
    X(NAME_LOCKED, "name_locked", BAD_NAME, "A moderator has set your name, and you cannot change it.")      \
    X(BAD_LINK_CODE, "bad_link_code", BAD_TOKEN,                                                             \
      "That link code is wrong, used or out of date. Ask the other device for a new one.")                   \
    X(TOKEN_ENDED, "token_ended", BAD_TOKEN, "That token has been replaced. Use the new recovery code.")     \
    /* Runs */                                                                                               \
    X(NO_SUCH_LEVEL, "no_such_level", BAD_REQUEST,                                                           \
      ERROR_PREFACE "the campaign has no such level.")                                                       \
    X(LEVEL_LOCKED, "level_locked", BAD_REQUEST,                                                             \
      ERROR_PREFACE "you have not reached that level yet.")                                                  \
    X(DAILY_NEEDS_SERVER, "daily_needs_server", BAD_REQUEST,                                                 \
      ERROR_PREFACE "the daily board needs a server.")                                                       \
    X(EARLIER_GAME, "earlier_game", STALE, "That was meant for an earlier game.")                            \
    X(NO_PAUSED_RUN, "no_paused_run", NO_RUN, "You have no paused run of that game.")                        \
    /* Moves */                                                                                              \
    X(TUTORIAL_MOVE, "tutorial_move", BAD_MOVE, "The tutorial takes only the move that it shows.")           \
    X(MATCH3_MOVE_FORM, "match3_move_form", BAD_MOVE, "A move is two cells, like d4e4.")                     \
    X(MATCH3_APART, "match3_apart", BAD_MOVE, "Those two gems are not neighbours.")                          \
    X(MATCH3_OFF_BOARD, "match3_off_board", BAD_MOVE, "That cell is not on the board.")                      \
    X(MATCH3_FROZEN, "match3_frozen", BAD_MOVE, "A frozen gem cannot be swapped.")                           \
    X(SUDOKU_MOVE_FORM, "sudoku_move_form", BAD_MOVE,                                                        \
      "A move is a cell from a1 to i9 and a digit, like c7=5.")                                              \
    X(SUDOKU_FILLED, "sudoku_filled", BAD_MOVE, "That cell is filled already.")                              \
    X(BLOCKS_MOVE_FORM, "blocks_move_form", BAD_MOVE, "Falling Blocks has no key of that name.")             \
    X(GEARS_MOVE_FORM, "gears_move_form", BAD_MOVE, "A move is like c3=12, c3=off, c3=flip, c3d3 or run.")   \
    X(GEARS_PEG_TAKEN, "gears_peg_taken", BAD_MOVE, "That peg is not free.")                                 \
    X(GEARS_NOT_YOURS, "gears_not_yours", BAD_MOVE, "That peg has no piece of yours.")                       \
    X(GEARS_NONE_LEFT, "gears_none_left", BAD_MOVE, "The palette has no such piece left.")                   \
    X(GEARS_NOT_COMPOUND, "gears_not_compound", BAD_MOVE, "Only a compound gear can be flipped.")            \
    /* Rooms */                                                                                              \
    X(NOT_IN_ROOM, "not_in_room", NO_ROOM, "You are not in a room.")                                         \
    X(PLAYED_ALONE, "played_alone", BAD_REQUEST,                                                             \
      ERROR_PREFACE "the daily board and the tutorial are played alone.")                                    \
    X(NOBODY_READY, "nobody_ready", BAD_REQUEST, ERROR_PREFACE "nobody else is ready.")                      \
    X(RACE_NOT_OVER, "race_not_over", BUSY, "Wait until the race is over.")                                  \
    X(RACE_PAUSED, "race_paused", BUSY, "The race waits for the others to come back.")                       \
    X(NO_RACE, "no_race", NO_RUN, "No race is under way.")                                                   \
    X(NO_SEAT, "no_seat", ROOM_FULL, "That room has no free seat, but you can watch.")                       \
    X(RACE_UNDER_WAY, "race_under_way", ROOM_FULL, "A race is under way in that room, but you can watch.")   \
    X(REMOVED, "removed", ROOM_FULL, "The host has removed you from that room, but you can watch.")          \
    X(LAST_SEATED, "last_seated", ROOM_FULL, "A room needs someone in a seat, and you are the last.")        \
    X(BATTLE_NEEDS_RIVAL, "battle_needs_rival", BAD_REQUEST, "A battle needs a rival: join the queue or a room.") \
    X(BATTLE_FOR_TWO, "battle_for_two", ROOM_FULL, "A battle is for two players. Remove someone first.")     \
    X(WATCHERS_FULL, "watchers_full", ROOM_FULL, "That room has all the watchers it can hold.")              \
    X(ROOMS_FULL, "rooms_full", RATE_LIMITED, "The server has all the rooms it can hold. Try again soon.")   \
    /* Tournaments */                                                                                        \
    X(NOT_IN_TOURNAMENT, "not_in_tournament", NO_TOURNAMENT, "You are not in a tournament.")                 \
    X(ENTRY_LOCKED, "entry_locked", CLOSED, "The organiser has locked entry, but you can watch.")            \
    X(TOURNAMENT_FULL, "tournament_full", CLOSED, "That tournament is full, but you can watch.")             \
    X(ENTRANT_REMOVED, "entrant_removed", CLOSED, "The organiser has removed you from that tournament.")     \
    X(MEMBERS_ONLY, "members_only", CLOSED, "That tournament is for its club's members, but you can watch.") \
    X(TOURNAMENT_OVER, "tournament_over", CLOSED, "That tournament is over.")                                \
    X(AUDIENCE_FULL, "audience_full", CLOSED, "That tournament has all the watchers it can hold.")           \
    X(NOBODY_ENTERED, "nobody_entered", BAD_REQUEST, "Nobody is here to play yet.")                          \
    X(ROUND_NOT_OVER, "round_not_over", BUSY, "Wait until the round is over.")                               \
    X(NO_ROUND, "no_round", NO_RUN, "No round is under way.")                                                \
    X(TOURNAMENT_BEGUN, "tournament_begun", BUSY, "That cannot change once the tournament has begun.")       \
    X(BATTLE_NEEDS_ARENA, "battle_needs_arena", BAD_REQUEST, "A battle is for two. Hold an arena for it.")   \
    X(NO_SUCH_ENTRANT, "no_such_entrant", BAD_REQUEST, "That player is not in the tournament.")              \
    X(COHOSTS_FULL, "cohosts_full", BAD_REQUEST, "A tournament can have at most 8 co-hosts.")                \
    X(HOSTING_TOO_MANY, "hosting_too_many", RATE_LIMITED,                                                    \
      "You host too many unfinished tournaments (limit: open tournaments). End one first.")                  \
    X(TOURNAMENTS_FULL, "tournaments_full", RATE_LIMITED,                                                    \
      "The server has all the tournaments it can hold. Try again soon.")                                     \
    /* Clubs */                                                                                              \
    X(NOT_MEMBER, "not_member", NO_CLUB, "You are not in that club.")                                        \
    X(CLUB_FULL, "club_full", CLOSED, "That club is full.")                                                  \
    X(MEMBER_REMOVED, "member_removed", CLOSED,                                                              \
      "An admin has removed you from that club. Ask for a new invite.")                                      \
    X(NO_SUCH_MEMBER, "no_such_member", BAD_REQUEST, "That player is not in the club.")                      \
    X(LAST_ADMIN, "last_admin", BAD_REQUEST, "A club needs an admin. Make someone else one first.")          \
    X(NO_SUCH_SEASON, "no_such_season", NOT_FOUND, "That club has no such season.")                          \
    X(SEASONS_FULL, "seasons_full", BAD_REQUEST,                                                             \
      "That club has all the seasons it can hold. Remove one first.")                                        \
    X(TOO_MANY_CLUBS, "too_many_clubs", RATE_LIMITED,                                                        \
      "You are in too many clubs (limit: clubs). Leave one first.")                                          \
    /* Moderation */                                                                                         \
    X(ADMINS_ONLY, "admins_only", FORBIDDEN, "Only an admin can do that.")                                   \
    X(OUTRANKED, "outranked", FORBIDDEN, "A moderator cannot act on an admin.")                              \
    X(FOREIGN_CONSOLE, "foreign_console", FORBIDDEN, "Only the server's own page may use the console.")      \
    X(OWN_ACCOUNT, "own_account", BAD_REQUEST, "You cannot do that to yourself.")                            \
    X(HOUSE_BOT, "house_bot", BAD_REQUEST, "That is a house bot.")                                           \
    X(SAID_BOT, "said_bot", BAD_REQUEST, "That player said that they are a bot.")                            \
    X(NOT_RANKED, "not_ranked", BAD_REQUEST, "That run is not ranked.")                                      \
    X(NO_SUCH_ITEM, "no_such_item", NOT_FOUND, "That is no longer in the queue.")                            \
    X(TEXT_EMPTY, "text_empty", BAD_REQUEST, "Write something first.")                                       \
    X(TEXT_TOO_LONG, "text_too_long", BAD_REQUEST, "That can have at most {detail} characters.")             \
    X(TEXT_INVISIBLE, "text_invisible", BAD_REQUEST,                                                         \
      "That cannot have control or direction-changing characters.")                                          \
    /* HTTP */                                                                                               \
    X(NO_SUCH_GAME, "no_such_game", NOT_FOUND, "There is no such game.")                                     \
    X(NO_SUCH_MODE, "no_such_mode", NOT_FOUND, "There is no such game or mode.")                             \
    X(NO_SUCH_PLAYER, "no_such_player", NOT_FOUND, "There is no player with that id.")                       \
    X(NO_SUCH_RUN, "no_such_run", NOT_FOUND, "There is no finished run with that id.")                       \
    X(ANSWER_TOO_LONG, "answer_too_long", BAD_REQUEST, "That is too long to send.")                          \
    X(FOREIGN_COOKIE, "foreign_cookie", BAD_REQUEST, "Only the game's own page may use its cookie.")         \
    X(SERVER_FULL, "server_full", UNAVAILABLE, "The server is full.")                                        \
    X(NOT_HTTP, "not_http", BAD_REQUEST, "That is not an HTTP/1.1 request.")                                 \
    X(BAD_HOST, "bad_host", BAD_REQUEST, "A request needs exactly one valid Host header.")                   \
    X(BAD_BODY_LENGTH, "bad_body_length", BAD_REQUEST, "Content-Length or Transfer-Encoding is not valid.")  \
    X(BAD_ESCAPE, "bad_escape", BAD_REQUEST, "The URL's path has a malformed percent escape.")               \
    X(BAD_METHOD, "bad_method", BAD_REQUEST, "Only GET and HEAD are served.")                                \
    X(HEAD_TOO_LONG, "head_too_long", BAD_REQUEST, "The request's URL or headers are too long.")             \
    X(BAD_HANDSHAKE, "bad_handshake", BAD_REQUEST, "The WebSocket handshake is malformed.")                  \
    X(FOREIGN_ORIGIN, "foreign_origin", BAD_REQUEST, "Pages from that origin may not connect here.")         \
    X(UPGRADE_NEEDED, "upgrade_needed", BAD_REQUEST, "Connect here with a WebSocket, version 13.")           \
    X(NO_SOCKET_HERE, "no_socket_here", NOT_FOUND, "The WebSocket is at /ws.")                               \
    X(NO_SUCH_RACE, "no_such_race", NOT_FOUND, "There is no finished race with that id.")                    \
    /* Limits */                                                                                             \
    X(ADDRESS_CONNECTIONS, "address_connections", RATE_LIMITED,                                              \
      "Too many connections from your address (limit: connections).")                                        \
    X(CONNECTION_LOOP, "connection_loop", RATE_LIMITED,                                                      \
      "Too much work from this connection (limit: server time). Wait a moment.")                             \
    X(ADDRESS_LOOP, "address_loop", RATE_LIMITED,                                                            \
      "Too much work from your address (limit: server time). Wait a moment.")                                \
    X(CONNECTION_STORE, "connection_store", RATE_LIMITED,                                                    \
      "Too much work from this connection (limit: storage time). Wait a moment.")                            \
    X(ADDRESS_STORE, "address_store", RATE_LIMITED,                                                          \
      "Too much work from your address (limit: storage time). Wait a moment.")                               \
    X(CONNECTION_BOTS, "connection_bots", RATE_LIMITED,                                                      \
      "Too many bots and puzzles from this connection (limit: thinking). Wait a moment.")                        \
    X(ADDRESS_BOTS, "address_bots", RATE_LIMITED,                                                            \
      "Too many bots and puzzles from your address (limit: thinking). Wait a moment.")                           \
    X(ADDRESS_PLAYBACKS, "address_playbacks", RATE_LIMITED,                                                  \
      "Too many replays from your address (limit: playbacks). Wait a moment.")                               \
    X(CONNECTION_DISK, "connection_disk", RATE_LIMITED,                                                      \
      "Too many games from this connection (limit: stored bytes). Wait a moment.")                           \
    X(ADDRESS_DISK, "address_disk", RATE_LIMITED,                                                            \
      "Too many games from your address (limit: stored bytes). Wait a moment.")                              \
    X(CONNECTION_MESSAGES, "connection_messages", RATE_LIMITED,                                              \
      "Too many messages from this connection (limit: messages). Wait a moment.")                            \
    X(ADDRESS_REQUESTS, "address_requests", RATE_LIMITED,                                                    \
      "Too many requests from your address (limit: HTTP requests). Wait a moment.")                          \
    X(PLAYER_EMOTES, "player_emotes", RATE_LIMITED, "Too many emotes (limit: emotes). Wait a moment.")       \
    X(QUEUE_WAIT, "queue_wait", RATE_LIMITED,                                                                \
      "You left several duels without a move (limit: duels left). Wait {detail} s for the next.")            \
    X(ADDRESS_PLAYERS, "address_players", RATE_LIMITED,                                                      \
      "Too many new players from your address (limit: new players). Wait a moment.")                         \
    X(ADDRESS_ROOMS, "address_rooms", RATE_LIMITED,                                                          \
      "Too many new rooms from your address (limit: new rooms). Wait a moment.")                             \
    X(CONNECTION_ROOM_GUESSES, "connection_room_guesses", RATE_LIMITED,                                      \
      "Too many wrong room codes from this connection (limit: room codes). Wait a moment.")                  \
    X(ADDRESS_ROOM_GUESSES, "address_room_guesses", RATE_LIMITED,                                            \
      "Too many wrong room codes from your address (limit: room codes). Wait a moment.")                     \
    X(CONNECTION_RECOVERY_GUESSES, "connection_recovery_guesses", RATE_LIMITED,                              \
      "Too many wrong recovery codes from this connection (limit: recovery codes). Wait a moment.")          \
    X(ADDRESS_RECOVERY_GUESSES, "address_recovery_guesses", RATE_LIMITED,                                    \
      "Too many wrong recovery codes from your address (limit: recovery codes). Wait a moment.")             \
    X(ADDRESS_TOURNAMENTS, "address_tournaments", RATE_LIMITED,                                              \
      "Too many new tournaments from your address (limit: new tournaments). Wait a moment.")                 \
    X(ADDRESS_CLUBS, "address_clubs", RATE_LIMITED,                                                          \
      "Too many new clubs from your address (limit: new clubs). Wait a moment.")                             \
    X(PLAYER_REPORTS, "player_reports", RATE_LIMITED,                                                        \
      "You have sent many reports (limit: reports). Try again later.")                                       \
    X(ADDRESS_REPORTS, "address_reports", RATE_LIMITED,                                                      \
      "Too many reports from your address (limit: reports). Try again later.")                               \
    X(TOO_MANY_EXPORTS, "too_many_exports", RATE_LIMITED,                                                    \
      "Too many downloads of data (limit: downloads). Try again later.")
// clang-format on

typedef enum error_code {
    ERROR_NONE,
#define X(name, reason, code, english) ERROR_##name,
    ERROR_LIST(X)
#undef X
    ERROR_REASON_COUNT,
    ERROR_COUNT = ERROR_NOT_FOUND + 1 // Of those that error_general gives.
} error_code;

enum {
    ERROR_SENTENCE_SIZE = 256
};

typedef struct error_cause {
    error_code reason;
    const char *detail; // For English that has the blank {detail}; null otherwise.
} error_cause;

// `fault` is a clause for whoever wrote the request, or null for no error.
static inline error_cause error_invalid(const char *fault) {
    return (error_cause){fault ? ERROR_INVALID : ERROR_NONE, fault};
}

// The error whose reason is this one's code.
error_code error_general(error_code error);
// The protocol's `code` and `reason`.
const char *error_name(error_code error);
const char *error_reason(error_code error);
// The English, with its blank unfilled.
const char *error_message(error_code error);
// Fills in the blank. Returns `sentence`.
char *error_sentence(error_cause cause, char sentence[ERROR_SENTENCE_SIZE]);
// The fields `code`, `reason`, `message` and `detail`. A null `message` gives the error's sentence.
void error_write_fields(json_writer *out, error_cause cause, const char *message);
