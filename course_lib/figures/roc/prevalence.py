"""The same test in populations where the illness is common or rare."""

import numpy as np
from matplotlib.figure import Figure

from course_lib import live, metrics
from course_lib.checks import Array
from course_lib.datasets.screening import bell, share_above
from course_lib.figures.roc.shared import UNIT, roc_panel
from course_lib.i18n import _
from course_lib.live import Draw, LiveFigure, Number, Pen, Preset, Readout, theme

PEOPLE = 1000
PERCENTAGES = [0.1, 0.2, 0.3, 0.5, 1, 2, 3, 5, 10, 15, 20, 30, 40, 50, 60, 70, 80, 90]
REACH = 5.5
SCORES = np.linspace(-REACH, REACH, 111)
TICKS = [0, 0.5, 1]


def rare_positives() -> LiveFigure:
    """Make the illness rare, and watch precision collapse while the ROC curve stands still."""
    prevalences = {f"{percent:g}%": percent / 100 for percent in PERCENTAGES}
    return LiveFigure(
        _rare_positives,
        {
            "prevalence": live.stops(_("prevalence π"), 0.5, prevalences),
            "threshold": live.slider(_("threshold t"), 0, -4, 4, 0.05),
            # At this gap, threshold 0 flags 90% of the ill and 10% of the healthy.
            "gap": live.slider(_("gap"), 2.56, 0, 5, 0.04),
        },
        title=_("The same test, a rarer illness"),
        alt=_(
            "Left: bell curves of the scores of healthy and ill people, each scaled by its "
            "numbers, with a threshold to drag. Middle: the ROC curve, which ignores the "
            "prevalence. Right: the precision–recall curve, which sinks as the illness gets rarer."
        ),
        presets={
            "rare": Preset(_("1 in 100 is ill"), prevalence=0.01),
            "strict": Preset(_("1 in 100, strict threshold"), prevalence=0.01, threshold=1.5),
            "rarer": Preset(_("1 in 1,000"), prevalence=0.001),
            "useless": Preset(_("Useless test, common illness"), prevalence=0.9, gap=0),
        },
    )


def _rare_positives(figure: Figure) -> Draw:
    crowd = live.panel(
        figure,
        (0, 0.4),
        xlim=(-REACH, REACH),
        ylim=(0, 560),
        xticks=[-4, -2, 0, 2, 4],
        yticks=[0, 200, 400],
        title=_("1,000 people"),
        xlabel=_("test score"),
        ylabel=_("people per unit of score"),
    )
    crowd.text(3.2, 530, _("found"), color=theme.POSITIVE, align="right")
    crowd.text(3.2, 487, _("false alarms"), color=theme.NEGATIVE, align="right")
    roc = roc_panel(figure, (0.395, 0.7), xticks=TICKS, yticks=TICKS, title=_("ROC"))
    pr = live.panel(
        figure,
        (0.695, 1),
        xlim=UNIT,
        ylim=UNIT,
        xticks=TICKS,
        yticks=TICKS,
        title=_("precision–recall"),
        xlabel=_("recall"),
        ylabel=_("precision"),
    )
    roc.line([0, 1], [0, 1], color=theme.GUIDE, dashed=True, width=1.5)
    live.legend(
        figure,
        live.line_key(_("ill"), theme.POSITIVE),
        live.line_key(_("healthy"), theme.NEGATIVE, dashed=True),
        live.line_key(_("the test"), theme.FIT),
        live.point_key(_("your threshold"), theme.YOURS),
        live.line_key(_("guessing"), theme.GUIDE, dashed=True, width=1.5),
    )

    def draw(prevalence: float, threshold: float, gap: float) -> Readout:
        # The reader's threshold goes last; before it, enough of them to reach both corners.
        fpr, tpr = _rates(np.append(1.5 * SCORES, threshold), gap)
        precision = metrics.precision_from_rates(fpr, tpr, prevalence)
        ill, healthy = PEOPLE * prevalence, PEOPLE * (1 - prevalence)

        _hump(crowd, healthy, -gap / 2, threshold, theme.NEGATIVE, dashed=True)
        _hump(crowd, ill, gap / 2, threshold, theme.POSITIVE, dashed=False)
        crowd.segments(threshold, 0, threshold, 420, color=theme.YOURS, width=3)
        crowd.handle(threshold, 420, _("threshold"), lambda x, _y: {"threshold": x})
        found, alarms = f"{ill * tpr[-1]:.1f}", f"{healthy * fpr[-1]:.1f}"
        crowd.text(REACH, 530, found, color=theme.POSITIVE, align="right")
        crowd.text(REACH, 487, alarms, color=theme.NEGATIVE, align="right")

        pr.line([0, 1], prevalence, color=theme.GUIDE, dashed=True, width=1.5)
        for pen, x, y in ((roc, fpr, tpr), (pr, tpr, precision)):
            pen.line(x[:-1], y[:-1], color=theme.FIT, width=3)
            pen.points(x[-1], y[-1], color=theme.YOURS, size=14)

        accuracy = (ill * tpr[-1] + healthy * (1 - fpr[-1])) / PEOPLE
        # An ill score less a healthy one is Gaussian, with mean `gap` and an SD of √2.
        auc = float(share_above(0, gap / np.sqrt(2)))
        return Readout(
            _note(gap, precision[-1]),
            precision=Number(_("precision"), precision[-1], ".3f", theme.YOURS),
            recall=Number(_("recall = TPR"), tpr[-1], ".3f", theme.POSITIVE),
            fpr=Number(_("FPR"), fpr[-1], ".3f", theme.NEGATIVE),
            auc=Number(_("AUC"), auc, ".3f", theme.FIT),
            accuracy=Number(_("accuracy"), accuracy, ".3f"),
        )

    return draw


def _rates(thresholds: Array, gap: float) -> tuple[Array, Array]:
    return share_above(thresholds, -gap / 2), share_above(thresholds, gap / 2)


def _hump(pen: Pen, people: float, mean: float, threshold: float, color: str, dashed: bool) -> None:
    """One class's scores, with those who are flagged filled in."""
    flagged = np.linspace(threshold, REACH, 60)
    pen.between(flagged, 0, people * bell(flagged, mean), color=color, alpha=0.45)
    pen.line(SCORES, people * bell(SCORES, mean), color=color, dashed=dashed)


def _note(gap: float, precision: float) -> str:
    if gap == 0:
        return _("The scores say nothing, so precision equals the prevalence at every threshold.")
    if precision < 0.5:
        return _("Most alarms are false: more healthy people than ill ones pass the threshold.")
    return _("At least half of the alarms are real. Move the prevalence, and watch both curves.")
