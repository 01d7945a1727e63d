"""The settings. Those of the schedule belong to the bank, and travel with the progress."""

from functools import partial

from quizbank.schedule.preferences import HIGHEST_TARGET, LOWEST_TARGET
from quizbank.study.limits import MOST_PER_DAY
from quizbank.text.languages import is_right_to_left, own_name
from quizbank.text.numbers import percent
from quizbank.text.translations import say
from quizbank.tui.context import BankPage
from quizbank.tui.pages.arabic_check import ArabicCheck
from quizbank.tui.toolkit.dialogs import Choice, Menu
from quizbank.tui.toolkit.form import Form, FormField

_TARGET_PERCENT = (round(LOWEST_TARGET * 100), round(HIGHEST_TARGET * 100))


class SettingsPage(BankPage, Form):
    def title(self) -> str:
        return say(self.language, "Settings")

    def enter(self) -> None:
        self._chosen = self.student.progress(self.bank).preferences

    def fields(self) -> list[FormField]:
        language, host, chosen = self.language, self.host, self._chosen
        recall = self.number(
            say(language, "Target recall"),
            round(chosen.target_recall * 100),
            *_TARGET_PERCENT,
            self._set_recall,
            percent(chosen.target_recall, language),
        )
        allowance = self.number(
            say(language, "New questions a day"),
            chosen.new_per_day,
            0,
            MOST_PER_DAY,
            self._set_allowance,
        )
        lessons = self.student.settings.offers_lessons
        fields = [
            FormField(say(language, "Language"), own_name(language), self._offer_languages),
            FormField(say(language, "Theme"), host.theme_name, host.offer_themes),
            recall._replace(advice=say(language, "For this bank. A higher target means more reviews.")),
            allowance._replace(advice=say(language, "For this bank. An exam plan sets its own pace.")),
            FormField(
                say(language, "Lesson before a new topic"),
                say(language, "Yes") if lessons else say(language, "No"),
                partial(setattr, self.student.settings, "offers_lessons", not lessons),
            ),
        ]
        methods, method = self._picture_methods(), self.student.settings.pictures
        fields.append(
            FormField(say(language, "Images"), methods.get(method, methods[""]), self._offer_methods)
        )
        if any(map(is_right_to_left, self.bank.languages)):
            label, advice = say(language, "Arabic in this terminal"), say(language, "If it reads backwards.")
            fields.append(FormField(label, "…", lambda: host.open_page(ArabicCheck(self.context)), advice))
        return fields

    def _set_recall(self, percent: int) -> None:
        self.student.set_target_recall(self.bank, percent / 100)
        self.enter()

    def _set_allowance(self, count: int) -> None:
        self.student.set_new_per_day(self.bank, count)
        self.enter()

    def _picture_methods(self) -> dict[str, str]:
        return {
            "": say(self.language, "Automatic"),
            "kitty": "kitty",
            "sixel": "sixel",
            "blocks": say(self.language, "Coloured blocks"),
            "text": say(self.language, "Descriptions only"),
        }

    def _offer_methods(self) -> None:
        methods = self._picture_methods().items()
        choices = [Choice(label, partial(self.host.draw_pictures_by, name)) for name, label in methods]
        self.host.open_page(Menu(say(self.language, "Images"), choices))

    def _offer_languages(self) -> None:
        languages = self.bank.languages
        choices = [Choice(own_name(tag), partial(self.choose_language, tag)) for tag in languages]
        self.host.open_page(Menu(say(self.language, "Language"), choices, languages.index(self.language)))
