from rules.quiz.state import AlsoTrue, Ended, Right, SecondRound, Solved, TryAgain
from tests.rules.tables import after, quiz, told


def test_example_28_the_supermarket_uses_up_no_try():
    state, events = told(quiz("ham"), "answer(supermarket)", "answer(bakery)", "answer(butcher)")
    assert events == [kind("dog", "ham", 1) for kind in (AlsoTrue, TryAgain, Right)]
    assert (state.asked, state.right, state.turn) == (1, 0, "cat")
    assert after(quiz("ham"), "answer(supermarket)", "answer(butcher)").right == 1


def test_a_group_counts_as_its_stand():
    assert after(quiz("ham"), "answer(meat)").right == 1


def test_after_two_tries_the_host_solves_it():
    state, events = told(quiz("ham"), "answer(bakery)", "answer(produce)")
    assert (events[-1], state.asked, state.right) == (Solved("dog", "ham", 1), 1, 0)


def test_questions_go_round_the_table_through_both_rounds():
    state, events = quiz("ham"), []
    while state.choices():
        state, more = state.apply(state.sensible())
        events += more
    assert [event.player for event in events if isinstance(event, Right)] == ["dog", "cat"] * 9
    assert (events[9], events[-1], state.finished) == (SecondRound("cat"), Ended("cat", 18, 18), ())
