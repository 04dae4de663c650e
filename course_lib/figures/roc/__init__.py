"""Chapter 9: can a 99%-accurate detector be useless?"""

from course_lib.figures.roc.pairs import pair_tiles
from course_lib.figures.roc.prevalence import rare_positives
from course_lib.figures.roc.threshold import falling_threshold

FIGURES = [falling_threshold, pair_tiles, rare_positives]
