// A request's head, from a trusted proxy, through the routes. Each gets one answer, and JSON is JSON.
// $run and $player are ids that the server knows.
#include <stdlib.h>
#include <string.h>

#include "server/api/api.h"
#include "server/api/page.h"
#include "server/api/previews.h"
#include "server/net/http_head.h"
#include "tests/fuzz/support/fuzz.h"
#include "tests/unit/support/world.h"

static const uint8_t PROXY_ADDRESS[] = {127, 0, 0, 1};

// These stand in for the page and pictures, and for the part of the network layer that has sockets.
static const unsigned char HTML[] = "<style></style><script></script>";
static const unsigned char GZIP[] = "compressed";
static const size_t GZIP_SIZE = sizeof GZIP - 1;
const page pages[] = {{.paths = {"/", "/gemrace.html"}, .html = HTML, .gzip = GZIP, .gzip_size = &GZIP_SIZE}};
const size_t page_count = COUNT_OF(pages);
const preview_picture preview_pictures[] = {{"gemrace", GZIP, &GZIP_SIZE}};
const size_t preview_picture_count = COUNT_OF(preview_pictures);

struct net_exchange {
    int answers;
};

size_t net_connection_count(const net_server *server) {
    (void)server;
    return 1;
}

void net_respond(net_exchange *exchange, const net_response *response) {
    exchange->answers++;
    bool is_json = strstr(response->content_type, "json") != NULL;
    FUZZ_REQUIRE(response->status >= 200 && response->status < 500);
    FUZZ_REQUIRE(is_json || response->status < 400);
    if (is_json) {
        cJSON_Delete(fuzz_require_json(response->body, response->length));
    }
}

// No route changes anything, so one server serves every input.
static struct {
    test_world *world;
    api routes;
    net_proxies proxies;
    net_origins origins;
    fuzz_variable variables[2];
} served;

static void play_a_duel(visitor *first, visitor *second) {
    say(first, "{'type':'queue'}");
    say(second, "{'type':'queue'}");
    world_pass(first->world, 10 * 1000);
    say(first, "{'type':'resign'}");
    say(second, "{'type':'resign'}");
    hear_until(first, "standings");
}

static void open_server(void) {
    void *state = NULL;
    char fault[256];
    world_setup(&state);
    served.world = state;
    visitor *ada = world_join(served.world, "Ada");
    say(ada, "{'type':'play'}");
    served.variables[0] = (fuzz_variable){"$run", text_at(hear(ada, "started"), "runId")};
    served.variables[1] = (fuzz_variable){"$player", text_at(ada->welcome, "player.id")};
    play_hint(ada);
    say(ada, "{'type':'resign'}");
    play_a_duel(ada, world_join(served.world, "Bo"));
    served.routes = (api){.lobby = served.world->lobby, .store = &served.world->store};
    FUZZ_REQUIRE(proxies_init(&served.proxies, "127.0.0.1,10.0.0.0/8,fd00::/8", fault, sizeof fault));
    FUZZ_REQUIRE(origins_init(&served.origins, "https://games.example", fault, sizeof fault));
}

static void serve(http_head *head) {
    ip_address proxy = address_of_ipv4(PROXY_ADDRESS);
    ip_address client = proxies_find_client(&served.proxies, &proxy, &head->traces, 0);
    char address[ADDRESS_TEXT_SIZE];
    address_write_subscriber(&client, address);
    FUZZ_REQUIRE(address[0] && address[strspn(address, "0123456789abcdef.:")] == '\0');
    head->request.is_insider = proxies_is_insider(&served.proxies, &proxy, &head->traces);
    if (head->socket_key) {
        origins_admit(&served.origins, &head->claim, true, 0);
    } else {
        net_exchange exchange = {0};
        static char site[SITE_SIZE];
        site_find(head->claim.host, &head->forwarding, site);
        head->request.site = site;
        api_handle(&served.routes, &exchange, &head->request);
        world_settle(served.world);
        FUZZ_REQUIRE(exchange.answers == 1);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!served.world) {
        open_server();
    }
    size_t length = 0;
    char *bytes = fuzz_expand((fuzz_bytes){(const char *)data, size}, served.variables,
                              COUNT_OF(served.variables), &length);
    byte_buffer input = {0};
    buffer_append(&input, bytes, length);
    size_t cookie_length = 0;
    size_t head_length = http_head_measure(&input, &cookie_length);
    FUZZ_REQUIRE(head_length <= input.length && input.length + cookie_length == length);
    http_head head;
    if (head_length > 0 && head_length <= HTTP_HEAD_MAX &&
        http_head_read(input.bytes, head_length, &head) == HTTP_ACCEPTED) {
        serve(&head);
    }
    buffer_clear(&input);
    free(bytes);
    return 0;
}
