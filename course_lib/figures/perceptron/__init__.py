"""Chapter 10: can correcting one mistake at a time ever finish?"""

from course_lib.figures.perceptron.bound import novikoff
from course_lib.figures.perceptron.learning import training
from course_lib.figures.perceptron.two_forms import primal_and_dual

FIGURES = [training, novikoff, primal_and_dual]
