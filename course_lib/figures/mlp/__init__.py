"""Chapter 12: no line solves XOR. How can two?"""

from course_lib.figures.mlp.folding import hidden_space
from course_lib.figures.mlp.graph import chain_rule
from course_lib.figures.mlp.training import many_starts

FIGURES = [hidden_space, chain_rule, many_starts]
