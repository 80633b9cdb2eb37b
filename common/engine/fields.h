// The protocol's field names. FIELD(runId) is "runId", and FIELD(player, name) is the path "player.name".
// One that schema/ lacks does not compile.
#pragma once

#include "generated/fields.h"

#define FIELD(...) FIELD_OF_DEPTH(__VA_ARGS__, FIELD_PATH_3, FIELD_PATH_2, FIELD_PATH_1, )(__VA_ARGS__)
#define FIELD_OF_DEPTH(first, second, third, path, ...) path
#define FIELD_PATH_1(name) FIELD_##name
#define FIELD_PATH_2(outer, name) FIELD_##outer "." FIELD_##name
#define FIELD_PATH_3(outermost, outer, name) FIELD_##outermost "." FIELD_##outer "." FIELD_##name
