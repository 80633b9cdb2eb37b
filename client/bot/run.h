// gemrace-bot run: plays scenario files one after another, and reports on them.
#pragma once

#include "client/bot/options.h"

// Returns the exit code. After SIGINT, SIGTERM or SIGHUP it cleans up, and then dies of that signal.
int run_files(const bot_options *options);
