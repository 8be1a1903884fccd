import uuid

import pytest

from support.server import completion, error, out_of_credit

NUDGE = "[caller disconnected]"
RECORD = '```json\n{"urgency": "routine"}\n```'


def test_the_history_is_what_the_customer_saw_and_the_log_is_what_came(desk):
    desk.questions(1, turns=2)
    desk.server.script = ["<think>hmm</think>Halo", "Siap"]
    desk.collect()
    assert [message["content"] for message in desk.server.calls[1].json["messages"][1:]] == [
        "q0",
        "Halo",
        "q0.1",
    ]
    assert desk.replies()[0].texts == ("<think>hmm</think>Halo", "Siap")


@pytest.mark.parametrize(
    ("script", "nudged"),
    [
        (["Hello", RECORD], False),
        ([RECORD, "Bye"], False),
        (["Hello", "Bye", RECORD], True),
        (["Hello", f"<think>{RECORD}</think>Bye", "No record"], True),
        (["Hello", '{"urgency": "rou', RECORD], True),
    ],
)
def test_every_line_is_sent_and_the_nudge_only_without_a_record(desk, script, nudged):
    desk.questions(1, turns=2, nudge=NUDGE)
    desk.server.script = script
    desk.collect()
    (reply,) = desk.replies()
    assert list(reply.messages) == desk.asked() == ["q0", "q0.1", *[NUDGE] * nudged]
    assert (reply.status, list(reply.texts)) == ("ok", script)
    assert desk.collect()[0].calls == 0


@pytest.mark.parametrize(("fault", "status"), [(out_of_credit(), "pending"), (error(400), "error")])
def test_a_call_resumes_at_the_turn_where_it_stopped(desk, fault, status):
    desk.questions(1, turns=3, nudge=NUDGE)
    desk.server.script = [RECORD, "two", fault]
    desk.collect(desk.priced(0.01))
    (reply,) = desk.replies()
    assert (reply.status, reply.texts, reply.cost_usd) == (status, (RECORD, "two"), 0.02)
    desk.asked()
    desk.server.script = "three"
    assert desk.collect("priced")[0].calls_needed == 1
    assert len(desk.server.calls[0].json["messages"]) == 6 and desk.asked() == ["q0.2"]
    (reply,) = desk.replies()
    assert (reply.status, reply.failed_tries, reply.cost_usd) == ("ok", 1, pytest.approx(0.03))


def test_an_edited_nudge_is_asked_again_alone(desk):
    desk.questions(1, turns=2, nudge=NUDGE)
    desk.collect()
    desk.asked()
    desk.questions(1, turns=2, nudge="[hung up]")
    assert desk.statuses() == {"pending": 1}
    desk.collect()
    assert desk.asked() == ["[hung up]"]
    assert desk.replies()[0].texts == ("Re: q0", "Re: q0.1", "Re: [hung up]")


def test_a_call_that_awaits_a_nudge_is_over_once_the_suite_has_none(desk):
    desk.questions(1, nudge=NUDGE)
    desk.server.script = ["Hello", error(400)]
    desk.collect()
    desk.questions(1)
    assert desk.statuses() == {"ok": 1}
    assert desk.collect().exit_code == 0


def test_a_conversation_has_the_status_of_its_worst_turn(desk):
    desk.questions(2, turns=2)
    cut, refused = completion("cu", finish="length"), completion("", finish="content_filter")
    desk.server.script = [cut, "fine", refused, cut]
    summaries = desk.collect()
    assert [reply.status for reply in desk.replies()] == ["truncated", "refused"]
    assert summaries.exit_code == 0 and "max_tokens" in str(summaries)


def test_conversation_ids_are_distinct_and_survive_a_resume(desk):
    desk.questions(2, turns=2)
    desk.server.script = ["one", out_of_credit(), "OK"]
    for label in ("main", "main", "other"):
        desk.collect("webhook:bot", repeats=2, concurrency=1, run=label)
    turns = {}
    for call in desk.server.calls:
        turns.setdefault(uuid.UUID(call.json["conversation_id"]), []).append(call.message)
    assert sorted(turns.values()) == [*[["q0", "q0.1"]] * 3, ["q0", "q0.1", "q0.1"], *[["q1", "q1.1"]] * 4]
