#include "client/sdl/net/network.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "client/link/link.h"
#include "client/sdl/core/text.h"
#include "client/sdl/net/clock.h"
#include "client/sdl/net/compose.h"
#include "common/base/system.h"
#include "common/protocol/json_reader.h"

enum {
    ORDERS_MAX = 512,
    UNREAD_BYTES_MAX = 16 * 1024 * 1024,
    IDLE_WAIT_MS = 60 * 60 * 1000,
    HTTP_OK = 200,
    STOP_WAIT_NS = 500 * 1000 * 1000,
};

typedef enum order_kind {
    ORDER_OPEN,
    ORDER_GET,
    ORDER_SEND,
    ORDER_CLOSE
} order_kind;

typedef struct network_order {
    struct network_order *next;
    order_kind kind;
    int channel;
    link_address address;
    network_download *download; // Its own, until a channel takes it.
    char text[];                // A path or a message.
} network_order;

typedef struct unread_event {
    struct unread_event *next;
    size_t bytes;
    network_event event;
} unread_event;

typedef struct network_channel {
    network_thread *network;
    int number; // 0 while it is free.
    link_connection *connection;
    cJSON *body;
    network_download *download;
    char *downloaded;
} network_channel;

struct network_thread {
    void (*wake)(void *context);
    void *wake_context;
    pthread_t thread;
    bool started;
    network_channel channels[NETWORK_CHANNELS_MAX]; // The thread's own.
    pthread_mutex_t lock;                           // Guards all that follows.
    pthread_cond_t changed;
    link_hub *hub;
    network_order *first_order, *last_order;
    size_t order_count;
    unread_event *first_event, *last_event;
    size_t unread_bytes;
    bool stopping;
    bool stopped;
    bool abandoned; // The thread is to free all this itself.
};

// Takes the event's JSON, which came in that many bytes. False if it was a message, and too much is unread.
static bool post(network_thread *network, network_event event, size_t bytes) {
    unread_event *unread = system_allocate(sizeof *unread);
    event.at_ms = model_now_ms();
    pthread_mutex_lock(&network->lock);
    bool taken = event.kind != NETWORK_RECEIVED || network->unread_bytes < UNREAD_BYTES_MAX;
    if (taken) {
        *unread = (unread_event){.bytes = bytes + sizeof *unread, .event = event};
        *(network->first_event ? &network->last_event->next : &network->first_event) = unread;
        network->last_event = unread;
        network->unread_bytes += unread->bytes;
        if (network->first_event == unread && network->wake && !network->stopping) {
            network->wake(network->wake_context);
        }
    } else {
        cJSON_Delete(event.json);
        free(unread);
    }
    pthread_mutex_unlock(&network->lock);
    return taken;
}

static void post_end(network_thread *network, int channel, int code, const char *cause, cJSON *body) {
    network_event event = {.kind = NETWORK_ENDED, .channel = channel, .code = code, .json = body};
    text_copy(event.cause, sizeof event.cause, cause);
    post(network, event, 0);
}

static void free_channel(network_channel *channel) {
    if (channel->connection) {
        link_close(channel->connection);
    }
    cJSON_Delete(channel->body);
    free(channel->download);
    free(channel->downloaded);
    *channel = (network_channel){0};
}

// A detail in brackets is for whoever looks into it, and stays as it is.
static phrase_text in_words(const char *cause, int code) {
    const char *detail = strstr(cause, " (");
    phrase_text english = phrase_of("%.*s", (int)(detail ? (size_t)(detail - cause) : strlen(cause)), cause);
    const char *words = translate(english.text);
    return detail && code ? TR("net:cause.coded", WITH(cause, words), WITH(code, phrase_of("%d", code).text))
                          : phrase_of("%s%s", words, detail ? detail : "");
}

// Gives the event's body. What is no object, such as a proxy's page, gives none.
static cJSON *finish_download(const network_channel *channel, int status) {
    const char *text = channel->downloaded;
    if (status != HTTP_OK) {
        return json_parse_message(text, strnlen(text, LINK_MESSAGE_MAX), &(json_fault){0});
    }
    const char *end = strrchr(text, '}');
    if (text[0] != '{' || !end || end[1 + strspn(end + 1, "\r\n")]) {
        return NULL;
    }
    return compose("", "message:s", saved_write_text(channel->download->file, text, S_IRUSR | S_IWUSR));
}

static void on_ended(void *user, int code, const char *cause) {
    network_channel *channel = user;
    if (channel->downloaded) {
        channel->body = finish_download(channel, code);
    }
    post_end(channel->network, channel->number, code, in_words(cause, code).text, channel->body);
    channel->body = NULL;
    free_channel(channel);
}

static void on_opened(void *user) {
    network_channel *channel = user;
    post(channel->network, (network_event){.kind = NETWORK_OPENED, .channel = channel->number}, 0);
}

static void on_message(void *user, const char *text, size_t length) {
    network_channel *channel = user;
    network_event event = {.kind = NETWORK_RECEIVED, .channel = channel->number};
    event.json = json_parse_message(text, length, &(json_fault){0});
    if (!post(channel->network, event, length)) {
        on_ended(channel, 0, tr("net:cause.flood"));
    }
}

static void on_body(void *user, const char *text, size_t length) {
    network_channel *channel = user;
    if (channel->download) {
        channel->downloaded = system_copy_text(text);
    } else {
        channel->body = json_parse_message(text, length, &(json_fault){0});
    }
}

static network_channel *find_channel(network_thread *network, int number) {
    for (size_t i = 0; i < NETWORK_CHANNELS_MAX; i++) {
        if (network->channels[i].number == number) {
            return &network->channels[i];
        }
    }
    return NULL;
}

static void open_channel(network_thread *network, link_hub *hub, network_order *order) {
    static const link_handlers for_socket = {.opened = on_opened, .received = on_message, .ended = on_ended};
    static const link_handlers for_get = {.received = on_body, .ended = on_ended};
    network_channel *channel = find_channel(network, 0);
    if (!hub || !channel) {
        post_end(network, order->channel, 0, hub ? tr("net:cause.busy") : tr("net:cause.noNetwork"), NULL);
        return;
    }
    *channel = (network_channel){.network = network, .number = order->channel, .download = order->download};
    order->download = NULL;
    const char *token = channel->download ? channel->download->token : NULL;
    channel->connection = order->kind == ORDER_GET
                              ? link_get_as(hub, &order->address, order->text, token, &for_get, channel)
                              : link_open(hub, &order->address, &for_socket, channel);
}

static void obey(network_thread *network, link_hub *hub, network_order *order) {
    network_channel *channel = find_channel(network, order->channel);
    if (order->kind == ORDER_OPEN || order->kind == ORDER_GET) {
        open_channel(network, hub, order);
    } else if (channel && order->kind == ORDER_CLOSE) {
        free_channel(channel);
    } else if (channel) {
        // If this fails the line has ended or is stuck, and the sender learns of either.
        link_send(channel->connection, order->text, strlen(order->text));
    }
}

static bool is_cancelled(const network_order *order) {
    for (const network_order *later = order->next; later; later = later->next) {
        if (later->kind == ORDER_CLOSE && later->channel == order->channel) {
            return true;
        }
    }
    return false;
}

// Returns whether to go on.
static bool obey_orders(network_thread *network, link_hub *hub) {
    pthread_mutex_lock(&network->lock);
    network_order *order = network->first_order;
    network->first_order = NULL;
    network->order_count = 0;
    bool stopping = network->stopping;
    pthread_mutex_unlock(&network->lock);
    while (order) {
        network_order *next = order->next;
        // Tries that were given up during one slow look-up must not each wait for another.
        if (order->kind == ORDER_SEND || (!stopping && !is_cancelled(order))) {
            obey(network, hub, order);
        }
        free(order->download);
        free(order);
        order = next;
    }
    return !stopping;
}

static void free_network(network_thread *network) {
    network_event event;
    while (network_take(network, &event)) {
        cJSON_Delete(event.json);
    }
    pthread_cond_destroy(&network->changed);
    pthread_mutex_destroy(&network->lock);
    free(network);
}

// With no hub there is nothing to wait on but the next order.
static void await_order(network_thread *network) {
    pthread_mutex_lock(&network->lock);
    while (!network->first_order && !network->stopping) {
        pthread_cond_wait(&network->changed, &network->lock);
    }
    pthread_mutex_unlock(&network->lock);
}

static void serve(network_thread *network) {
    link_hub *hub = link_hub_create(2 * NETWORK_CHANNELS_MAX); // A closed one lingers for a round.
    pthread_mutex_lock(&network->lock);
    network->hub = hub;
    pthread_mutex_unlock(&network->lock);
    while (obey_orders(network, hub)) {
        if (hub) {
            link_service(hub, IDLE_WAIT_MS);
        } else {
            await_order(network);
        }
    }
    if (hub) {
        link_service(hub, 0); // Lets a last request go out.
        for (size_t i = 0; i < NETWORK_CHANNELS_MAX; i++) {
            free_channel(&network->channels[i]);
        }
        link_hub_destroy(hub);
    }
}

static void *run_thread(void *context) {
    network_thread *network = context;
    serve(network);
    pthread_mutex_lock(&network->lock);
    network->stopped = true;
    bool abandoned = network->abandoned;
    pthread_cond_broadcast(&network->changed);
    pthread_mutex_unlock(&network->lock);
    if (abandoned) {
        free_network(network);
    }
    return NULL;
}

// Signals are left to the main thread, whose wait they must end.
static bool start(network_thread *network) {
    if (!network->started) {
        sigset_t all;
        sigset_t usual;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &usual);
        network->started = pthread_create(&network->thread, NULL, run_thread, network) == 0;
        pthread_sigmask(SIG_SETMASK, &usual, NULL);
    }
    return network->started;
}

// With the lock held.
static void rouse(network_thread *network) {
    if (network->hub) {
        link_wake(network->hub);
    }
    pthread_cond_broadcast(&network->changed);
}

static bool give_order(network_thread *network, order_kind kind, int channel, const link_address *address,
                       const char *text, const network_download *download) {
    network_order *order = start(network) ? system_allocate(sizeof *order + strlen(text) + 1) : NULL;
    pthread_mutex_lock(&network->lock);
    bool taken = order && (kind == ORDER_CLOSE || network->order_count < ORDERS_MAX);
    if (taken) {
        *order = (network_order){
            .kind = kind, .channel = channel, .address = address ? *address : (link_address){0}};
        if (download) {
            order->download = system_allocate(sizeof *download);
            *order->download = *download;
        }
        memcpy(order->text, text, strlen(text) + 1);
        *(network->first_order ? &network->last_order->next : &network->first_order) = order;
        network->last_order = order;
        network->order_count++;
        rouse(network);
    } else {
        free(order);
    }
    pthread_mutex_unlock(&network->lock);
    return taken;
}

network_thread *network_create(void (*wake)(void *context), void *context) {
    network_thread *network = system_allocate(sizeof *network);
    network->wake = wake;
    network->wake_context = context;
    pthread_mutex_init(&network->lock, NULL);
    pthread_cond_init(&network->changed, NULL);
    return network;
}

// False if the thread is stuck in a look-up, and has been left to end by itself.
static bool stop(network_thread *network) {
    int64_t until_ns = system_clock_ns(CLOCK_REALTIME) + STOP_WAIT_NS;
    struct timespec until = {until_ns / NS_PER_S, until_ns % NS_PER_S};
    pthread_t thread = network->thread;
    pthread_mutex_lock(&network->lock);
    network->stopping = true;
    rouse(network);
    while (!network->stopped && pthread_cond_timedwait(&network->changed, &network->lock, &until) == 0) {
    }
    bool stopped = network->stopped;
    network->abandoned = !stopped;
    pthread_mutex_unlock(&network->lock);
    stopped ? pthread_join(thread, NULL) : pthread_detach(thread);
    return stopped;
}

void network_destroy(network_thread *network) {
    if (!network->started || stop(network)) {
        free_network(network);
    }
}

bool network_open(network_thread *network, int channel, const link_address *address, const char *path,
                  const network_download *download) {
    return give_order(network, path ? ORDER_GET : ORDER_OPEN, channel, address, path ? path : "", download);
}

bool network_send(network_thread *network, int channel, const char *text) {
    return give_order(network, ORDER_SEND, channel, NULL, text, NULL);
}

void network_close(network_thread *network, int channel) {
    give_order(network, ORDER_CLOSE, channel, NULL, "", NULL);
}

bool network_take(network_thread *network, network_event *event) {
    pthread_mutex_lock(&network->lock);
    unread_event *unread = network->first_event;
    bool found = unread != NULL;
    if (found) {
        network->first_event = unread->next;
        network->unread_bytes -= unread->bytes;
        *event = unread->event;
    }
    pthread_mutex_unlock(&network->lock);
    free(unread);
    return found;
}

bool network_has_event(network_thread *network) {
    pthread_mutex_lock(&network->lock);
    bool found = network->first_event != NULL;
    pthread_mutex_unlock(&network->lock);
    return found;
}
