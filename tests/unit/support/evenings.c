#include "tests/unit/support/evenings.h"

enum {
    THOUGHT_MS = 3000
};

const cJSON *enter_as(visitor *who, const char *code, const char *fields) {
    world_forget(who->world);
    say(who, "{'type':'join_tournament','id':77,'code':'%s'%s}", code, fields);
    const cJSON *reply = hear_until(who, "tournament");
    assert_has(reply, "", "{'id':77}");
    return reply;
}

const cJSON *tournament_seen_by(visitor *who, const char *code) {
    return enter_as(who, code, ",'watch':true");
}

party party_gathered(test_world *world, const char *fields) {
    party evening = {.world = world, .host = newcomer(world)};
    say(evening.host, "{'type':'create_tournament','format':'rounds'%s}", fields);
    evening.code = text_at(hear(evening.host, "tournament"), "code");
    enter_as(evening.ada = newcomer(world), evening.code, ",'name':'Ada'");
    enter_as(evening.bob = newcomer(world), evening.code, ",'name':'Bob'");
    enter_as(evening.cy = newcomer(world), evening.code, ",'name':'Cy'");
    world_pass(world, NEWS_WITHIN_MS);
    world_forget(world);
    return evening;
}

void party_start_round(const party *evening) {
    world_forget(evening->world);
    say(evening->host, "{'type':'start_tournament','code':'%s'}", evening->code);
    assert_has(hear_latest(evening->host, "tournament"), "", "{'step':'countdown'}");
    world_pass(evening->world, COUNTDOWN_LENGTH_MS);
    world_forget(evening->world);
}

const cJSON *party_end_round(const party *evening) {
    say(evening->host, "{'type':'end_round','code':'%s'}", evening->code);
    return hear_latest(evening->host, "tournament");
}

void play_calmly(visitor *who, int moves) {
    for (int i = 0; i < moves; i++) {
        world_pass(who->world, THOUGHT_MS);
        play_hint(who);
    }
}

const cJSON *party_play_round(const party *evening, int ada_moves, int bob_moves) {
    party_start_round(evening);
    play_calmly(evening->ada, ada_moves);
    play_calmly(evening->bob, bob_moves);
    return party_end_round(evening);
}

void party_return(party *evening) {
    evening->host = world_rejoin(evening->host);
    evening->ada = world_rejoin(evening->ada);
    evening->bob = world_rejoin(evening->bob);
    evening->cy = world_rejoin(evening->cy);
}
