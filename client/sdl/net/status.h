// How the client stands with its server.
#pragma once

typedef enum model_line_status {
    MODEL_CONNECTING, // Not yet welcomed by this server, though tries may have failed.
    MODEL_ONLINE,
    MODEL_RECONNECTING,
    MODEL_REPLACED, // The player is playing elsewhere. Offer "Play here", which is model_reconnect.
    MODEL_BANNED,   // No more tries are made. Offer offline play.
    MODEL_OFFLINE,  // By choice: the engine in this process answers.
} model_line_status;
