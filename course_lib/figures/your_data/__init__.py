"""Chapter 13: what do the course's methods find in your own table?"""

from course_lib.figures.your_data.misses import residuals
from course_lib.figures.your_data.path import ridge_path
from course_lib.figures.your_data.probabilities import threshold

FIGURES = [residuals, ridge_path, threshold]
