#include "harness/protocol/messages.h"
#include "tests/unit/unit.h"

#include <stdlib.h>

static Outcome random_outcome(Fixture *fixture) {
    Outcome outcome = {.status = STATUS_UNSUPPORTED, .record = {"a\0b", 3}};
    for (int count = 1 + random_below(fixture, 5); count > 0; count--) {
        Finding finding = {.origin = {.file = count},
                           .message = random_word(fixture, random_below(fixture, 40))};
        PUSH(fixture->arena, outcome.findings, finding);
        PUSH(fixture->arena, outcome.texts, count % 2 ? finding.message : NULL);
    }
    return outcome;
}

static Buffer written(Fixture *fixture, Outcome outcome) {
    Buffer message = {.arena = fixture->arena};
    wire_outcome(&(Wire){.output = &message}, &outcome);
    return message;
}

static bool read_back(Fixture *fixture, const char *bytes, size_t size, Outcome *outcome) {
    Wire wire = {.arena = fixture->arena, .input = {bytes, size}};
    *outcome = (Outcome){0};
    wire_outcome(&wire, outcome);
    return !wire.has_failed;
}

TEST(an_outcome_survives_the_round_trip) {
    for (int round = 0; round < 100; round++) {
        Outcome sent = random_outcome(fixture), received;
        Buffer message = written(fixture, sent);
        CU_ASSERT_FATAL(read_back(fixture, message.bytes, message.size, &received));
        CU_ASSERT_EQUAL(received.status, sent.status);
        CU_ASSERT(received.record.size == 3 && memcmp(received.record.bytes, "a\0b", 3) == 0);
        CU_ASSERT_EQUAL_FATAL(received.findings.count, sent.findings.count);
        for (int index = 0; index < sent.findings.count; index++) {
            CU_ASSERT_EQUAL(received.findings.items[index].origin.file,
                            sent.findings.items[index].origin.file);
            CU_ASSERT_STRING_EQUAL(received.findings.items[index].message,
                                   sent.findings.items[index].message);
            CU_ASSERT_EQUAL(!received.texts.items[index], !sent.texts.items[index]);
        }
    }
}

TEST(a_message_cut_short_is_refused) {
    Outcome received;
    Buffer message = written(fixture, random_outcome(fixture));
    for (size_t size = 0; size < message.size; size++)
        CU_ASSERT_FALSE(read_back(fixture, message.bytes, size, &received));
}

TEST(texts_read_from_a_damaged_message_end_inside_it) {
    Buffer message = written(fixture, random_outcome(fixture));
    for (int round = 0; round < 2000; round++) {
        Outcome received;
        char *damaged = random_damage(fixture, message.bytes, message.size);
        if (read_back(fixture, damaged, message.size, &received)) {
            FOR_EACH (text, received.texts) CU_ASSERT(!text || text + strlen(text) < damaged + message.size);
        }
        free(damaged);
    }
}
