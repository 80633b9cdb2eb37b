// The order in which a thread's tasks are done.
#include "common/base/system.h"
#include "server/base/aside.h"
#include "tests/unit/support/world.h"

typedef struct gated_task {
    aside_task task;
    int turn;
} gated_task;

static uv_sem_t gate;
static int turns;

static int64_t frozen(void *context) {
    (void)context;
    return 0;
}

static void pass_gate(aside_task *task) {
    uv_sem_wait(&gate);
    CONTAINER_OF(task, gated_task, task)->turn = ++turns;
}

static void open_gate(aside_task *task) {
    (void)task;
    uv_sem_post(&gate);
}

static void add_for(budget *shares, aside *thread, payer *who, gated_task *gated) {
    gated->task = (aside_task){.work = pass_gate, .done = open_gate, .deposit_ns = 1};
    payer *outer = budget_begin(shares, who);
    aside_add(thread, &gated->task);
    budget_end(shares, outer);
}

static void an_overdrawn_address_waits_behind_others(void **state) {
    (void)state;
    uv_loop_t loop;
    assert_int_equal(uv_loop_init(&loop), 0);
    assert_int_equal(uv_sem_init(&gate, 0), 0);
    budget *shares = budget_create(&(budget_clock){NULL, frozen, frozen});
    payer *debtor = payer_open(shares, "debtor");
    payer *bystander = payer_open(shares, "bystander");
    aside *thread = aside_start(&loop, shares, LIMIT_PLAYBACKS, PRIORITY_STORAGE);
    gated_task tasks[4] = {0};
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        add_for(shares, thread, i < 3 ? debtor : bystander, &tasks[i]);
    }
    payer_charge(debtor, LIMIT_PLAYBACKS, INT64_C(10000000000));
    uv_sem_post(&gate);
    uv_run(&loop, UV_RUN_ONCE);
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        uv_sem_post(&gate);
    }
    aside_stop(thread);
    assert_true(tasks[3].turn < tasks[2].turn);

    uv_run(&loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&loop), 0);
    uv_sem_destroy(&gate);
    payer_release(debtor);
    payer_release(bystander);
    budget_free(shares);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_overdrawn_address_waits_behind_others)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
