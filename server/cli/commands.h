// What gemrace-server can be asked to do. Each returns the exit status.
#pragma once

#include "common/protocol/levels_reader.h"
#include "server/cli/settings.h"

// A null path gives the built-in ones. Null, after a complaint, if it can't.
level_book *cli_load_levels(const char *path);

int command_serve(const settings *chosen);
int command_verify(const settings *chosen);
int command_check_levels(const settings *chosen);
int command_stats(const settings *chosen);
int command_health(const settings *chosen);
int command_backup(const settings *chosen);
int command_restore(const settings *chosen);
int command_find(const settings *chosen);
int command_ban(const settings *chosen);
int command_unban(const settings *chosen);
int command_rename(const settings *chosen);
int command_unlock_name(const settings *chosen);
int command_promote(const settings *chosen);
int command_announce(const settings *chosen);
int command_demote(const settings *chosen);
int command_audit(const settings *chosen);
int command_erase(const settings *chosen);
int command_to_bots(const settings *chosen);
int command_to_people(const settings *chosen);
int command_remove_score(const settings *chosen);
int command_block(const settings *chosen);
int command_unblock(const settings *chosen);
int command_blocked(const settings *chosen);
int command_suspects(const settings *chosen);
int command_export(const settings *chosen);
