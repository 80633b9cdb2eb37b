// What the bot's command lines share. `command` is the name that a message begins with.
#pragma once

enum {
    EXIT_USAGE = 2
};

// Says what is wrong, and exits with EXIT_USAGE.
__attribute__((format(printf, 2, 3))) _Noreturn void usage_refuse(const char *command, const char *format,
                                                                  ...);
// Prints what was asked for, such as the help, and exits.
_Noreturn void usage_answer(const char *text);
// Refuses anything but a whole number in the range.
long usage_read_number(const char *command, const char *flag, const char *text, long min, long max);
