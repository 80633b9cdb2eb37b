#include "server/bodies/label.h"

#include "common/engine/fields.h"

void player_write_label(json_writer *out, const char *id_key, const player_record *record) {
    json_string_field(out, id_key, record->id);
    json_string_field(out, FIELD(name), record->name);
    json_bool_field(out, FIELD(bot), record->bot);
    json_string_field(out, FIELD(house), player_house_name(record->house));
}
