"""Chapter 3: which parameters make the data most probable?"""

from course_lib.figures.likelihood.noises import two_noises
from course_lib.figures.likelihood.readings import two_readings
from course_lib.figures.likelihood.survey import growing_survey

FIGURES = [two_readings, growing_survey, two_noises]
