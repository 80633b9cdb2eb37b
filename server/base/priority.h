// Which of the server's threads gives way when they share a core. It needs no privilege, and where the system
// refuses, threads share the core as usual.
#pragma once

typedef enum thread_priority {
    PRIORITY_LOOP,       // Takes the core as soon as it wakes.
    PRIORITY_STORAGE,    // Gives way at once, but keeps its full share of a busy core.
    PRIORITY_BACKGROUND, // Gives way, and makes do with a small share.
    PRIORITY_IDLE,       // Makes do with what is left over.
} thread_priority;

// For the calling thread. Only its first call counts.
void priority_take(thread_priority priority);
