#include "tests/unit/support/racing.h"

rivals rivals_seated(test_world *world, const char *fields) {
    rivals pair = {.world = world, .ada = world_join(world, "Ada")};
    say(pair.ada, "{'type':'create_room'%s}", fields);
    pair.code = text_at(hear(pair.ada, "room"), "code");
    pair.bob = guest_of(&pair, "Bob");
    hear(pair.bob, "room");
    world_forget(world);
    return pair;
}

rivals rivals_counting_down(test_world *world, const char *fields) {
    rivals pair = rivals_seated(world, fields);
    rivals_ready(&pair);
    hear_until(pair.ada, "countdown");
    world_forget(world);
    return pair;
}

rivals rivals_racing(test_world *world, const char *fields) {
    rivals pair = rivals_counting_down(world, fields);
    rivals_start(&pair);
    return pair;
}

rivals rivals_paired(test_world *world) {
    rivals pair = {.world = world, .ada = world_join(world, "Ada")};
    pair.bob = world_join(world, "Bob");
    say(pair.ada, "{'type':'queue'}");
    say(pair.bob, "{'type':'queue'}");
    pair.code = text_at(hear_until(pair.ada, "room"), "code");
    world_forget(world);
    return pair;
}

rivals rivals_duelling(test_world *world) {
    rivals pair = rivals_paired(world);
    rivals_start(&pair);
    return pair;
}

void rivals_ready(const rivals *pair) {
    say(pair->ada, "{'type':'ready'}");
    say(pair->bob, "{'type':'ready'}");
}

const cJSON *rivals_start(const rivals *pair) {
    world_pass(pair->world, COUNTDOWN_LENGTH_MS);
    const cJSON *started = hear_until(pair->ada, "started");
    world_forget(pair->world);
    return started;
}

const cJSON *rivals_ada_wins(const rivals *pair) {
    play_hint(pair->ada);
    world_pass(pair->world, CLASSIC_LENGTH_MS);
    return hear_until(pair->ada, "standings");
}

const cJSON *rivals_ada_outplays(const rivals *pair) {
    play_hint(pair->bob);
    play_hint(pair->ada);
    return rivals_ada_wins(pair);
}

visitor *world_join_bot(test_world *world, const char *name) {
    visitor *who = world_connect(world);
    say(who, "{'type':'hello','protocol':1,'name':'%s','bot':true}", name);
    hear(who, "welcome");
    return who;
}

visitor *guest_of(const rivals *pair, const char *name) {
    visitor *who = world_join(pair->world, name);
    say(who, "{'type':'join_room','code':'%s'}", pair->code);
    return who;
}

visitor *watcher_of(const rivals *pair, const char *name) {
    visitor *who = world_join(pair->world, name);
    say(who, "{'type':'join_room','code':'%s','watch':true}", pair->code);
    return who;
}

const char *id_of(const visitor *who) {
    return text_at(who->welcome, "player.id");
}

const cJSON *room_of(visitor *who, const char *code) {
    world_forget(who->world);
    say(who, "{'type':'join_room','code':'%s'}", code);
    return hear(who, "room");
}

const cJSON *entry_of(const cJSON *message, const char *path, const visitor *who) {
    const char *key = text_equal(path, "players") ? "id" : "playerId";
    const cJSON *entry = item_at(message, path)->child;
    while (entry && !text_equal(text_at(entry, key), id_of(who))) {
        entry = entry->next;
    }
    if (!entry) {
        fail_msg("no %s in %s", id_of(who), cJSON_PrintUnformatted(message));
    }
    return entry;
}

visitor *newcomer(test_world *world) {
    visitor *who = world_connect(world);
    say(who, "{'type':'hello','protocol':1}");
    hear(who, "welcome");
    return who;
}
