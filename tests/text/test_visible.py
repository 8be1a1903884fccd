import pytest
from hypothesis import given
from hypothesis import strategies as st

from shoptalk.text import visible
from support.text_cases import CASES, json_lines


@pytest.mark.parametrize("case", json_lines(CASES / "visible.jsonl"), ids=lambda case: case["id"])
def test_labelled_case(case):
    assert visible(case["raw"]) == (case["visible"], case["leaked"])


@pytest.mark.parametrize(
    "raw",
    [
        "<|channel|>analysis<|message|>R<|end|><|start|>assistant<|channel|>final<|message|>Ada<|return|>",
        "<|channel|>commentary to=x <|constrain|>json<|message|>{}<|call|><|channel|>final<|message|>Ada",
        "R<|end|><|start|>assistant<|channel|>final <|constrain|>json<|message|>Ada<|end|>",
        "analysisThe user asks.assistantfinalAda",
        "<reasoning>R</reasoning>Ada",
        "[THINK]R[/THINK]Ada",
        "◁think▷R◁/think▷Ada",
        "<|channel>thought\nR<channel|>Ada",
        "<|begin_of_thought|>R<|end_of_thought|><|begin_of_solution|>Ada<|end_of_solution|>",
        "<think>R</think><answer>Ada</answer>",
        '<think mode="deep">R</thinking>Ada',
        "<think></think>Ada",
        "<think/>Ada",
        "<think>R<think>R</think>R</think>Ada",
        "<think>R<reflection>R</reflection>R</think>Ada",
        "Ada<think>R",
    ],
)
def test_reasoning_is_hidden(raw):
    assert visible(raw) == ("Ada", True)


@pytest.mark.parametrize(
    "raw",
    ["<|channel|>analysis<|message|>R", "analysisThe user asks", "<think>R<reflection>R</reflection>R"],
)
def test_a_reply_cut_off_while_thinking_shows_nothing(raw):
    assert visible(raw) == ("", True)


@pytest.mark.parametrize(
    "raw", ["analysis of the leak is free", "<thinker>A</thinker>", "<answer>A</answer>"]
)
def test_ordinary_text_is_kept(raw):
    assert visible(raw) == (raw, False)


@given(st.text("ab \n>/{}й"), st.text("ab \n>/{}й"))
def test_a_block_never_changes_the_answer(reasoning, answer):
    assert visible(f"<think>{reasoning}</think>{answer}") == (answer.strip(), True)
