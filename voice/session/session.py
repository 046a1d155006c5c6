"""Runs the host and stores its effects. Each reply is saved first, then printed, and only then spoken."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from grammars.message_catalogue import catalogue, sentences
from voice.dialogue.effects import Effect, Missed, NamesForgotten, Overheard, VoicesForgotten
from voice.dialogue.host import Host
from voice.dialogue.opening import Opening, Wishes
from voice.messages.conversation import CanHear
from voice.messages.listening import Drop, Hearing, Listening, Verdict
from voice.messages.reply import Reply, Say
from voice.messages.settings import Settings
from voice.session.circumstances import Circumstances
from voice.session.screen import Screen
from voice.storage.board_files import default_boards
from voice.storage.keeper import Keeper
from voice.storage.name_keeper import NameKeeper
from voice.storage.settings_file import differences, load_settings, remember
from voice.storage.usage import is_news
from voice.storage.voice_file import VoiceKeeper
from voice.system.failure import Failure
from voice.transcripts.entries import UNKNOWN, Entry, Label, entry_of, feed, outcome
from voice.transcripts.recording import Recording


class Session:
    """The `Conversation` of real play. Without a keeper it stores nothing."""

    def __init__(
        self,
        opening: Opening,
        screen: Screen | None = None,
        keeper: Keeper | None = None,
        recording: Recording | None = None,
        circumstances: Circumstances | None = None,
    ) -> None:
        self._host = Host(opening)
        self._screen, self._keeper, self._recording = screen or Screen(), keeper, recording
        self._circumstances = circumstances or Circumstances()
        self._names, self._voices = NameKeeper(opening.settings.names), VoiceKeeper(opening.kept_voices or ())
        self._remembered = opening.settings
        self._notices: list[tuple[str, dict[str, str | int]]] = []
        self._faults: set[str] = set()  # each is told once, until it has passed
        self._unheard: set[str] = set()
        self._started = self._print_all = False
        self.drops = Counter[Drop]()

    @property
    def settings(self) -> Settings:
        return self._host.settings

    def start(self, can_hear: CanHear | None = None) -> Reply:
        def noting(language: str, phrase: str) -> bool:
            heard = not can_hear or can_hear(language, phrase)
            if not heard and phrase not in self._unheard:
                self._unheard.add(phrase)
                self._record([Entry(Label.UNHEARD, phrase)])
            return heard

        self._started = True
        return self._finish(self._host.start(can_hear and noting), None)

    def typed(self, line: str) -> Reply:
        return self.heard(self._host.read(line)) if line.strip() else self._take(Entry(Label.ENTER))

    def heard(self, hearing: Hearing) -> Reply:
        for change in self._circumstances.changes(hearing):
            self._set(change)
        reply = self._host.take(hearing)
        if not reply.parts and (hearing.reason or hearing.verdict is not Verdict.IGNORE):
            self.dropped(hearing.reason or Drop.NOT_NOW)
        return self._finish(reply, entry_of(hearing))

    def dropped(self, reason: Drop) -> None:
        self.drops[reason] += 1

    def pressed(self, late: bool = False) -> Reply:
        return self._take(Entry(Label.PRESS, "late" if late else ""))

    def waited(self) -> Reply:
        return self._take(Entry(Label.SILENCE), answers_input=False)

    def notice(self, message: str, **values: str | int) -> Reply:
        if not (self._note(message, **values) and self._started):
            return Reply((), Listening(0, self.settings.language, ()))
        return self._take(Entry(Label.NOTICE), answers_input=message == "line-too-long")

    def leave(self) -> Reply:
        self._keep([])
        reply = self._host.leave()
        self._screen.show(reply, None, answers_input=False, wanted=self._reads_along)
        return reply

    def use_switch(self, on: bool) -> None:
        self._set(Entry(Label.SWITCH, "on" if on else "off"))

    def use_language(self, language: str) -> None:
        self._set(Entry(Label.SPEAK, language))

    def print_all(self, on: bool) -> None:
        self._print_all = on

    def suggestion(self) -> str:
        return self._host.suggestion()

    @property
    def _reads_along(self) -> bool:
        return self._print_all or self.settings.narrator != "host"

    def _note(self, message: str, **values: str | int) -> bool:
        """Queues a notice for the next reply. False for a failed download that was told before."""
        if message.startswith("unfetched-") and not is_news(f"{message}-{self.settings.language}"):
            return False
        self._notices.append((message, values))
        return True

    def _set(self, entry: Entry) -> None:
        feed(self._host, entry)
        self._record([entry])

    def _take(self, entry: Entry, answers_input: bool = True) -> Reply:
        reply = feed(self._host, entry)
        assert reply
        return self._finish(reply, entry, answers_input)

    def _finish(self, reply: Reply, entry: Entry | None, answers_input: bool = True) -> Reply:
        effects = self._host.take_effects()
        self._keep(effects)
        if Overheard() in effects:
            self._record([Entry(Label.TALK)])
        elif reply.parts or (entry and entry.label is Label.NOTICE):
            for miss in (effect for effect in effects if isinstance(effect, Missed)):
                entry = Entry(Label.UNCLEAR, UNKNOWN * miss.clear)
            self._record([*([entry] if entry else []), *outcome(effects, reply)], effects)
        notices, self._notices = self._notices, []
        texts = [catalogue(self.settings.language).text(message, values) for message, values in notices]
        reply = replace(
            reply, parts=(*(Say(said) for text in texts for said in sentences(text)), *reply.parts)
        )
        if reply.heard and entry and entry.label is Label.SAID and self._reads_along:
            self._screen.echo(reply.heard)
        wanted = self._reads_along or reply.show or bool(notices)
        self._screen.show(reply, self._host.state(), answers_input, wanted)
        return reply

    def _keep(self, effects: list[Effect]) -> None:
        stays = []
        if self._keeper:
            saving = self._keeper.keep(effects)
            self._host.agenda.set_saving(saving)
            stays += self._names.follow(self.settings.names, NamesForgotten(everyones=True) in effects)
            stays += self._voices.keep(effects)
            self._watch("cannot-save", self._remember() and saving and not self._voices.must_write)
        self._tell_of_forgetting(effects, stays)

    def _tell_of_forgetting(self, effects: list[Effect], stays: list[str]) -> None:
        """Says what is gone and what stays. It is a notice, since a replay has no disk to ask."""
        gone = []
        for effect in effects:
            if isinstance(effect, VoicesForgotten):
                gone.append("voice-not-kept" if effect.still_used else "voice-forgotten")
            elif isinstance(effect, NamesForgotten):
                gone.append("name-forgotten")
                if self._names.ever_known and (self._recording or self._circumstances.writes_sound):
                    stays.append("name-stays-in-recording")
        for message in dict.fromkeys(stays or gone):
            self._note(message)

    def _remember(self) -> bool:
        changes = differences(self._remembered, self.settings)
        try:
            if "taught" in changes:
                changes["taught"] = list(dict.fromkeys((*load_settings().taught, *changes["taught"])))
            remember(changes, self._remembered.names)
        except Failure:
            return False
        self._remembered = self.settings
        return True

    def _record(self, entries: list[Entry], effects: Sequence[Effect] | None = None) -> None:
        """Adds entries to the transcript. Those of a reply come with its `effects`."""
        if not self._recording:
            return
        scene, disclosure = self._host.agenda.scene, self._recording.disclosure
        playing = scene.people if scene.players else ()
        needed = [] if effects is None else disclosure.needed_by(entries, effects, self.settings, playing)
        self._watch("cannot-record", self._recording.add([*needed, *entries]))

    def _watch(self, fault: str, works: bool) -> None:
        """Tells of a fault once, until it has passed."""
        if works:
            self._faults.discard(fault)
        elif fault not in self._faults:
            self._faults.add(fault)
            self._notices.append((fault, {}))


def sample_session(
    game: str,
    language: str,
    seed: int = 1,
    variant: str | None = None,
    players: tuple[str, ...] = ("dog", "cat"),
    dice: str = "program",
) -> Session:
    """A game that neither prints nor stores anything."""
    wishes = Wishes(game, variant, players, real_dice=dice == "real")
    return Session(Opening(Settings(language=language), seed, default_boards(), wishes))
