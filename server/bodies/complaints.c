#include "server/bodies/complaints.h"

#include "common/engine/fields.h"
#include "server/bodies/staff.h"

static const char *or_null(const char *text) {
    return text[0] ? text : NULL;
}

static void write_report_fields(json_writer *out, const report_record *report) {
    json_time_field(out, FIELD(at), report->at_ms);
    staff_write_person(out, FIELD(reporter), &report->reporter);
    json_string_field(out, FIELD(reason), or_null(report->reason));
    json_string_field(out, FIELD(runId), or_null(report->run_id));
}

void complaints_write_reports(json_writer *out, const report_list *reports) {
    json_open_field(out, FIELD(reports), '[');
    for (size_t i = 0; i < reports->count; i++) {
        json_open(out, '{');
        write_report_fields(out, &reports->items[i]);
        json_bool_field(out, FIELD(open), reports->items[i].is_open);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void write_figure(json_writer *out, const char *key, int64_t figure) {
    json_optional_int_field(out, key, figure != NO_FIGURE, figure);
}

static void write_figures(json_writer *out, const queue_item *item) {
    json_open(out, '{');
    json_int_field(out, FIELD(moves), item->figures.moves);
    write_figure(out, FIELD(accuracy), item->figures.accuracy);
    write_figure(out, FIELD(thinkMs), item->figures.think_ms);
    write_figure(out, FIELD(spread), item->figures.spread);
    write_figure(out, FIELD(wins), item->wins);
    json_close(out, '}');
}

void complaints_write_item(json_writer *out, const queue_item *item) {
    json_open(out, '{');
    json_string_field(out, FIELD(itemId), item->id);
    json_string_field(out, FIELD(kind), item->ground[0] ? "suspect" : "report");
    json_key(out, FIELD(player));
    staff_write_listed(out, &item->file);
    write_report_fields(out, &item->report);
    json_string_field(out, FIELD(ground), or_null(item->ground));
    json_key(out, FIELD(figures));
    if (item->ground[0]) {
        write_figures(out, item);
    } else {
        json_null(out);
    }
    json_close(out, '}');
}
