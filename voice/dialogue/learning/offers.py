"""The questions with which the host offers to hear better. Each has no for its default."""

from dataclasses import replace

from grammars.narration import Line
from grammars.understanding.mood import ALLOW
from voice.dialogue.asking.asides import Aside, Lead
from voice.dialogue.asking.prompts import Asking
from voice.games.question import NO, YES, Option, Question, short_cut, yes_or_no


def offer_echo_game(begin: Lead) -> Aside:
    question = yes_or_no(Line("echo-offer"), "offer-go-on", NO, [Line("echo-why")])
    return Aside(Asking(question), {YES: begin})


def offer_to_keep(keep: Lead, decline: Lead) -> Aside:
    """Asks to store the voices. A child says yes to anything, so a grown-up must say a word."""
    allow = Option(ALLOW, costly=True)
    options = allow, Option(NO, offer=Line("voice-rather-not")), short_cut(YES)
    ask, hint = Line("voice-ask-word", word=ALLOW), Line("voice-grown-ups-only")
    by_word = Question(options, ask, context=[hint], hint=hint, suggestion=NO, nudges=False)
    why = [Line("voice-to-grown-ups"), Line("voice-what-is-kept")]
    question = yes_or_no(Line("voice-ask-keep"), "voice-rather-not", NO, why, costly=True)
    unspoken = replace(allow, offered=False, listed=False)
    question = replace(question, options=(*question.options, unspoken), nudges=False)
    leads = {ALLOW: keep, NO: decline}
    return Aside(
        Asking(question), {YES: Aside(Asking(by_word), {**leads, YES: Line("voice-needs-the-word")}), **leads}
    )
