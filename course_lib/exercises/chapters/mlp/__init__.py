"""Chapter 12: the forward pass, the backward pass, and the check on both."""

from course_lib.exercises.chapters.mlp.backward import BACKPROP_STEP
from course_lib.exercises.chapters.mlp.differences import MEASURED_GRADIENTS
from course_lib.exercises.chapters.mlp.forward import FORWARD_PASS

EXERCISES = [FORWARD_PASS, BACKPROP_STEP, MEASURED_GRADIENTS]
