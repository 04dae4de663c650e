# %% [markdown] slideshow={"slide_type": "slide"}
# # 0. Start here
#
# **How does a machine learn from data?**
#
# This course answers from the ground up. It begins with a straight line through eight points, and
# leads to a neural network that reads handwriting, and then to a table of your own. On the way you
# derive each result, check it in a few lines of numpy, and then take hold of it in a figure and try
# to break it.

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this page you can
#
# - run a lesson, move its figures, answer its questions and pass its exercises;
# - read numpy's shapes, and avoid the slip that spoils most first attempts;
# - build a live figure of your own.
#
# *About 10 minutes. You need a little Python.*

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 0.1 Run a cell
#
# A notebook is a column of **cells**. Some hold text, like this one. The grey ones hold code: click
# the one below and press **Shift+Enter**. It loads numpy and `course_lib`, the course's own library.

# %% slideshow={"slide_type": "fragment"}
import numpy as np

import course_lib
from course_lib import exercises, live
from course_lib.figures import start_here as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "notes"}
# Nothing appears, but the `[ ]` beside the cell gains a number. The code ran in the **kernel**, a
# Python process that remembers every name until you restart it.
#
# The quickest way into any lesson is **Run ▸ Run All Cells**; do that now. Then change whatever you
# like: these notebooks are your own copies. If things get muddled, choose **Kernel ▸ Restart Kernel
# and Run All Cells**. To get a lesson back as it was, rename yours and start the course again.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 0.2 Shapes
#
# Data live in arrays, and an array's **shape** lists its length in each direction. The same four
# numbers can be a plain vector, of shape `(4,)`, or a table with four rows and one column, of shape
# `(4, 1)`.

# %% slideshow={"slide_type": "fragment"}
y = np.array([2.0, 4.0, 6.0, 8.0])
column = y.reshape(4, 1)
y.shape, column.shape

# %% [markdown] slideshow={"slide_type": "subslide"}
# In this course a table `X` has a row for each example and a column for each **feature**, or thing
# measured. The vector `y` holds the **targets**, the numbers that we want to predict.
#
# `X.T` is the transpose, `*` multiplies entry by entry, and `@` is the matrix product. An `axis` names
# the direction that disappears: a mean over `axis=0` collapses the rows, and leaves a number per column.

# %% slideshow={"slide_type": "fragment"}
X = np.array([[1.0, 10.0], [2.0, 30.0], [3.0, 20.0], [4.0, 40.0]])
print("X", X.shape, "  X.T @ y", (X.T @ y).shape, "  column means", X.mean(axis=0))

# %% [markdown] slideshow={"slide_type": "subslide"}
# Arrays of different shapes can still be added or subtracted, by **broadcasting**. Line the shapes up
# at their right-hand ends. Wherever one has length 1, or nothing at all, numpy repeats it to match
# the other. So `(4, 2)` minus `(2,)` takes the same two numbers off every row:

# %% slideshow={"slide_type": "fragment"}
X - X.mean(axis=0)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 0.3 Answer a question
#
# Before most figures you are asked to predict. Commit yourself, then click your answer. A wrong guess
# teaches more than no guess.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Four predictions `y_hat`, of shape `(4,)`, equal their four targets exactly. But the
# targets are stored as a column, of shape `(4, 1)`. What is `np.mean((column - y_hat) ** 2)`?
#
# <details><summary>Zero: every prediction is right.</summary>
#
# That is what the line was meant to compute. Line up `(4, 1)` and `(4,)` at the right, and see what
# gets repeated.
#
# </details>
# <details><summary>More than zero.</summary>
#
# Right. The column is repeated across and the vector down, so the difference has shape `(4, 4)`.
# Twelve of its sixteen entries compare a target with some *other* example's prediction.
#
# </details>
# <details><summary>An error: the shapes differ.</summary>
#
# If only it were. These shapes do broadcast, so numpy has nothing to complain of.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 0.4 Move a figure
#
# Orange marks what is yours to change. Drag an orange ring or a slider, or click it and use the arrow
# keys. The rounded buttons jump to settings worth seeing, and *Reset* takes you back. Some later figures
# are animations, with buttons to play, step and rewind.

# %% slideshow={"slide_type": "slide"}
figures.broadcasting()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Drag the ring until the line passes through all four points. Every miss is zero.
# 2. Switch the shape of $y$ to `(4, 1)`. The four true misses are still there, on the diagonal. But
#    the mean now takes in twelve more entries, and for a perfect line it is 10.
# 3. Keep that shape, and turn the line until the mean of the squares is as small as you can make it.
#    You end at the *flat* line, where it is 5. A program with this slip does not crash. It quietly
#    learns to ignore its input.

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** `(n, 1)` minus `(n,)` has shape `(n, n)`. Keep targets and predictions as plain
# > vectors; `.ravel()` makes one from a column. When a number looks odd, print the shapes first.

# %% slideshow={"slide_type": "fragment"}
y_hat = y.copy()
np.mean((column - y_hat) ** 2), np.mean((column.ravel() - y_hat) ** 2)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 0.5 Pass an exercise
#
# **Exercise.** To **centre** a table is to take each column's mean off that column. Replace the `...`
# by a line that returns the centred table, and run the cell. The check tries your function on several
# inputs and, if it can, names your mistake. Try `return X - X.mean()` first, to see that happen.


# %% slideshow={"slide_type": "fragment"}
def centre_columns(X):
    """X (n, m) -> (n, m)"""
    ...  # your code here


exercises.check("centre_columns", centre_columns)

# %% [markdown] slideshow={"slide_type": "notes"}
# Under the verdict are two hints and a solution, which open only when you click. Some exercises also
# draw your function beside the right one. Run the next cell again whenever you change yours.

# %% slideshow={"slide_type": "subslide"}
exercises.compare("centre_columns", centre_columns)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 0.6 A figure of your own
#
# A live figure is a function that draws, and some controls. `scene` sets out what never moves. It
# returns `draw`, which is called with the controls' values whenever one changes.


# %% slideshow={"slide_type": "subslide"}
def scene(page):
    pen = live.panel(page, xlim=(0, 1), ylim=(-2, 2), xlabel="time (s)", ylabel="height (m)")
    t = np.linspace(0, 1, 200)

    def draw(waves):
        pen.line(t, np.sin(2 * np.pi * waves * t), color="teal")

    return draw


# %% slideshow={"slide_type": "subslide"}
live.LiveFigure(scene, {"waves": live.slider("waves", 2, 0.5, 8, 0.1)}, title="My first figure")

# %% [markdown] slideshow={"slide_type": "notes"}
# The slider starts at 2, and runs from 0.5 to 8 in steps of 0.1. Give the wave a second slider,
# `height`: add it to the dictionary and to `draw`, then run both cells again. Inside `draw`,
# `pen.axes` is an ordinary matplotlib panel, so `pen.axes.scatter` and the like work too.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 0.7 The map
#
# The chapters are written to be read in order. If you skip, the last column names those that each one
# draws on directly. First we predict a number, which is called **regression**.
#
# | Chapter | Its question | It builds on |
# |:--|:--|:--|
# | [1. Least squares](01_least_squares.ipynb) | Which line is best? | derivatives, matrices; eigenvalues for 1.6 |
# | [2. Projection](02_projection.ipynb) | What solves three incompatible equations? | 1 |
# | [3. Likelihood](03_likelihood.ipynb) | Why estimate a chance by a proportion? | 1, probability |
# | [4. Bias and variance](04_bias_variance.ipynb) | What if we collected the data again? | 1–3 |
# | [5. Ridge](05_ridge.ipynb) | Why do near-copies get opposite weights? | 1, 2, 4, eigenvalues |
# | [6. Validation](06_validation.ipynb) | More data, or a different model? | 2, 4, 5 |

# %% [markdown] slideshow={"slide_type": "subslide"}
# Then we predict a class, such as ill or healthy, which is called **classification**.
#
# | Chapter | Its question | It builds on |
# |:--|:--|:--|
# | [7. Logistic regression](07_logistic.ipynb) | How does a score become a probability? | 1, 3, 6 |
# | [8. Regularising it](08_regularised_logistic.ipynb) | Why can perfect classification break training? | 5–7 |
# | [9. Precision, recall and ROC](09_roc.ipynb) | Can a 99%-accurate detector be useless? | 6–8 |
# | [10. The perceptron](10_perceptron.ipynb) | Can correcting one mistake at a time ever finish? | 1, 7, 8 |
# | [11. Support vector machines](11_svm.ipynb) | Which separating line deserves trust? | 6–8, 10 |
# | [12. Multilayer perceptrons](12_mlp.ipynb) | No line solves XOR. How can two? | 1, 6–10 |
#
# Last, you put it all to work.
#
# | Chapter | Its question | It builds on |
# |:--|:--|:--|
# | [13. Your own data](13_your_data.ipynb) | Does any of this work on a table that you care about? | 1, 5–9 |

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 0.8 Notation
#
# Come back to these tables, and to the [glossary](glossary.ipynb), when you need them. Each chapter
# explains its symbols as it meets them.

# %% [markdown] slideshow={"slide_type": "subslide"}
# | Data and model | In code | Meaning |
# |:--|:--|:--|
# | $n$, $m$ | `n`, `m` | the numbers of examples (rows) and of features |
# | $X$, $p$ | `X` | the features, a row per example; with a column of ones it has $p = m + 1$ columns |
# | $x_i$, $y_i$ | `X[i]`, `y[i]` | the features and the target of row $i$; formulas count rows from 1, and Python from 0 |
# | $y$, $\hat y$ | `y`, `y_hat` | the targets and their predictions; a hat marks an estimate |
# | $w$ | `w`, `.coef` | the weights; `.coef` leaves out the intercept |
# | $w_0$ or $b$ | `b`, `.intercept` | the intercept; it is outside $w$ in chapter 5, and from chapter 7 it is $b$, and usually outside |
#
# The library's fits add the column of ones themselves: give them the features alone.

# %% [markdown] slideshow={"slide_type": "subslide"}
# | Vectors and matrices | In code | Meaning |
# |:--|:--|:--|
# | $X^\top$, $w^\top x$, $\lVert w \rVert$ | `X.T`, `w @ x`, `np.linalg.norm(w)` | transpose, dot product (also $w \cdot x$), length |
# | $I$, $A^{-1}$, $\operatorname{tr} A$ | `np.eye(n)`, `np.linalg.inv(A)`, `np.trace(A)` | identity matrix, inverse, sum of the diagonal |
# | $\bar x$, $S_{xy}$ | `x.mean()` | a bar marks a mean; $S_{xy} = \sum_i (x_i - \bar x)(y_i - \bar y)$ |
# | $H$, $H_{ii}$ | `H` | the hat matrix, and the leverage of row $i$ |
# | $\lambda_j$, $\lambda_{\max}$ | | with a subscript: an eigenvalue |
# | $X = UDV^\top$, $d_j$, $\kappa$ | `U, d, Vt` | the singular value decomposition, a singular value, the condition number |

# %% [markdown] slideshow={"slide_type": "subslide"}
# | Chance | In code | Meaning |
# |:--|:--|:--|
# | $\varepsilon$, $\sigma^2$ | `sigma**2` | the errors, or noise, in the targets, and their variance |
# | $P$, $\mathrm E$ | | probability and expectation |
# | $\mathrm{Var}$, SD, $\mathrm{Cov}$, $\rho$ | | variance, standard deviation, covariance, correlation |
# | $\theta$, $\mathcal L$, $\ell$ | `theta` | an unknown parameter, its likelihood, and the log of that |
# | $f$, $\hat f$ | | in chapters 4 and 6: the true curve, and a fitted one |
# | $\log$ | `np.log` | always the natural logarithm |

# %% [markdown] slideshow={"slide_type": "subslide"}
# | Fitting | In code | Meaning |
# |:--|:--|:--|
# | $r$, RSS, MSE | `y - y_hat` | the residuals, the sum of their squares, and $\mathrm{RSS}/n$ |
# | $L$ | `loss` | a loss: $\mathrm{RSS}/(2n)$ in chapter 1, the sum of the rows' losses $L_i$ in 7, 8 and 10, their mean in 12 |
# | $\nabla L$, $\eta$, $\leftarrow$ | `gradient`, `eta`, `=` | its gradient, the size of a step against it, and "is replaced by" |
# | $J$, $\lambda$, $C$ | `lam`, `C` | a loss plus a penalty, the penalty's strength, and $C = 1/\lambda$ |
#
# The usual $J$ is the *summed* loss plus $\frac{\lambda}{2} \lVert w \rVert^2$, with the intercept exempt
# and a residual costing $\tfrac12 r_i^2$. Chapter 11 multiplies all of it by $C$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# | Classes | In code | Meaning |
# |:--|:--|:--|
# | $y$, $\tilde y$ | `y` | the label: 0 or 1 in chapters 7–9, where $\tilde y = 2y - 1$; $\pm 1$ in 10 and 11; one of $K$ classes in 12 |
# | $s = w^\top x + b$ | `X @ w + b` | the score, whose sign picks the class |
# | $y\,s$ | `signed` | the signed score, for labels of $\pm 1$; it is $\tilde y\,s$ in chapter 7, and $z$ for short in 8 |
# | $p = \sigma(s)$ | `sigmoid(s)` | the probability of the label 1; here $\sigma$ is a function, the sigmoid |
# | $t$, $n_+$, $n_-$, $\pi$ | | in chapter 9: the threshold, the numbers of positives and of negatives, the share of positives |
# | TP, FP, FN, TN | `tp`, `fp`, `fn`, `tn` | the numbers of true and false positives, and of false and true negatives |

# %% [markdown] slideshow={"slide_type": "subslide"}
# | Margins and networks | In code | Meaning |
# |:--|:--|:--|
# | $\tilde x$, $v$ | | in chapters 10 and 11: $(x, 1)$ and $(w, b)$ |
# | $R$, $\gamma$ | `R`, `gamma` | the radius and the margin of the points $\tilde x_i$ |
# | $\alpha_i$, $\xi_i$ | `alpha` | how much of point $i$ goes into $w$, and the point's slack |
# | $z$, $h$ | `Z`, `H` | in chapter 12: a unit's weighted sum, and its output; capitals for a layer on all the rows |
# | $W$, $b$ | `W1`, `b1` | a layer's weights, with a column for each unit, and its biases |
# | $S$, $P$, $Y$ | `P`, `Y` | the scores, probabilities and labels, with a column for each class |

# %% [markdown] slideshow={"slide_type": "subslide"}
# Letters run short, as $p$ and $\sigma$ show. A chapter that reuses one defines it again. Take most care
# with these.
#
# | Symbol | Also stands for (in chapter) | Symbol | Also stands for (in chapter) |
# |:--|:--|:--|:--|
# | $x_1$, $x_2$ | the first and second *feature* of any one row | $G$ | the Gram matrix (10), a gradient (12) |
# | $b$ | the scale of Laplace noise (3), a vector (4, 5) | $H$ | the matrix of second derivatives (7) |
# | $C$ | the matrix of a linear estimator (4) | $s$ | a column's spread (2) |
# | $d$ | a step (1–4), a distance (7, 11), a degree (8), a width (12) | $s_j$ | a shrinkage factor (5) |
# | $f$ | a density (3), an activation (12) | $z_i$ | the vector $y_i \tilde x_i$ (11) |

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - Open a lesson, **Run All**, and read from the top. Predict before you look.
# - Orange is yours to move.
# - Know the shape of every array. `(n, 1)` minus `(n,)` is an $n \times n$ table.

# %% slideshow={"slide_type": "skip"}
exercises.progress("start_here")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** The NumPy manual's "NumPy: the absolute basics for beginners" and
# "Broadcasting". Deisenroth, Faisal and Ong, *Mathematics for Machine Learning*, chapters 2–6, if
# your linear algebra, calculus or probability is rusty.
#
# **Next:** [1. Least squares](01_least_squares.ipynb) asks which line is best.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
