#include "common/engine/errors.h"

static const struct {
    const char *name;
    const char *message;
} errors[ERROR_COUNT] = {
#define X(name, code, message) [ERROR_##name] = {code, message},
    ERROR_LIST(X)
#undef X
};

const char *error_name(error_code code) {
    return errors[code].name;
}

const char *error_message(error_code code) {
    return errors[code].message;
}
