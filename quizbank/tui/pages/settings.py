"""The settings. Those of the schedule belong to the bank, and travel with the progress."""

from functools import partial

from quizbank.model.events import Allowance, Setting, TargetRecall
from quizbank.schedule.preferences import HIGHEST_TARGET, LOWEST_TARGET
from quizbank.study import settings
from quizbank.study.limits import MOST_PER_DAY
from quizbank.text.languages import is_right_to_left, own_name
from quizbank.text.numbers import percent
from quizbank.text.translations import say
from quizbank.tui.pages.arabic_check import ReadingCheck
from quizbank.tui.themes import ThemeMenu
from quizbank.tui.toolkit.dialogs import Choice, Menu
from quizbank.tui.toolkit.form import Form, FormField

_TARGET_PERCENT = (round(LOWEST_TARGET * 100), round(HIGHEST_TARGET * 100))


class SettingsPage(Form):
    def title(self) -> str:
        return say(self.language, "Settings")

    def enter(self) -> None:
        self._chosen = self.context.log.preferences(self.context.bank.id)

    def fields(self) -> list[FormField]:
        language, host, chosen = self.language, self.host, self._chosen
        recall = self.number(
            say(language, "Target recall"),
            round(chosen.target_recall * 100),
            *_TARGET_PERCENT,
            lambda number: self._choose(TargetRecall(number / 100)),
            percent(chosen.target_recall, language),
        )
        allowance = self.number(
            say(language, "New questions a day"),
            chosen.new_per_day,
            0,
            MOST_PER_DAY,
            lambda number: self._choose(Allowance(number)),
        )
        lessons = settings.offers_lessons()
        fields = [
            FormField(say(language, "Language"), own_name(language), self._offer_languages),
            FormField(say(language, "Theme"), host.theme, lambda: host.open_page(ThemeMenu(host))),
            recall._replace(advice=say(language, "For this bank. A higher target means more reviews.")),
            allowance._replace(advice=say(language, "For this bank. An exam plan sets its own pace.")),
            FormField(
                say(language, "Lesson before a new topic"),
                say(language, "Yes") if lessons else say(language, "No"),
                partial(settings.remember, "lessons", "no" if lessons else "yes"),
            ),
        ]
        if any(map(is_right_to_left, self.context.bank.languages)):
            label, advice = say(language, "Arabic in this terminal"), say(language, "If it reads backwards.")
            fields.append(FormField(label, "…", lambda: host.open_page(ReadingCheck()), advice))
        return fields

    def _choose(self, setting: Setting) -> None:
        self.context.recorder.choose(setting)
        self.enter()

    def _offer_languages(self) -> None:
        languages = self.context.bank.languages
        choices = [
            Choice(own_name(tag), partial(self.context.host.choose_language, tag)) for tag in languages
        ]
        self.host.open_page(Menu(say(self.language, "Language"), choices, languages.index(self.language)))
