# %% [markdown] slideshow={"slide_type": "slide"}
# # 11. Support vector machines
#
# **Infinitely many lines separate. Which deserves trust?**
#
# The perceptron stops at the first line that makes no mistake, even one that grazes a point. Asked
# to draw the line yourself, you would do better: you would keep it well away from both classes.
#
# The **support vector machine**, or SVM, turns that instinct into a loss. Its line depends on only a
# few of the points, and with one change it copes with classes that overlap.

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - derive why the widest gap between two classes belongs to the shortest $w$;
# - say which points decide the line, and which have no say;
# - derive the hinge loss, minimise it, and explain what the setting $C$ trades for what;
# - find the tightest form of Novikoff's bound.
#
# *About 100 minutes. You need [chapter 10](10_perceptron.ipynb). We also compare with the penalised
# log-loss of chapters 7 and 8, and the last section uses the cross-validation of chapter 6.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life.

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, perceptron, svm
from course_lib.datasets import corridor
from course_lib.figures import svm as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 11.1 How much room does a line leave?
#
# The model is chapter 10's. Labels are $\pm 1$, the prediction is the sign of the score
# $s = w^\top x + b$, and point $i$ is on its own side when its signed score is positive:
#
# $$y_i s_i = y_i\,(w^\top x_i + b) > 0 .$$
#
# Here are Li Hang's three points again, with the line that the perceptron found for them.

# %% slideshow={"slide_type": "fragment"}
X = np.array([[3, 3], [4, 3], [1, 1]])
y = np.array([1, 1, -1])
w, b = np.array([1, 1]), -3
y * (X @ w + b)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** The smallest signed score is 1. Double $w$ and $b$, and it becomes 2. Does the line
# now leave more room?
#
# <details><summary>Yes, twice as much.</summary>
#
# Where is the new line? $2w^\top x + 2b = 0$ holds for exactly the same $x$ as $w^\top x + b = 0$.
#
# </details>
# <details><summary>No, just the same.</summary>
#
# Right. Neither the line nor the points have moved. A score is not a distance, so "make the scores
# large" cannot be our aim.
#
# </details>
# <details><summary>No, half as much, since w is twice as long.</summary>
#
# We are about to divide by the length of $w$. But the scores have doubled too, and the two cancel.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# Section 7.4 showed that point $i$ is $\lvert s_i \rvert / \lVert w \rVert$ from the line. So
# $y_i s_i / \lVert w \rVert$ is that distance, with a minus sign if the point is on the wrong side.
# The smallest of these is the line's **geometric margin**:
#
# $$\boxed{d = \min_i \frac{y_i\,(w^\top x_i + b)}{\lVert w \rVert}}$$
#
# It is positive exactly when the line separates the classes. And it is a guarantee: measure the
# points again, each off by less than $d$ in any direction, and the line still gets them all right.


# %% slideshow={"slide_type": "subslide"}
def geometric_margin(w, b):
    """The distance from the line to the nearest row of X; negative if a row is on the wrong side."""
    return (y * (X @ w + b)).min() / np.linalg.norm(w)


print(f"the perceptron's line: {geometric_margin(w, b):.3f}")
print(f"w and b doubled:       {geometric_margin(2 * w, 2 * b):.3f}")
print(f"moved, to b = -4:      {geometric_margin(w, -4):.3f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# Doubling did nothing, but moving the line doubled its margin. Could another line do better still?

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 11.2 The widest corridor
#
# We want the $w$ and $b$ with the largest $d$. A minimum inside a ratio is awkward to maximise, but
# we have a freedom to spend: scaling $w$ and $b$ together does not move the line.
#
# So take any separating line, and divide $w$ and $b$ by its smallest signed score. Now that score is
# exactly 1, and
#
# $$d = \frac{\min_i y_i s_i}{\lVert w \rVert} = \frac{1}{\lVert w \rVert} .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# Every positive point now has a score of at least $+1$, and every negative point at most $-1$. So
# no point lies between the two parallel lines
#
# $$w^\top x + b = +1 \qquad\text{and}\qquad w^\top x + b = -1 .$$
#
# Call the strip between them the **corridor**, and the two lines its **edges**. Each edge is
# $1 / \lVert w \rVert$ from the boundary, which runs down the middle. So
#
# $$\boxed{\text{width of the corridor} = \frac{2}{\lVert w \rVert}}$$
#
# A short $w$ is a gentle slope: the score needs a long way to climb from $-1$ to $+1$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The widest corridor has the smallest $\lVert w \rVert$, and so the smallest
# $\frac12 \lVert w \rVert^2$, which is easier to differentiate. This is the **hard-margin** support
# vector machine:
#
# $$\boxed{\text{minimise } \tfrac12 \lVert w \rVert^2 \quad\text{subject to}\quad y_i\,(w^\top x_i + b) \ge 1 \text{ for every } i}$$
#
# We no longer insist that the smallest signed score *equals* 1, because that looks after itself. If
# it were larger, we could divide $w$ and $b$ by it, keep every constraint, and have a shorter $w$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Three points, by hand.** Add the constraints of $x_1 = (3, 3)$ and $x_3 = (1, 1)$, and $b$ cancels:
#
# $$(w^\top x_1 + b) - (w^\top x_3 + b) = w^\top (x_1 - x_3) \ge 2 .$$
#
# By Cauchy–Schwarz (section 8.2), $w^\top (x_1 - x_3) \le \lVert w \rVert\, \lVert x_1 - x_3 \rVert$.
# So $2 / \lVert w \rVert \le \lVert x_1 - x_3 \rVert = 2\sqrt 2$: no corridor is wider than the
# distance between two points on its opposite sides.
#
# And $w = (\frac12, \frac12)$, $b = -2$ has just that width, with signed scores $1$, $1.5$ and $1$. So
# it is the answer. It is the line that we moved to above, with $w$ and $b$ halved.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The library agrees. We ask it for the hard margin with `C=np.inf`; section 11.3 explains why.

# %% slideshow={"slide_type": "fragment"}
fit = svm.fit(X, y, C=np.inf)
assert np.allclose([*fit.coef, fit.intercept], [0.5, 0.5, -2])
print(f"w = {fit.coef}, b = {fit.intercept:.0f}, width {fit.width:.3f}")
print("signed scores:", y * fit.scores(X))

# %% [markdown] slideshow={"slide_type": "subslide"}
# **There is only one answer.** Suppose that two different vectors $w$ and $w'$ tied for shortest.
# Average them, and their intercepts. Each signed score is then the average of two numbers that are
# at least 1, so the constraints still hold. But multiply out both sides to check that
#
# $$\left\lVert \frac{w + w'}{2} \right\rVert^2
# = \frac{\lVert w \rVert^2 + \lVert w' \rVert^2}{2} - \frac{\lVert w - w' \rVert^2}{4} .$$
#
# The average is shorter than both, so they were not the shortest. And $b$ must put the line midway
# between the classes, or sliding it there would leave room to shorten $w$. Unlike the perceptron's,
# this line owes nothing to a start or an order.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** A positive point lies far from the corridor. You move it most of the way to the edge,
# but not over. What does the SVM's line do?
#
# <details><summary>It backs away a little.</summary>
#
# Least squares would react, and so would logistic regression. But look for this point in the problem
# that we are solving. It appears only in its own constraint, which still holds.
#
# </details>
# <details><summary>It turns to face the point.</summary>
#
# Turning would narrow the corridor, and nothing forces it to: the old corridor is still empty.
#
# </details>
# <details><summary>Nothing at all.</summary>
#
# Right. The old corridor is still empty, and the points that stopped it from being wider are still
# where they were.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# Here are twelve (invented) points. Each pink line is a perceptron's answer, from a random start and
# order, and the bars on the right are their geometric margins. A blue ring marks each point that
# touches the corridor: these are the **support vectors**.
#
# Two of the points are yours to drag. The SVM is fitted afresh as you do. The perceptrons keep the
# lines that they learnt before you moved anything.

# %% slideshow={"slide_type": "slide"}
figures.widest_corridor()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Slide through the twenty runs. All have a perceptron loss of zero, yet run 20 grazes a point, and
#    has no bar to speak of. The best margin among them is 1.13, and the SVM's is 1.50.
# 2. Press *Near the edge*, and drag the triangle anywhere in the tinted region on its own side. The
#    corridor does not stir.
# 3. Press *Over the edge*. Now the triangle pushes the corridor before it, and the width falls from
#    3.00 to 1.77. Some bars have dropped below zero: those lines have the moved triangle wrong.
# 4. Press *The square retreats*. That square was holding the corridor back. The width grows to 3.68,
#    where another square takes over.
# 5. Press *Among the squares*. Stretch a rubber band round each class. A line with all the triangles
#    on one side has their whole band on that side, and likewise for the squares. The bands overlap, so
#    no line separates, and the hard margin has no answer.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The support vectors, the points with $y_i s_i = 1$, are so called because they hold the corridor in
# place. **Delete all the other points, and the answer is the same.**
#
# For suppose that a shorter $w'$, with some $b'$, satisfied the support vectors' constraints. Move
# $(w, b)$ a very small part of the way towards $(w', b')$. That shortens $w$. The support vectors'
# constraints hold at both ends, and so all along the way. The others had room to spare, so a small
# enough move keeps them too. Then $w$ was not the shortest after all.

# %% slideshow={"slide_type": "subslide"}
X, y = corridor.twelve()  # the points of the figure
fit = svm.fit(X, y, C=np.inf)
few = svm.fit(X[fit.support], y[fit.support], C=np.inf)
print(f"all {len(X)} rows:  w = {fit.coef}, b = {fit.intercept:.4f}")
print(f"rows {fit.support}: w = {few.coef}, b = {few.intercept:.4f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# That is also the hard margin's weakness. It listens only to the most awkward points, so one wrong
# label can squeeze the corridor to a crack, or leave none.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 11.3 Slack, and the hinge loss
#
# So let a point break the rule, at a price. Point $i$ may fall short of 1 by an amount $\xi_i \ge 0$
# ("xi"), its **slack**, and each unit of slack costs $C > 0$. This is the **soft-margin** SVM:
#
# $$\text{minimise } \tfrac12 \lVert w \rVert^2 + C \sum_i \xi_i \quad\text{subject to}\quad
# y_i s_i \ge 1 - \xi_i, \quad \xi_i \ge 0 .$$
#
# Enough slack satisfies any constraint, so there is now an answer for any data. At an infinite price
# nobody buys slack, and we are back at the hard margin.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Hold $w$ and $b$ still, and ask how much slack point $i$ should buy. The constraints say
# $\xi_i \ge 1 - y_i s_i$ and $\xi_i \ge 0$. Slack costs, so it takes the least that satisfies both:
#
# $$\xi_i = \max(0,\; 1 - y_i s_i) .$$
#
# | Signed score | Slack | The point is |
# |:--|:--|:--|
# | 1 or more | 0 | on its own edge, or clear of it |
# | between 0 and 1 | between 0 and 1 | right, but inside the corridor |
# | 0 or less | 1 or more | a mistake |

# %% [markdown] slideshow={"slide_type": "subslide"}
# Put that back, and the constraints are gone. The SVM minimises
#
# $$\boxed{J(w, b) = \tfrac12 \lVert w \rVert^2 + C \sum_{i=1}^n \max\bigl(0,\; 1 - y_i\,(w^\top x_i + b)\bigr)}$$
#
# Each term of the sum is a **hinge loss**, named for the shape of its graph. Divide by $C$, which does
# not move the minimum:
#
# $$\frac{J}{C} = \sum_i \text{hinge}(y_i s_i) + \frac{\lambda}{2} \lVert w \rVert^2, \qquad \lambda = \frac1C .$$
#
# That is chapter 8's objective, with the hinge for the log-loss: a summed loss and ridge's penalty,
# the intercept exempt. Shrinking the weights and widening the corridor are the same thing.

# %% [markdown] slideshow={"slide_type": "subslide"}
# We now have three classifiers with one model. Each charges a point by its signed score $y\,s$:
#
# | Method | Loss of one point |
# |:--|:--|
# | perceptron | $\max(0,\; -y\,s)$ |
# | SVM | $\max(0,\; 1 - y\,s)$ |
# | logistic regression | $\log(1 + e^{-y\,s})$, the log-loss |
#
# What moves the line is not the loss but its slope. As in section 7.5, its size is the point's pull:
# how fast its loss would fall if its signed score rose.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** A point is classified correctly, with $y\,s = 0.5$. Under which losses does it pull?
#
# <details><summary>The hinge and the log-loss.</summary>
#
# Right. The hinge slopes until $y\,s = 1$, and the log-loss slopes everywhere. Only the perceptron
# loses interest as soon as a point is right.
#
# </details>
# <details><summary>None: there is no mistake to correct.</summary>
#
# That is the perceptron's view, and the reason that it settles for a line that grazes a point.
#
# </details>
# <details><summary>Only the log-loss, which is never zero.</summary>
#
# The log-loss does pull. But the point is inside the corridor: work out $\max(0, 1 - y\,s)$.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.three_losses()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Drag the ring slowly to the right. The perceptron lets go at $y\,s = 0$, and the hinge at $y\,s = 1$.
#    The hinge is the perceptron's loss, moved one unit along.
# 2. Press *Right, but close*. The hinge charges 0.50, and pulls as hard as it would for a mistake.
# 3. Press *Well clear*. The hinge's pull is exactly 0, and the log-loss's is still 0.05. Logistic
#    regression gives every point some say. The SVM's flat stretch is why most points can have none.
# 4. Press *Badly wrong*. The losses keep growing, but no pull exceeds 1. Like chapter 1's absolute
#    loss, all three cap the pull of a wrong label, though a far-off $x$ still gives it a long lever.
#
# The hinge needs its penalty. Without it, any separating line could reach a loss of zero just by
# scaling $w$ and $b$ up, and we should have no more preference than the perceptron.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 11.4 The price of slack
#
# The two terms of $J$ disagree. The first wants a wide corridor, and the second an empty one. $C$ is
# the rate of exchange.
#
# Move one of our six triangles over towards the squares, as if it had been measured badly. A line
# still separates the classes, but only just.

# %% slideshow={"slide_type": "fragment"}
X[0] = [-1.5, 0.5]
print(f"the widest empty corridor is now {svm.fit(X, y, C=np.inf).width:.2f} wide")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Will the soft margin get all twelve points right, whatever $C$ is?
#
# <details><summary>Yes: a separating line exists, and it needs no slack.</summary>
#
# It needs no slack, but it needs a long $w$, and $J$ charges for that too.
#
# </details>
# <details><summary>Not if C is small.</summary>
#
# Right. When slack is cheap, paying for one mistake costs less than squeezing the corridor.
#
# </details>
# <details><summary>Not if C is large.</summary>
#
# $C$ multiplies the loss, not the penalty. It is $1/\lambda$: a large $C$ makes mistakes dear.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# A red stroke leads from each point with slack back to its own edge. Its length is
# $\xi_i / \lVert w \rVert$, since slack is measured in score and not in distance. The support vectors
# are now all the points with $y_i s_i \le 1$: on their edge, or on the wrong side of it.

# %% slideshow={"slide_type": "slide"}
figures.soft_margin()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Lower $C$ slowly from 100. At first nothing happens: slack is still too dear to buy. Then the
#    corridor opens, and the outlier's bar climbs past 1.
# 2. Press *Cheap slack*. One point is given up, and the corridor is 4.22 wide in place of 0.62. The
#    total $J$ is 0.33. The narrow corridor needs no slack, but its $\frac12 \lVert w \rVert^2$ was 5.27.
# 3. Press *Almost free*. The corridor swallows the data, and all twelve points are support vectors.
#    A small $C$ spreads the decision over many points.
# 4. Press *Among the squares*. This is where the hard margin had no answer. The soft margin pays the
#    outlier's bill, and draws a sensible line through the gap between the rest.
# 5. Press *No outlier*. At $C = 100$ this is the hard margin's corridor, 3.00 wide. Now go back to
#    *Cheap slack*, whose line runs the same way, and to *Reset*, where one point has swung it round.
#
# $J$ cannot choose $C$ for us, and nor can the training mistakes, which tend to favour a large one.
# Choose it by cross-validation. And as with ridge, $\lVert w \rVert$ depends on the features' units, so
# standardise features that have no common unit.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 11.5 An algorithm: downhill, over the kinks
#
# The hinge has slope $-1$ to the left of $y\,s = 1$, and slope $0$ to the right. At the kink it has no
# derivative. But a line through the kink with any slope from $-1$ to $0$ never rises above the graph,
# just like a tangent of a convex function (section 7.6). Such a slope is a **subgradient**, and
# descent may use any of them. We take 0.
#
# The signed score $y_i\,(w^\top x_i + b)$ has the gradient $y_i x_i$ in $w$, and the slope $y_i$ in $b$. So
# the chain rule gives a subgradient of $J$:
#
# $$\boxed{g_w = w - C \sum_{i:\, y_i s_i < 1} y_i x_i, \qquad g_b = -C \sum_{i:\, y_i s_i < 1} y_i}$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# A step of size $\eta$ against it is
#
# $$w \leftarrow (1 - \eta)\, w + \eta\, C \sum_{i:\, y_i s_i < 1} y_i x_i, \qquad
# b \leftarrow b + \eta\, C \sum_{i:\, y_i s_i < 1} y_i .$$
#
# That is the perceptron's update, summed over points, with two changes. Points that are right but
# close are added too, and $w$ shrinks a little at every step.
#
# Near a kink the slope does not fade away, so steps of a fixed size would hop across it for ever,
# and a step may even raise $J$. We let them shrink: $\eta = 1/t$ at step $t$.

# %% slideshow={"slide_type": "subslide"}
C, w, b = 0.1, np.zeros(2), 0.0
for t in range(1, 10_001):
    pulling = y * (X @ w + b) < 1
    w, b = w - (w - C * y[pulling] @ X[pulling]) / t, b + C * y[pulling].sum() / t
    if t in (1, 10, 100, 10_000):
        J = w @ w / 2 + C * np.maximum(0, 1 - y * (X @ w + b)).sum()
        print(f"step {t:<6} w = {w.round(3)}, b = {b:.3f}, J = {J:.4f}")

fit = svm.fit(X, y, C)
assert np.allclose([*w, b], [*fit.coef, fit.intercept], atol=0.01)
print(f"library     w = {fit.coef.round(3)}, b = {fit.intercept:.3f}, J = {fit.objective:.4f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# Descent soon comes near, and then creeps. The library instead keeps the slacks and the constraints of
# section 11.3, and uses an **interior-point method**: it stays strictly inside the constraints, where
# there are no kinks, and lets itself nearer to them at every step. Each step solves a weighted ridge
# regression, and it needs tens of steps where descent needs thousands.

# %% [markdown] slideshow={"slide_type": "subslide"}
# At the minimum, some subgradient is zero. Write $\alpha_i$ for $C$ times the pull of point $i$. Then
# $g_w = 0$ and $g_b = 0$ read
#
# $$w = \sum_i \alpha_i y_i x_i, \qquad \sum_i \alpha_i y_i = 0 ,$$
#
# where $\alpha_i = 0$ if $y_i s_i > 1$, $\alpha_i = C$ if $y_i s_i < 1$, and it is anything from 0 to $C$ on the
# edge.
#
# This is the shape of the perceptron's dual form, so the kernel trick (section 10.6) works here too.
# But these $\alpha_i$ record geometry, not history: $w$ is built from the support vectors alone.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 11.6 Back to Novikoff: two different margins
#
# Chapter 10 bounded the perceptron's updates by $(R/\gamma)^2$, and called $\gamma$ a margin. Is it
# the one that we have been widening?
#
# Take the positive points $(2, 2)$ and $(4, 1)$, and the negative points $(0, 0)$ and $(-1, 1)$. Their
# corridor is $2\sqrt2$ wide, and the perceptron, from zero, needs 3 updates.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Add $(10, 10)$ to all four points. What changes?
#
# <details><summary>Nothing that matters: it is the same picture.</summary>
#
# So it is for the SVM. But the perceptron adds whole points to $w$, and they are now much longer,
# while $b$ still moves by only 1 at a time.
#
# </details>
# <details><summary>The corridor narrows, and the perceptron slows.</summary>
#
# Shift every point by a vector $a$, and replace $b$ by $b - w^\top a$. Every score is as it was, and
# $b$ costs the SVM nothing. So its corridor cannot narrow.
#
# </details>
# <details><summary>The same width, but far more updates.</summary>
#
# Right. The SVM just changes $b$, which is free. The perceptron has to build a large $b$ out of steps
# of 1, and each of them throws $w$ a long way.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.moving_the_points()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Press *Moved by (10, 10)*. The width is still 2.83, but the updates have gone from 3 to 453.
# 2. Slide back and forth, and watch $\gamma$. It falls from 0.816 to 0.091 while the corridor stays
#    the same. So $\gamma$ is not the geometric margin.
# 3. Press *Moved by 6*, and then *Farther, yet faster*. The bound gets worse, and the updates drop
#    from 177 to 53. A bound is a ceiling, not a forecast.
# 4. Press *Round the origin*. One update is enough. Centring the features helps the perceptron, as it
#    helped descent in chapter 1.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Recall that Novikoff's proof works with $\tilde x_i = (x_i, 1)$ and $v = (w, b)$. Any separating $v$,
# divided by its length, can serve as the unit vector $u$. Compare the two margins of one line:
#
# $$d = \frac{\min_i y_i s_i}{\sqrt{\lVert w \rVert^2}}, \qquad\qquad
# \gamma = \frac{\min_i y_i s_i}{\sqrt{\lVert w \rVert^2 + b^2}} .$$
#
# They differ by the $b^2$. A line far from the origin needs a large $b$, which leaves $d$ alone and
# ruins $\gamma$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Every separating line gives a valid bound $(R/\gamma)^2$. Which gives the smallest?
#
# <details><summary>The SVM's line, which has the widest corridor.</summary>
#
# It has the largest $d$, and in the figure it happens to have the largest $\gamma$ too. But it chose
# its $b$ with no thought for the cost.
#
# </details>
# <details><summary>The line with the shortest (w, b).</summary>
#
# Right, once the smallest signed score is scaled to 1, for then $\gamma = 1 / \lVert v \rVert$. It
# may give up some width to pass nearer the origin.
#
# </details>
# <details><summary>The line at which the perceptron stops.</summary>
#
# That line may graze a point, and then its $\gamma$ is nearly zero.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# To find that line, fold each label into its point: $z_i = y_i \tilde x_i$, so that $y_i s_i = v^\top z_i$.
# The argument of section 11.2 now says that the largest $\gamma$ is $1 / \lVert v \rVert$, where we
#
# $$\text{minimise } \tfrac12 \lVert v \rVert^2 \quad\text{subject to}\quad v^\top z_i \ge 1 \text{ for every } i .$$
#
# This is a hard margin with no intercept: $b$ has become one of the weights, and is penalised with
# them. Our SVM always fits an intercept, so we need a way to make it choose zero.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Use a mirror.** Give the SVM each $z_i$ as a positive point, and its mirror image $-z_i$ as a
# negative one. With weights $v$ and an intercept $c$, their two constraints are
#
# $$v^\top z_i + c \ge 1 \qquad\text{and}\qquad -\bigl(v^\top (-z_i) + c\bigr) = v^\top z_i - c \ge 1 .$$
#
# Together they say $v^\top z_i \ge 1 + \lvert c \rvert$. Any $c$ but zero only makes that harder, so
# the SVM takes $c = 0$, and solves exactly our problem.
#
# **The best $\gamma$ is the geometric margin of the hard-margin SVM for the points $\pm y_i\,(x_i, 1)$.**

# %% [markdown] slideshow={"slide_type": "subslide"}
# Does it matter? Take one positive point at $(10, 0)$, and one negative point at $(9, 1)$.

# %% slideshow={"slide_type": "fragment"}
pair, labels = np.array([[10, 0], [9, 1]]), np.array([1, -1])
Z = labels[:, None] * np.column_stack([pair, np.ones(2)])
R = np.linalg.norm(Z, axis=1).max()

ordinary = svm.fit(pair, labels, C=np.inf)
mirrored = svm.fit(np.vstack([Z, -Z]), [1, 1, -1, -1], C=np.inf)
lines = {"ordinary": np.append(ordinary.coef, ordinary.intercept), "mirrored": mirrored.coef}
for name, v in lines.items():
    d, gamma = (Z @ v).min() / np.linalg.norm(v[:2]), (Z @ v).min() / np.linalg.norm(v)
    bound = (R / gamma) ** 2
    print(f"{name}: (w, b) = {v.round(2)}, d = {d:.2f}, γ = {gamma:.2f}, bound {bound:,.0f}")

assert np.isclose(gamma, svm.novikoff(pair, labels).margin)
print("the perceptron makes", len(perceptron.fit(pair, labels).updates), "updates")

# %% [markdown] slideshow={"slide_type": "notes"}
# The ordinary SVM draws the perpendicular bisector of the two points, which needs $b = -9$, and gives
# the bound 8,383. The mirrored one draws a nearly level line that almost passes through the origin.
# Its corridor is narrower, but its bound is 362. Both bounds are true, and the second is the best that
# the theorem can do.

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** You may read that the widest margin minimises the number of updates. It tightens
# > the *bound*. The perceptron never sees $u$: it makes its 21 updates on these two points whichever
# > line we use in the proof. And the margin in question is $\gamma$, which counts $b$ in the length,
# > not the ordinary SVM's $d$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 11.7 Exercises
#
# In all three, the labels are $\pm 1$.
#
# **Exercise 1: a bar for every line.** Compute the bars of this chapter's first figure. Line $j$ has
# the weights `W[j]`, which are not all zero, and the intercept `b[j]`. Return the $k$ geometric
# margins. A line with a point on its wrong side has a negative one.


# %% slideshow={"slide_type": "fragment"}
def geometric_margins(X, y, W, b):
    """X (n, m), y (n,), W (k, m), b (k,) -> (k,)"""
    ...  # your code here


exercises.check("geometric_margins", geometric_margins)

# %% [markdown] slideshow={"slide_type": "notes"}
# Turn a line round the origin. Its margin should peak at the SVM's 1.5, at a distance of 0.5.
# Then try an absolute value in place of the labels. Which bad lines now look respectable?

# %% slideshow={"slide_type": "subslide"}
exercises.compare("geometric_margins", geometric_margins)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: a price for every point.** In chapter 9 a miss cost more than a false alarm. An SVM can
# be told so: let each unit of point $i$'s slack cost its own price $C_i$. Make that change in the soft
# margin of section 11.3, remove the slacks as we did there, and return $J(w, b)$.


# %% slideshow={"slide_type": "fragment"}
def svm_objective(X, y, w, b, C):
    """X (n, m), y (n,), w (m,), a number, C (n,) -> a number"""
    ...  # your code here


exercises.check("svm_objective", svm_objective)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: the way down.** Return a subgradient of exercise 2's $J$: first $g_w$, then $g_b$. At a
# kink, any slope that section 11.5 allows will do.


# %% slideshow={"slide_type": "fragment"}
def svm_subgradient(X, y, w, b, C):
    """X (n, m), y (n,), w (m,), a number, C (n,) -> (m,), a number"""
    ...  # your code here


exercises.check("svm_subgradient", svm_subgradient)

# %% [markdown] slideshow={"slide_type": "notes"}
# Let your subgradient find the corridor. Raise the triangles' price, and the corridor moves until none
# of them is inside. Then let only the mistakes pull, as the perceptron does, and run both cells again.
# Where have the edges gone?

# %% slideshow={"slide_type": "subslide"}
exercises.compare("svm_subgradient", svm_subgradient)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 11.8 Real data: is it a 3 or an 8?
#
# Each row of the table is a handwritten digit, as the ink in 8 × 8 pixels (Alpaydin and Kaynak, 1998).
#
# 1. Keep the 3s and the 8s. Are they separable? How many rows does the hard margin rest on?
# 2. Compare the perceptron, logistic regression and the SVM by five-fold cross-validation, on
#    *identical* folds. Standardise, and choose $C$, from each fold's training rows alone.
# 3. Shuffle the folds and repeat. Which differences would you believe?

# %% slideshow={"slide_type": "subslide"}
digits = datasets.load("digits").query("digit in (3, 8)")
digits["digit"].value_counts()

# %% [markdown] slideshow={"slide_type": "fragment"}
# Useful parts of `course_lib`: `validation.stratified` makes the folds, `validation.cross_validate`
# scores a procedure on them, and `pipeline.standardised` puts the scaling inside a procedure.
# `logistic.fit` takes $\lambda = 1/C$.

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "notes"}
# <details><summary>Worked answer</summary>
#
# ```python
# digits = datasets.load("digits").query("digit in (3, 8)")
# X, y = digits.drop(columns="digit").to_numpy(), digits["digit"].to_numpy()
# hard = svm.fit(X, y, C=np.inf)
# print(f"{len(hard.support)} support vectors among {len(X)} rows")
# ```
#
# Output:
#
# ```text
# 29 support vectors among 357 rows
# ```
#
# There is a hard margin, so the classes are separable, and the perceptron will stop. It rests on 29
# digits, and the other 328 could be thrown away. But separating the digits that we have is no promise
# about new ones. For that we need held-out rows.
#
# Choosing $C$ is part of the fit, so `tuned` does it with folds of its own, cut from whatever training
# rows it is given. On a tie it takes the smallest $C$.
#
# ```python
# from functools import partial
#
# from course_lib import logistic, pipeline, validation
#
# def tuned(fit):
#     """The procedure "choose C by three-fold cross-validation, then fit with it"."""
#     rivals = [pipeline.standardised(partial(fit, C=C)) for C in (0.001, 0.01, 0.1, 1, 10)]
#     def procedure(X, y):
#         inner = validation.stratified(y, 3)
#         errors = validation.validation_curve(rivals, X, y, inner, validation.misclassified)
#         return rivals[errors.mean.argmin()](X, y)
#     return procedure
#
# procedures = {
#     "perceptron": pipeline.standardised(perceptron.fit),
#     "logistic": tuned(lambda X, y, C: logistic.fit(X, y, lam=1 / C)),
#     "SVM": tuned(svm.fit),
# }
# shuffles = [validation.stratified(y, 5, seed) for seed in range(3)]
# for name, procedure in procedures.items():
#     wrong = []
#     for folds in shuffles:
#         errors = validation.cross_validate(procedure, X, y, folds, validation.misclassified)
#         wrong.append(round(errors.validation @ [len(held) for _train, held in folds]))
#     print(f"{name:10} held-out mistakes in three shuffles: {wrong}")
# ```
#
# Output:
#
# ```text
# perceptron held-out mistakes in three shuffles: [8, 5, 7]
# logistic   held-out mistakes in three shuffles: [2, 1, 2]
# SVM        held-out mistakes in three shuffles: [5, 2, 3]
# ```
#
# All three get more than 97% of the held-out digits right. The perceptron comes last in every shuffle,
# although it makes no training mistake: it is the one method that does not care how near its line
# passes to a point.
#
# Logistic regression is ahead of the SVM by one to three digits in 357. But merely reshuffling moves
# the SVM's own count by three, and the shuffles reuse the same digits, so they are not three
# independent tests. That is too little to rank two methods whose losses are so alike. If you
# need probabilities, take logistic regression: the SVM's score is not one.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - The **geometric margin** is $\min_i y_i s_i / \lVert w \rVert$. Scaling $w$ and $b$ does not change it.
# - With the smallest signed score at 1, the corridor is $2 / \lVert w \rVert$ wide. The **hard margin** takes the widest.
# - Only the **support vectors**, with $y_i s_i \le 1$, decide the line.
# - Slack at a price $C$ gives $\frac12 \lVert w \rVert^2 + C \sum_i \max(0, 1 - y_i s_i)$: hinge loss and a ridge penalty.
# - A small $C$ gives up points for width. Choose it by cross-validation.
# - Novikoff's $\gamma$ counts $b$ in the length. Its best value is the hard margin of the points $\pm y\,(x, 1)$.

# %% slideshow={"slide_type": "skip"}
exercises.progress("svm")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** Cortes and Vapnik, "Support-Vector Networks" (*Machine Learning*, 1995), for the
# soft margin. Burges, "A Tutorial on Support Vector Machines for Pattern Recognition" (*Data Mining and
# Knowledge Discovery*, 1998), for the dual problem and kernels. Shalev-Shwartz, Singer and Srebro,
# "Pegasos: Primal Estimated sub-GrAdient SOlver for SVM" (2007), for subgradient descent on large
# tables.
#
# **Previous:** [10. The perceptron](10_perceptron.ipynb).
# **Next:** [12. Multilayer perceptrons and backpropagation](12_mlp.ipynb) asks how two lines can solve
# XOR, when one cannot.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
