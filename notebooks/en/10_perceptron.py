# %% [markdown] slideshow={"slide_type": "slide"}
# # 10. The perceptron
#
# **Can correcting one mistake at a time ever finish?**
#
# Here is a lazy way to separate two kinds of point. Draw any line. Find a point on its wrong side,
# and nudge the line for that point's sake alone, whatever it does to the others. Repeat.
#
# It sounds as if it could go round in circles for ever. This is Rosenblatt's **perceptron** (1958),
# the ancestor of neural networks, and we shall prove exactly when it stops.

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - derive the perceptron's update from its loss, and run it by hand;
# - prove that it stops whenever a line separates the classes, and bound the number of updates;
# - rewrite it so that it needs nothing but inner products;
# - name its three shortcomings.
#
# *About 100 minutes, with a natural break after section 10.4. You need gradient descent from
# [chapter 1](01_least_squares.ipynb), scores and boundaries from [chapter 7](07_logistic.ipynb), and
# separable data from [chapter 8](08_regularised_logistic.ipynb).*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life. Two are animations: the buttons under
# each play it, or move it one update at a time.

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, perceptron
from course_lib.figures import perceptron as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 10.1 The model: which side of a line?
#
# Each of $n$ points has a vector $x_i$ of $m$ features, and a label $y_i$, now $+1$ or $-1$.
# These three, from Li Hang's textbook, will take us a long way:

# %% slideshow={"slide_type": "fragment"}
X = np.array([[3, 3], [4, 3], [1, 1]])
y = np.array([1, 1, -1])

# %% [markdown] slideshow={"slide_type": "subslide"}
# The model keeps chapter 7's score $w^\top x + b$, drops the sigmoid, and predicts the score's sign:
#
# $$\hat y = \operatorname{sign}(w^\top x + b) =
# \begin{cases} +1 & \text{if } w^\top x + b \ge 0, \\ -1 & \text{otherwise.} \end{cases}$$
#
# With $b$ kept apart, $X$ has no column of ones. The figures write $w^\top x$ as $w \cdot x$; this dot
# product is also called the **inner product**.
#
# The model is **discriminative**: it learns to tell the classes apart, and does not describe how
# either class's points are spread. So is logistic regression, but the perceptron gives no
# probabilities.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Recall from section 7.4 that $w$ is perpendicular to the boundary $w^\top x + b = 0$, and points to
# its positive side. A point's score is $\lVert w \rVert$ times its signed distance from the boundary,
# so
#
# $$\boxed{\text{distance} = \frac{\lvert w^\top x + b \rvert}{\lVert w \rVert}}$$
#
# The boundary is a line for two features, a plane for three, and in general a **hyperplane**. We
# shall say "line" for them all. As in chapter 8, data are **linearly separable** if some line has
# every point strictly on its own side.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** For one of the points, $\operatorname{sign}(w^\top x + b) = -1$. Has the model got
# that point wrong?
#
# <details><summary>Yes: −1 reports a mistake.</summary>
#
# The formula never looks at the label, so it cannot know. It reports a class.
#
# </details>
# <details><summary>No: the point is negative.</summary>
#
# The point is *predicted* to be negative. Its label may say otherwise.
#
# </details>
# <details><summary>We cannot tell.</summary>
#
# Right. It is correct if $y = -1$ and wrong if $y = +1$. We need the score *and* the label.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# Chapter 7's signed score $y\,(w^\top x + b)$ uses both: it is positive exactly when
# label and score have the same sign. So point $i$ is a **mistake** when
#
# $$y_i\,(w^\top x_i + b) \le 0 .$$
#
# A point *on* the line counts as a mistake, whatever its label: we want it safely on its own side.
#
# > **Watch out.** You may read that sign(·) is $+1$ when a point is classified correctly. It is the
# > predicted *class*. Correctness is the sign of $y\,(w^\top x + b)$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 10.2 The loss: how wrong are the mistakes?
#
# The obvious loss is the number of mistakes. But move the line a little and that number almost
# always stays the same: its gradient is zero, and shows no way down.
#
# So we charge each mistake by how far its signed score is below zero. With $M$ for the set of
# mistakes, the **perceptron loss** is
#
# $$L(w, b) = -\sum_{i \in M} y_i\,(w^\top x_i + b) = \sum_{i=1}^n \max\bigl(0,\; -y_i\,(w^\top x_i + b)\bigr) .$$
#
# It is never negative. A point on its own side costs nothing, where the log-loss would still charge
# it a little.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Is $L$ the total distance from the mistakes to the line?
#
# <details><summary>Only if w has length 1.</summary>
#
# Right. A mistake costs $\lvert w^\top x_i + b \rvert$, which is its distance *times*
# $\lVert w \rVert$. Only $L / \lVert w \rVert$ is the total distance.
#
# </details>
# <details><summary>Yes, always: that is why we chose it.</summary>
#
# Double $w$ and $b$. The line stays where it was, and so do the distances. What happens to $L$?
#
# </details>

# %% slideshow={"slide_type": "subslide"}
for w, b in [(np.array([3, 4]), -2), (np.array([6, 8]), -4)]:  # the same line, twice
    loss = np.maximum(0, -y * (X @ w + b)).sum()
    assert loss == perceptron.loss(y * (X @ w + b))
    print(f"loss {loss}, total distance {loss / np.linalg.norm(w)}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# Leaving out $\lVert w \rVert$ keeps the gradient simple. It has a price: $w = 0$, $b = 0$ has no
# loss, and no line either. So the algorithm will stop when there is *no mistake*, which asks more
# than $L = 0$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 10.3 The algorithm: one mistake at a time
#
# Chapter 1's descent used every row for every step. **Stochastic gradient descent** uses one row's
# term of the loss at a time. ("Stochastic" because the row is often picked at random; here any way of
# picking will do.) A point that is right has a term of 0, and asks for no step. A mistake's term is
# $L_i = -y_i\,(w^\top x_i + b)$, so
#
# $$\nabla_w L_i = -y_i x_i, \qquad \frac{\partial L_i}{\partial b} = -y_i .$$
#
# (For a point exactly on the line, $\max(0, \cdot)$ has a corner and no one slope. We use this one.)
# A step of size $\eta > 0$ against the gradient is the **update**:
#
# $$\boxed{w \leftarrow w + \eta\, y_i x_i, \qquad b \leftarrow b + \eta\, y_i}$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# In words: add a missed positive point to $w$, and subtract a missed negative one. Here is the whole
# algorithm.
#
# 1. Start with any $w$ and $b$; usually zero.
# 2. Find a mistake. We go down the list from the top, and take the first.
# 3. If there is none, stop: the perceptron has **converged**. Otherwise update, and go back to 2.
#
# At the zero start every score is 0. Had we defined a mistake with $<$ and not $\le$, there would be
# none, and we should stop before we began.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Does an update help?** Work out the new signed score of its own point, using $y_i^2 = 1$:
#
# $$
# y_i \bigl( (w + \eta y_i x_i)^\top x_i + b + \eta y_i \bigr)
# = y_i\,(w^\top x_i + b) + \eta\,\bigl(\lVert x_i \rVert^2 + 1\bigr) .
# $$
#
# It has gone up. By the same steps, the signed score of any other point $j$ changes by
#
# $$\eta\, y_i y_j\,(x_i^\top x_j + 1) ,$$
#
# which can have either sign.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Once it is under way, does the loss $L$ fall at every update?
#
# <details><summary>Yes: each update is a step downhill.</summary>
#
# Downhill for one term, $L_i$. The other terms were not consulted.
#
# </details>
# <details><summary>No, it can rise.</summary>
#
# Right. The other points may lose more than point $i$ gains. Watch the loss in the run below.
#
# </details>
# <details><summary>It may stall, but it never rises.</summary>
#
# Nothing protects the other points: their signed scores can drop by more than point $i$'s rises.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 10.4 Three points, by hand
#
# Take $x_1 = (3, 3)$ and $x_2 = (4, 3)$, both positive, and $x_3 = (1, 1)$, negative. Start from
# zero, with $\eta = 1$.
#
# 1. Every score is 0, so $x_1$ is the first mistake. Add it: $w = (3, 3)$, $b = 1$.
# 2. Now $x_1$ and $x_2$ are right, but $x_3$ has the signed score $-(3 + 3 + 1) = -7$. Subtract it:
#    $w = (2, 2)$, $b = 0$.
# 3. Its signed score has risen by $\lVert x_3 \rVert^2 + 1 = 3$, to $-4$. Still wrong! Subtract it
#    again: $w = (1, 1)$, $b = -1$.
#
# Carry on with a pencil until no mistake is left, then compare.

# %% slideshow={"slide_type": "subslide"}
w, b = np.zeros(2), 0
while (wrong := y * (X @ w + b) <= 0).any():
    i = wrong.argmax()  # the first mistake
    w, b = w + y[i] * X[i], b + y[i]
    print(f"x{i + 1}:  w = {w}  b = {b:2}  loss = {perceptron.loss(y * (X @ w + b)):g}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# Seven updates, and the line on which the two features add up to 3 separates the points.

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** It is often said that the loss falls at each update. Here it runs
# > 7, 4, 1, 4, 5, 2, 0.
#
# > **Watch out.** Nor need an update fix its point. It raises that point's signed score by
# > $\eta\,(\lVert x_i \rVert^2 + 1)$, which may be too little: $x_3$ needed three in a row. And it
# > may break others: the third of those left $w = 0$, $b = -2$, and both positive points wrong.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The library agrees. It keeps the rows that it corrected, counting from 0 as Python does.

# %% slideshow={"slide_type": "fragment"}
fit = perceptron.fit(X, y)
assert np.array_equal([*fit.coef, fit.intercept], [*w, b])
print(fit)
print("rows corrected:", fit.updates)

# %% [markdown] slideshow={"slide_type": "subslide"}
# Its core is our loop. The helper `mistakes` is told how to compute signed scores, and hands back one
# mistake after another until there is none.

# %% slideshow={"slide_type": "fragment"}
course_lib.show_source(perceptron.train)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** You start from zero again, with $\eta = 0.1$ in place of 1. How many updates will it
# take?
#
# <details><summary>About ten times as many.</summary>
#
# The steps are a tenth as long, but so is the $w$ that they have to turn.
#
# </details>
# <details><summary>Fewer: small steps overshoot less.</summary>
#
# Small compared with what? From a zero start, $w$ consists of nothing but earlier steps.
#
# </details>
# <details><summary>Exactly as many.</summary>
#
# Right. Both runs begin with the same mistake. While they make the same updates, one's $(w, b)$ is a
# tenth of the other's, so their scores have the same signs, and the next mistake is the same too.
# From zero, $\eta$ only rescales the weights.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# Now twenty (invented) points, and a poor first guess. The blue arrow is $w$, drawn from the origin.
# Every mistake has a ring, and the first in the list glows. The red arrow $\eta y x$ is the update
# that it is about to cause, and the dashed line is where that will put the boundary. On the right
# each bar is the loss at one step, with a block for each mistake in the colour of its class.

# %% slideshow={"slide_type": "slide"}
figures.training()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Step forward a few times. The red arrow is parallel to the direction from the origin to the
#    glowing point: the same way for a triangle, the opposite way for a square. Its tip is the next $w$.
# 2. Press *Mend 1, break 4*. The second update mended one point and broke four, and the loss
#    leapt from 4 to 17. Now press play. The bars jump up and down, and yet after 21 updates it is over.
# 3. Press *Another order*. The same points, listed differently, take 5 updates and give a different
#    line. Press *The finish* and drag the orange ring, which is the first $w$: the start matters too.
#    (If the new run is longer, play it to its end.)
# 4. Press *From zero*, and move $\eta$. The arrow and the bars stretch, but the lines do not stir,
#    and it always takes 12 updates. Try the same from *The finish*, whose start is not zero.
# 5. Press *Li Hang's run*, rewind, and check your pencil work. At step 4 the line vanishes:
#    $w = 0$, and the whole plane is called negative.
# 6. Press *A stray point*. One square among the triangles, and the bars never die down.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 10.5 Why it stops: Novikoff's theorem
#
# The loss does not fall steadily, so something else must be making progress. To see what, first tidy
# $b$ away with chapter 1's dummy feature. Append a 1 to every point, and $b$ to the weights:
#
# $$\tilde x_i = (x_i, 1), \qquad v = (w, b), \qquad\text{so that}\qquad w^\top x_i + b = v^\top \tilde x_i .$$
#
# A mistake is now $y_i\, v^\top \tilde x_i \le 0$, and the update is $v \leftarrow v + \eta\, y_i \tilde x_i$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Two numbers describe the data. The **radius** $R$ is the length of the longest $\tilde x_i$:
#
# $$\lVert \tilde x_i \rVert \le R \quad\text{for every } i .$$
#
# If the data are separable, some weights make every signed score positive. Divide those weights by
# their length, which changes no sign, and call the result $u$. There are finitely many points, so one
# of them has the smallest signed score. That score is the **margin** $\gamma$ of $u$:
#
# $$\lVert u \rVert = 1, \qquad y_i\, u^\top \tilde x_i \ge \gamma > 0 \quad\text{for every } i .$$
#
# The algorithm does not know $u$. The proof only needs it to exist.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Theorem (Novikoff, 1962).** On separable data, and started from zero, the perceptron makes at most
#
# $$\boxed{\left(\frac{R}{\gamma}\right)^2}$$
#
# updates, whatever the step size and whichever mistake it picks each time.
#
# **The plan.** Write $v_k$ for the weights after $k$ updates, so $v_0 = 0$. From zero, $\eta$ does
# not change the mistakes, so take $\eta = 1$. We show that $v_k$ advances quickly in the direction
# of $u$, and yet grows slowly in length. It cannot do both for long.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Step 1: it advances quickly.** Say that update $k$ corrects point $i$, so that
# $v_k = v_{k-1} + y_i \tilde x_i$. Take the inner product with $u$:
#
# $$u^\top v_k = u^\top v_{k-1} + \underbrace{y_i\, u^\top \tilde x_i}_{\ge\, \gamma} \;\ge\; u^\top v_{k-1} + \gamma .$$
#
# This **alignment** $u^\top v$ starts at 0, and gains at least $\gamma$ with every update. So
#
# $$u^\top v_k \ge k \gamma .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Step 2: it grows slowly.** Multiply out the squared length of $v_{k-1} + y_i \tilde x_i$:
#
# $$\lVert v_k \rVert^2 = \lVert v_{k-1} \rVert^2
# + 2\, \underbrace{y_i\, v_{k-1}^\top \tilde x_i}_{\le\, 0}
# + \underbrace{y_i^2\, \lVert \tilde x_i \rVert^2}_{\le\, R^2}
# \;\le\; \lVert v_{k-1} \rVert^2 + R^2 .$$
#
# The middle term is at most 0 *because point $i$ was a mistake*. This is the one place where we use
# that. The squared length starts at 0, and gains at most $R^2$ with every update. So
#
# $$\lVert v_k \rVert^2 \le k R^2, \qquad\text{that is,}\qquad \lVert v_k \rVert \le R \sqrt k .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Step 3: the squeeze.** With $\theta$ for the angle between them,
# $u^\top v_k = \lVert u \rVert \lVert v_k \rVert \cos\theta \le \lVert v_k \rVert$, since $u$ has
# length 1. (This is the Cauchy–Schwarz inequality.) Chain the three inequalities together:
#
# $$k \gamma \;\le\; u^\top v_k \;\le\; \lVert v_k \rVert \;\le\; R \sqrt k .$$
#
# Divide the two ends by $\gamma \sqrt k$ to get $\sqrt k \le R / \gamma$, and square:
# $k \le (R/\gamma)^2$.
#
# So the updates cannot go on. The algorithm stops only when no mistake is left, so its last line
# separates the data. $\blacksquare$

# %% [markdown] slideshow={"slide_type": "subslide"}
# Any separating $u$ gives a bound, and the one with the largest margin gives the best. For our three
# points that is the direction of $(1, 1, -4)$.

# %% slideshow={"slide_type": "fragment"}
X_tilde = np.column_stack([X, np.ones(3)])
u = np.array([1, 1, -4]) / np.linalg.norm([1, 1, -4])
R, gamma = np.linalg.norm(X_tilde, axis=1).max(), (y * (X_tilde @ u)).min()
print(f"R = {R:.2f}, γ = {gamma:.3f}, at most {(R / gamma) ** 2:.0f} updates")

# %% [markdown] slideshow={"slide_type": "subslide"}
# Here is the chain of step 3 along the real run. No row may fall from left to right.

# %% slideshow={"slide_type": "fragment"}
print("k      kγ   u·v   ‖v‖   R√k")
for k in range(1, len(fit.updates) + 1):
    v = np.append(fit.coefs[k], fit.intercepts[k])
    chain = np.array([k * gamma, u @ v, np.linalg.norm(v), R * np.sqrt(k)])
    assert (np.diff(chain) > -1e-12).all()
    print(f"{k}  ", *(f"{link:5.2f}" for link in chain))

# %% [markdown] slideshow={"slide_type": "notes"}
# The alignment climbs at every update, even while the loss rises: that is the hidden progress. Here
# it gains exactly $\gamma$ each time, because $x_1$ and $x_3$ both sit right on the margin of $u$.
# The slack is in the length, which stays far below $R\sqrt k$. So the run takes 7 updates, where the
# theorem allows 117.
#
# Notice what the bound does *not* mention: the number of points, or the number of features. What
# makes a problem hard is a gap that is narrow compared with the size of the points.

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** "$k \le (R/\gamma)^2$" is often quoted with no conditions. It needs separable data,
# > or there is no $\gamma$. It needs a zero start, where both steps of the proof began. And $R$ and
# > $\gamma$ belong to the points $(x, 1)$, with $b$ counted in the length of $u$. That is how
# > we got $7 \le 117$. This $\gamma$ is not the distance to the line that you see in the plane.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **From any other start** $v_0$ it still stops, only the bound is different. Now $\eta$
# matters, so keep it. The same three steps give
#
# $$u^\top v_0 + k \eta \gamma \;\le\; u^\top v_k \;\le\; \lVert v_k \rVert \;\le\; \sqrt{\lVert v_0 \rVert^2 + k \eta^2 R^2} .$$
#
# The left end grows like $k$ and the right end like $\sqrt k$, so again the chain cannot hold
# beyond some $k$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** You push two classes closer together, so that $\gamma$ halves while $R$ stays the same.
# What does the theorem say about the number of updates?
#
# <details><summary>It doubles.</summary>
#
# The bound has $\gamma$ *squared* in it. And is the bound the number of updates?
#
# </details>
# <details><summary>Only that its ceiling is four times as high.</summary>
#
# Right. The theorem says "at most". Under that ceiling the count may do anything, even fall.
#
# </details>
# <details><summary>It is four times as large, since γ is squared.</summary>
#
# The *bound* is. But our three points took 7 updates out of 117: a run need not use its allowance.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# In the figure, twelve invented points face each other across a gap, and the perceptron runs from
# zero. The orange ring carries all the triangles with it. On the right, each gap from the widest down
# to yours has a dot for its number of updates. The scale is logarithmic: each grid line is ten times
# the one below. A run that reaches the limit with mistakes left has no count, and gets an arrow.
#
# The bound uses the largest margin $\gamma$ that any $u$ has. Take that number as given for now:
# [chapter 11](11_svm.ipynb) computes it.

# %% slideshow={"slide_type": "slide"}
figures.novikoff()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Drag the triangles slowly towards the squares. $R$ holds still, because the point farthest from
#    the origin is a square. As $\gamma$ shrinks the bound soars, and the dots climb after it.
#    None ever rises above it.
# 2. Press *A narrow gap*, then *Half of that*. The margin roughly halves, and the bound goes from 552
#    to 2,356. Yet the updates *fall*, from 32 to 29: this run hits on a separating line sooner.
# 3. Press *A sliver*. The gap is hard to see, but the perceptron finds it, in 429 updates of the
#    22,195 allowed.
# 4. Press *Giving up early*. The points are the same, but the limit is 100, and the run is cut short.
#    Raise the limit until it finishes.
# 5. Press *Overlapping*. The last line has 10 of the 12 points wrong: a run that is cut short may
#    stop anywhere. Raise the limit again. This time none would do: no line separates the classes, so
#    there is no $\gamma$. Yet the arrow looks just as it did in 4. The run alone cannot tell the two
#    cases apart; the figure knows only because it looks for $\gamma$ separately.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 10.6 The dual form
#
# So far we have kept track of $w$ and $b$: that is the **primal form**. But from a zero start they
# are nothing more than sums of updates. If point $j$ has been corrected $k_j$ times, put
# $\alpha_j = \eta\, k_j$. Then
#
# $$w = \sum_{j=1}^n \alpha_j y_j x_j, \qquad b = \sum_{j=1}^n \alpha_j y_j .$$
#
# The **dual form** keeps track of the $\alpha_j$ instead: a number per point, in place of a number
# per feature.

# %% [markdown] slideshow={"slide_type": "subslide"}
# It must still find mistakes. Put the sum for $w$ into the score of point $i$:
#
# $$w^\top x_i + b = \sum_j \alpha_j y_j\, (x_j^\top x_i) + b .$$
#
# The points now appear only through their inner products. We can work those out once, and keep them
# in the $n \times n$ **Gram matrix** $G = X X^\top$, with $G_{ij} = x_i^\top x_j$. The algorithm is
#
# $$\boxed{\text{if } y_i \Bigl( \sum_j G_{ij}\, \alpha_j y_j + b \Bigr) \le 0: \qquad
# \alpha_i \leftarrow \alpha_i + \eta, \quad b \leftarrow b + \eta\, y_i}$$

# %% slideshow={"slide_type": "subslide"}
G = X @ X.T  # (n, n), a row and a column per point; chapter 1's XᵀX has one per feature
G

# %% [markdown] slideshow={"slide_type": "fragment"}
# By hand, with $\eta = 1$: the first update makes $\alpha = (1, 0, 0)$ and $b = 1$. The signed score
# of $x_3$ is then $-(G_{31} + 1) = -7$, as before. So $\alpha = (1, 0, 1)$ and $b = 0$, and that
# score becomes $-(G_{31} - G_{33} + 0) = -4$.

# %% slideshow={"slide_type": "subslide"}
alpha, b = np.zeros(3), 0
while (wrong := y * (G @ (alpha * y) + b) <= 0).any():
    i = wrong.argmax()
    alpha[i], b = alpha[i] + 1, b + y[i]

assert np.array_equal(alpha, perceptron.fit(X, y, dual=True).alpha)
print(f"α = {alpha}, so w = {(alpha * y) @ X}, and b = {b}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# The same line: $w = 2x_1 - 5x_3 = (1, 1)$.
#
# > **Watch out.** "$\alpha_i$ counts the updates on point $i$" holds only for $\eta = 1$ and a zero
# > start. In general it is $\eta$ times the count, and any other start must be added to the sums.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The library does not store $G$, which is large when $n$ is. An update changes one $\alpha_i$, so it
# needs only column $i$.

# %% slideshow={"slide_type": "fragment"}
course_lib.show_source(perceptron.train_dual)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Must the point that ends up nearest the line have the largest $\alpha$?
#
# <details><summary>No: its α may even be zero.</summary>
#
# Right. $\alpha$ records history, not geometry. A point that is never the *first* mistake is never
# corrected, however near it the line comes to rest.
#
# </details>
# <details><summary>Yes: it is the hardest point to get right.</summary>
#
# It is so for $x_3$ above, but that is no rule. Updates made for other points can put it right
# before its turn ever comes.
#
# </details>
# <details><summary>No, but it is corrected at least once.</summary>
#
# Nothing makes the algorithm visit it. It stops as soon as every point is right, by however little.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# The figure runs both forms on our three points and a fourth, positive one, which is yours to move.
# The pink frame marks the $\alpha$ that has just grown, and its column of $G$.

# %% slideshow={"slide_type": "slide"}
figures.primal_and_dual()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Step forward. Each update raises one $\alpha$, and the Gram matrix never changes. The dashed
#    line, built from $\alpha$, lies on the blue one at every step.
# 2. Press *The finish*, and check the signed score of $x_1$ from its row:
#    $18 \times 2 - 6 \times 5 - 3 = 3$. The 5 is subtracted because $x_3$ is negative, and $b = -3$.
# 3. Press *Half the step size*. Now $\alpha = (1, 0, 2.5, 0)$, which is no count. The line is the same.
# 4. Press *x₄ nearest the line*. The line almost touches $x_4$, and yet $\alpha_4 = 0$.
# 5. Press *x₄ in the way*. This time the old line would have it wrong. A single update on $x_4$ is
#    enough to send the run to a very different line.
#
# Why bother with a second form? Because it never needs the features themselves. Add thousands of new
# ones, such as products of the old, and as long as you can still compute the inner products, the
# algorithm is no harder to run. That idea is called the **kernel trick**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 10.7 Three shortcomings
#
# **1. There are many solutions, and it has no preference.** If one line separates the data,
# infinitely many do, and all have loss 0. The perceptron stops at the first that it meets, even one
# that grazes a point. A new point just beside that one could land on the wrong side.
#
# **2. The answer depends on the start and on the order.** In chapter 1 the loss chose the line, and
# the algorithm only found it. Here the loss leaves the choice to the algorithm.

# %% slideshow={"slide_type": "subslide"}
print(perceptron.fit(X, y))
print(perceptron.fit(X, y, order=[1, 0, 2]))  # check x2 before x1
print(perceptron.fit(X, y, start=[0, 1, 0]))  # w = (0, 1), b = 0

# %% [markdown] slideshow={"slide_type": "subslide"}
# **3. It draws only lines.** Label the corners of a square positive when exactly one of the two
# features is 1. This is **exclusive or**, XOR. A separating line would need
#
# $$\underbrace{b < 0}_{(0,\,0)}, \qquad \underbrace{w_1 + w_2 + b < 0}_{(1,\,1)}, \qquad
# \underbrace{w_1 + b > 0}_{(1,\,0)}, \qquad \underbrace{w_2 + b > 0}_{(0,\,1)} .$$
#
# The first two add up to $w_1 + w_2 + 2b < 0$, and the last two to $w_1 + w_2 + 2b > 0$. No line
# exists, so a mistake is always left, and the updates never end. A program needs a limit.

# %% slideshow={"slide_type": "subslide"}
corners = [[0, 0], [1, 1], [1, 0], [0, 1]]
perceptron.fit(corners, [-1, -1, 1, 1], max_updates=1000)

# %% [markdown] slideshow={"slide_type": "fragment"}
# The message has to hedge. Reaching a limit does not prove that no line exists: the margin might
# just be tiny. And the last weights of an unfinished run need not be good ones, so always look at
# `fit.converged`.

# %% [markdown] slideshow={"slide_type": "notes"}
# The first two shortcomings have one cure: ask for the line with the widest gap round it. That
# method is the **support vector machine** of chapter 11. The third is cured in chapter 12, by feeding
# the outputs of several lines into another.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 10.8 Exercises
#
# Labels are $\pm 1$ throughout. Each function should use only its arguments, and leave them unchanged.
#
# **Exercise 1: the update.** Show the perceptron a single point `x` with the label `y`. Return the
# new `w` and `b`: updated with the step size `eta` if the point is a mistake, and as they were if it
# is not.


# %% slideshow={"slide_type": "fragment"}
def perceptron_update(x, y, w, b, eta):
    """x (m,), y a number, w (m,), b and eta numbers -> w (m,), b a number"""
    ...  # your code here


exercises.check("perceptron_update", perceptron_update)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: the algorithm.** Train from zero with $\eta = 1$, always correcting the first mistake
# from the top of the list. Return `w` and `b` as soon as no mistake is left, or once you have made
# `max_updates` updates. Some of the checker's data cannot be separated.


# %% slideshow={"slide_type": "fragment"}
def perceptron_train(X, y, max_updates):
    """X (n, m), y (n,), max_updates a number -> w (m,), b a number"""
    ...  # your code here


exercises.check("perceptron_train", perceptron_train)

# %% [markdown] slideshow={"slide_type": "notes"}
# The figure runs your function on our three points, once for each limit. The slider moves $x_3$ along
# the diagonal towards $x_1 = (3, 3)$. Set it to 2, and then to 3. Both times the right function's
# loss touches 0, and yet the run goes on. Why?

# %% slideshow={"slide_type": "subslide"}
exercises.compare("perceptron_train", perceptron_train)

# %% [markdown] slideshow={"slide_type": "fragment"}
# <details><summary>Why a loss of 0 is not the end</summary>
#
# A signed score of exactly 0 costs nothing, but it is still a mistake. At 2, update 22 leaves a point
# exactly on the line, and the run finishes only at update 27. At 3, the points $x_1$ and $x_3$ coincide
# and have opposite labels. Each update on one undoes the update on the other, so every second step is
# back at $w = 0$, $b = 0$.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: the dual form.** A run from zero has reached `alpha`. Return the signed score of every
# point, without forming $w$: build the Gram matrix, and work out $b$ from `alpha` too.


# %% slideshow={"slide_type": "fragment"}
def dual_signed_scores(X, y, alpha):
    """X (n, m), y (n,), alpha (n,) -> (n,)"""
    ...  # your code here


exercises.check("dual_signed_scores", dual_signed_scores)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 10.9 Real data: penguins
#
# The table describes 344 penguins of three species, measured near Palmer Station in Antarctica
# (Gorman, Williams and Fraser, 2014). Use only the bill's length and depth, and drop the two rows
# that lack them. The species' names will do as labels. You will need
# `from course_lib import scaling, svm`.
#
# 1. Separate Adelie from Gentoo. Do it on the raw millimetres, and again with each feature
#    standardised to mean 0 and SD 1, as in chapter 5: `scaling.fit(X).transform(X)`.
# 2. Compare both counts of updates with $(R/\gamma)^2$, which is `svm.novikoff(X, y).bound`. Why
#    does standardising help? Why is the bound so loose?
# 3. Now try Adelie against Chinstrap, and explain what happens. Does `svm.novikoff` find a $\gamma$?

# %% slideshow={"slide_type": "subslide"}
penguins = datasets.load("penguins")
penguins.groupby("species")[["bill_length_mm", "bill_depth_mm"]].agg(["count", "min", "max"])

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: Adelie against Gentoo</summary>
#
# ```python
# from course_lib import scaling, svm
#
# bill = ["bill_length_mm", "bill_depth_mm"]
# measured = datasets.load("penguins").dropna(subset=bill)
# pair = measured[measured["species"] != "Chinstrap"]
# raw, species = pair[bill].to_numpy(), pair["species"]
# for name, X in [("raw", raw), ("standardised", scaling.fit(raw).transform(raw))]:
#     fit, best = perceptron.fit(X, species), svm.novikoff(X, species)
#     assert fit.converged
#     k, v = len(fit.updates), np.append(fit.coef, fit.intercept)
#     print(f"{name}: {k} updates; R = {best.radius:.1f}, γ = {best.margin:.2f}, bound {best.bound:.0f}")
#     chain = k * best.margin, best.separator @ v, np.linalg.norm(v), best.radius * np.sqrt(k)
#     print("  kγ, u·v, ‖v‖, R√k:", *(f"{link:.1f}" for link in chain))
# ```
#
# Output:
#
# ```text
# raw: 23 updates; R = 62.0, γ = 0.38, bound 26515
#   kγ, u·v, ‖v‖, R√k: 8.8 80.9 80.9 297.3
# standardised: 2 updates; R = 3.4, γ = 0.14, bound 555
#   kγ, u·v, ‖v‖, R√k: 0.3 2.0 2.0 4.8
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: why the counts differ, and why the bound is loose</summary>
#
# Raw, all the points lie far from the origin and in much the same direction. Each update is then a
# huge step, most of which a later one has to undo. Standardising brings the points round the origin.
# It shrinks $\gamma$ to less than half, but $R$ eighteenfold, and only their ratio matters.
#
# The bound is over 1,000 times the count in one case, and over 250 times in the other. The proof's
# chain shows why: it assumes the worst at both ends. It credits each update with an alignment
# of only $\gamma$, as if the point corrected were always one of the nearest to the best line. In the
# raw run the updates gained nine times that. And it charges each update the full $R^2$ of squared
# length, dropping the negative term that the mistake contributes. The bound must hold for the
# unluckiest order of the unluckiest data with this $R$ and $\gamma$, and these penguins are kinder.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: Adelie against Chinstrap</summary>
#
# ```python
# pair = measured[measured["species"] != "Gentoo"]
# X, species = scaling.fit(pair[bill]).transform(pair[bill]), pair["species"].to_numpy()
# fit = perceptron.fit(X, species, max_updates=5000)
# y = np.where(species == "Chinstrap", 1, -1)
# mistakes = np.sum(y * (fit.coefs @ X.T + fit.intercepts[:, None]) <= 0, axis=1)[-1000:]
# print(f"converged: {fit.converged}; lately {mistakes.min()} to {mistakes.max()} mistakes of {len(y)}")
# try:
#     svm.novikoff(X, species)
# except svm.NotSeparable as error:
#     print(error)
# ```
#
# Output:
#
# ```text
# converged: False; lately 3 to 13 mistakes of 219
# X and y are not linearly separable, so there is no hard margin.
# ```
#
# The unfinished run proves nothing, but the search for $\gamma$ does: there is none. (A "hard
# margin" is chapter 11's name for a gap with no point in it.) The two species
# have bills of about the same depth, and their lengths overlap. No rescaling and no limit can help. Good
# lines do exist, and the perceptron passes through some, but it leaves each at the next update. For
# such data use a loss that can put up with a few mistakes: chapter 7's, or chapter 11's.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - **Model:** $\operatorname{sign}(w^\top x + b)$. A point is a mistake when $y\,(w^\top x + b) \le 0$.
# - **Loss:** $-\sum y\,(w^\top x + b)$ over the mistakes; $\lVert w \rVert$ times their total distance.
# - **Algorithm:** add $\eta y x$ to $w$ and $\eta y$ to $b$, one mistake at a time. The loss may rise.
# - On separable data, from zero, it makes at most $(R/\gamma)^2$ updates: with $\eta = 1$,
#   $k\gamma \le u^\top v_k \le R\sqrt k$.
# - The dual form, $w = \sum \alpha_j y_j x_j$, makes the same updates from inner products alone.
# - Which line it finds depends on the start and the order. If no line separates, it never stops.

# %% slideshow={"slide_type": "skip"}
exercises.progress("perceptron")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** Li Hang, *Machine Learning Methods* (Springer, from the Chinese), chapter 2,
# for the three points in both forms. Rosenblatt, "The Perceptron: A Probabilistic Model for
# Information Storage and Organization in the Brain" (*Psychological Review*, 1958). Novikoff, "On
# Convergence Proofs on Perceptrons" (1962). Freund and Schapire, "Large Margin Classification Using
# the Perceptron Algorithm" (*Machine Learning*, 1999), for inseparable data and the kernel trick.
#
# **Previous:** [9. Precision, recall and ROC](09_roc.ipynb).
# **Next:** [11. Support vector machines](11_svm.ipynb) chooses among the separating lines, and
# computes $\gamma$.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
