#include "server/bodies/about.h"

#include "common/engine/fields.h"

void about_write(json_writer *out, const server_about *about) {
    json_open_field(out, FIELD(server), '{');
    json_string_field(out, FIELD(name), about->name);
    json_string_field(out, FIELD(contact), about->contact);
    json_string_field(out, FIELD(privacyUrl), about->privacy_url);
    json_close(out, '}');
}
