"""The panel in which a target and its features are chosen, and the results that follow it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from course_lib.i18n import _
from course_lib.live import LiveFigure, cells
from course_lib.own_data import analysis, choice, parts, report, script
from course_lib.own_data.analysis import Result
from course_lib.own_data.choice import Route, Unusable
from course_lib.own_data.table_panel import Loaded

# A table with more cells than this takes seconds to fit, so it waits for the button.
AT_ONCE = 500_000


class Follower(parts.Part):
    """A figure or some HTML, made afresh for every result."""

    def __init__(self, make: Callable[[Any], LiveFigure | str]) -> None:
        self._make, self.text = make, parts.text()
        self.figure: LiveFigure | None = None
        super().__init__("course-result", self.text)

    def show(self, caption: str, result: Result | None) -> None:
        """Replace what was shown."""
        self._clear()
        self.text.value = caption
        made = self._make(result) if result else ""
        if isinstance(made, str):
            self.text.value = caption + made
        else:
            self.figure, self.widget.children = made, (self.text, made.widget)

    def close(self) -> None:
        self._clear()
        super().close()

    def _clear(self) -> None:
        self.widget.children = (self.text,)
        if self.figure:
            self.figure.close()
        self.figure = None


class Question(parts.Part):
    """What to predict, and from what. `result` is None until that has been fitted."""

    def __init__(self, route: Route) -> None:
        self.route, self._quiet = route, parts.Quiet()
        self.result: Result | None = None
        self._loaded: Loaded | None = None
        self._names: list[str] = []
        self._followers: list[Follower] = []
        self._caption = ""

        self.target = widgets.Dropdown(description=_("Target"))
        self.positive = widgets.Dropdown(description=_("Positive class"))
        self.features = widgets.SelectMultiple(description=_("Features"), rows=7)
        self.button = widgets.Button(description=_("Fit"))
        self.bar, self.status = parts.Bar(), parts.text()
        self._picks = parts.row(self.target, self.positive, self.features.add_class("course-wide"))
        super().__init__("course-panel", self._picks, self.button, self.bar, self.status)

        self.target.observe(self._retarget, "value")
        self.positive.observe(self._choose, "value")
        self.features.observe(self._choose, "value")
        self.button.on_click(self._press)

    def follow(self, make: Callable[[Any], LiveFigure | str]) -> Follower:
        """Show `make(result)`, a figure or HTML, now and after every new choice."""
        follower = Follower(make)
        if self.closed:
            follower.close()
            return follower
        self._followers.append(follower)
        cells.close_on_rerun(follower.close)
        follower.show(self._caption, self.result)
        return follower

    def scores(self) -> Follower:
        """The scores beside the baseline's."""
        return self.follow(report.scores)

    def weights(self) -> Follower:
        """The weights, by feature."""
        return self.follow(report.weights)

    def code(self) -> Follower:
        """The lines of course_lib that give the same numbers."""
        return self.follow(self._script)

    def use(self, loaded: Loaded | None) -> None:
        """Turn to another table, or to none. The picks are kept if the columns are the same."""
        self._loaded = loaded
        self._picks.layout.display = None if loaded else "none"
        if loaded:
            names, target = list(loaded.columns), self.target.value
            with self._quiet():
                if names != self._names or target is None:
                    self._names, self.features.options, self.positive.options = names, (), ()
                    self.target.options = names
                    self.target.value = choice.suggest(loaded.columns, self.route)
                self._offer()
        self._choose()

    def close(self) -> None:
        for follower in self._followers:
            follower.close()
        # IPython keeps every cell's result, so this object outlives its use: leave it light.
        self._loaded = self.result = None
        super().close()

    def _script(self, result: Result) -> str:
        assert self._loaded
        return report.code(script.write(self._loaded.source, result.choice))

    def _retarget(self, _change: object) -> None:
        if self._loaded and not self._quiet.active:
            with self._quiet():
                self.positive.options = ()
                self._offer()
            self._choose()

    def _offer(self) -> None:
        """List the target's classes and the other columns, keeping what the student picked."""
        assert self._loaded
        target, positive = self.target.value, self.positive.value
        labels = [] if target is None else choice.labels(self._loaded.columns[target])
        self.positive.options = [(str(label), label) for label in labels]
        self.positive.value = positive if positive in labels else [None, *labels][-1]
        self.positive.layout.display = None if labels and self.route == "classes" else "none"
        unwanted = set(self.features.options) - set(self.features.value)
        self.features.options = [name for name in self._names if name != target]
        self.features.value = [name for name in self.features.options if name not in unwanted]

    def _choose(self, _change: object = None) -> None:
        if self._quiet.active:
            return
        self.button.layout.display = "none"
        if self._loaded is None:
            self.status.value = report.paragraph(_("There is no table: see the first panel."))
            return self._publish(self.status.value)
        self._publish(report.paragraph(_("No result yet: see the panel above.")))
        if self._loaded.table.size <= AT_ONCE:
            return self._press()
        self.status.value = report.paragraph(_("This table is large. Choose, then press Fit."))
        self.button.layout.display = None

    def _press(self, _button: object = None) -> None:
        if self._loaded is None or self.result:
            return
        loaded, progress = self._loaded, partial(self.bar.show, _("Fitting"))
        picks = self.target.value, self.features.value, self.positive.value
        progress(0)
        try:
            chosen = choice.choose(loaded.table, loaded.columns, self.route, *picks)
            caption = report.subject(loaded.source, chosen)
            self.status.value = caption + report.notes(chosen.notes)
            self._publish(caption, analysis.analyse(chosen, progress))
            self.button.layout.display = "none"
        except (ValueError, MemoryError, KeyboardInterrupt) as error:
            found = error.notes if isinstance(error, Unusable) else []
            self.status.value = report.problem(parts.explain(error)) + report.notes(found)
            self._publish(report.paragraph(_("No result: see the panel above.")))
        finally:
            self.bar.hide()

    def _publish(self, caption: str, result: Result | None = None) -> None:
        self._caption, self.result = caption, result
        self._followers = [follower for follower in self._followers if not follower.closed]
        for follower in self._followers:
            follower.show(caption, result)
