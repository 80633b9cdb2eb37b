// Printing lines that hold other people's text, which must not be able to command the terminal.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// A line is cut at 8 KiB. False if it could not be written.
bool print_line(FILE *stream, const char *format, ...) __attribute__((format(printf, 2, 3)));
