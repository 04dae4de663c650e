# %% [markdown] slideshow={"slide_type": "slide"}
# # 2. Projection
#
# **What solves three incompatible equations?**
#
# Ask the line $w_0 + w_1 x$ to pass through the points $(0, 2)$, $(1, 2)$ and $(2, 3)$:
#
# $$w_0 = 2, \qquad w_0 + w_1 = 2, \qquad w_0 + 2w_1 = 3 .$$
#
# The first two equations force $w_1 = 0$, and then the third says that $2 = 3$. Nothing solves them.
# Chapter 1 found the best compromise by calculus. This chapter draws a picture in which you can
# *see* it, and the picture still works when there is no single best choice of weights.

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - see a whole column of data as one vector, and a fit as its shadow on a plane;
# - derive the normal equations from a right angle, with no calculus;
# - build the matrix that turns targets into predictions;
# - say what happens to the weights, and to the predictions, when features repeat each other.
#
# *About 80 minutes, of which the exercises take 20. You need chapter 1, matrix products and
# Pythagoras' theorem.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life.

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, ols, projection
from course_lib.figures import projection as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 2.1 Two ways to read equations
#
# Start with two equations that *can* be solved:
#
# $$
# \begin{aligned} w_0 + w_1 &= 3 \\ -w_0 + w_1 &= 1 \end{aligned}
# \qquad\text{that is,}\qquad
# \underbrace{\begin{pmatrix} 1 & 1 \\ -1 & 1 \end{pmatrix}}_{X}
# \begin{pmatrix} w_0 \\ w_1 \end{pmatrix}
# = \underbrace{\begin{pmatrix} 3 \\ 1 \end{pmatrix}}_{y} .
# $$
#
# Read them **by rows**, as at school. The pairs $(w_0, w_1)$ that satisfy one equation form a line.
# A pair that satisfies both is where the two lines cross.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Now read them **by columns**. Collect what multiplies each weight:
#
# $$
# w_0 \underbrace{\begin{pmatrix} 1 \\ -1 \end{pmatrix}}_{a_0}
# + w_1 \underbrace{\begin{pmatrix} 1 \\ 1 \end{pmatrix}}_{a_1}
# = \begin{pmatrix} 3 \\ 1 \end{pmatrix} .
# $$
#
# The columns $a_0$ and $a_1$ are arrows. Stretch each by its weight, lay them tip to tail, and try to
# land on $y$. Such a mix is a **linear combination**. This reading holds for every matrix:
# **$Xw$ is a mix of the columns of $X$, and $w$ is the recipe.**

# %% slideshow={"slide_type": "slide"}
figures.rows_and_columns()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Move $w_0$ alone. On the right, the tip of the mix slides parallel to $a_0$. Then try $w_1$.
# 2. Press *First equation only*, and drag the left ring along the solid line. The tip of the mix
#    stays on the solid line of its own panel, where the first entry is 3. One equation is one entry.
# 3. Drag the right ring onto $y$, and only then look left. You are at the crossing, $(1, 2)$: one
#    $a_0$ and two $a_1$ make $y$.

# %% slideshow={"slide_type": "subslide"}
a0, a1 = np.array([1, -1]), np.array([1, 1])
w = np.linalg.solve(np.column_stack([a0, a1]), [3, 1])
print("weights", w, "give the mix", w[0] * a0 + w[1] * a1)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 2.2 Three points are one vector
#
# By rows, our three equations are three lines with no point in common, and there the story ends. By
# columns they read
#
# $$
# w_0 \underbrace{\begin{pmatrix} 1 \\ 1 \\ 1 \end{pmatrix}}_{a_0}
# + w_1 \underbrace{\begin{pmatrix} 0 \\ 1 \\ 2 \end{pmatrix}}_{a_1}
# \overset{?}{=} \underbrace{\begin{pmatrix} 2 \\ 2 \\ 3 \end{pmatrix}}_{y} .
# $$
#
# These arrows live in $\mathbb R^3$, the space of triples of numbers. It has **one axis for each data
# point**, so the three targets are a single vector $y$. With $n$ points we would be in $\mathbb R^n$.

# %% slideshow={"slide_type": "fragment"}
x = np.array([0.0, 1.0, 2.0])
y = np.array([2.0, 2.0, 3.0])
X = np.column_stack([np.ones(3), x])

# %% [markdown] slideshow={"slide_type": "subslide"}
# The set of all the mixes $Xw$ is the **column space** of $X$; we also say that the columns **span**
# it. Our two arrows span a plane through the origin. Each point of that plane is one line's three
# heights. No line fits the data because **$y$ is off the plane**.
#
# If we cannot reach $y$, we can get close. By Pythagoras, the distance from $Xw$ to $y$ is
#
# $$\lVert y - Xw \rVert = \sqrt{r_1^2 + r_2^2 + r_3^2} = \sqrt{\mathrm{RSS}(w)} .$$
#
# So least squares asks for the point $\hat y$ of the column space that is closest to $y$. That point
# is the **projection** of $y$, and its entries are the **fitted values**.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** The shortest way from a point to a plane meets the plane at a right angle. So, in the
# scatterplot, are the residuals perpendicular to the fitted line?
#
# <details><summary>Yes: that is what makes the line the closest.</summary>
#
# A residual compares $y_i$ with the line's height at the same $x_i$, so it is vertical, whatever the
# slope. Minimising perpendicular distances is another loss, and in general gives another line.
#
# </details>
# <details><summary>No.</summary>
#
# Right. They are vertical. The right angle is in $\mathbb R^n$, between the *one* vector of all the
# residuals and the column space. The scatterplot does not show it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# The next figure shows the same data twice. In the cube, the grid lines are one unit
# apart, and the dashed path builds the vector $y$: go $y_1$ along the first axis, $y_2$ along the
# second and $y_3$ up. The blue sheet is the part of the column space that lies inside the cube.

# %% slideshow={"slide_type": "slide"}
figures.one_vector()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Turn the view to and fro until you see the depth. Then drag the third point up and down. The tip
#    of $y$ moves parallel to the $y_3$ axis. The plane stays: it depends on the $x_i$ alone.
# 2. Press *Three in a line*. Now $y$ lies in the plane, and the three equations have a solution.
# 3. Press *A dip*, then *A peak*. The data are very different, yet the best line is the one you
#    started with. The tip of $y$ has moved straight through the plane, and $\hat y$ has stayed.
# 4. Press *The plane edge-on*, and drag any point. On the right, the residual vector always meets the
#    plane at a right angle. On the left, the residuals are always vertical.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 2.3 The closest point of a line
#
# To calculate with right angles we need the **dot product** $u^\top v = \sum_i u_i v_i$. A vector's
# squared length is $\lVert u \rVert^2 = u^\top u$, so
#
# $$\lVert u + v \rVert^2 = (u + v)^\top (u + v) = \lVert u \rVert^2 + 2\, u^\top v + \lVert v \rVert^2 .$$
#
# This is Pythagoras' theorem exactly when the middle term is zero. Hence $u$ and $v$ are
# **perpendicular**, or **orthogonal**, when $u^\top v = 0$. The test works in any number of
# dimensions, long after we have run out of pictures.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Take a single column $a$, not all zeros. Its multiples $ca$ form a line through the origin. Choose
# the number $c$ so that the miss $y - ca$ is perpendicular to $a$:
#
# $$a^\top (y - ca) = 0 \quad\Longrightarrow\quad a^\top y = c\, a^\top a
# \quad\Longrightarrow\quad \hat y = ca = \frac{a^\top y}{a^\top a}\, a .$$
#
# The denominator is the *squared* length. It has to be: doubling $a$ gives the same line, so it must
# give the same $\hat y$, and the rest of the formula contains $a$ twice.

# %% slideshow={"slide_type": "subslide"}
a = np.ones(3)
on_the_line = (a @ y) / (a @ a) * a

assert np.allclose(on_the_line, projection.onto_vector(a, y))
print(on_the_line, f"and the mean of y is {y.mean():.4f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# For the column of ones, $a^\top y = \sum_i y_i$ and $a^\top a = n$. So **taking the mean is a
# projection**, onto the line of the constant vectors.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 2.4 The closest point of a plane
#
# **Predict.** We have just found weights, $w = (7/3, 0)$, whose residual vector is perpendicular to
# $a_0$. Now $a_1$ may be used as well. Can we get closer to $y$?
#
# <details><summary>No: a right angle marks the closest point.</summary>
#
# It marks the closest point *along $a_0$*. The plane has a second direction to move in.
#
# </details>
# <details><summary>Yes, all the way to y.</summary>
#
# That would be a line through all three points. Every mix stays in the plane, and $y$ is off it.
#
# </details>
# <details><summary>Yes, until there is a second right angle.</summary>
#
# Right. While the residual vector leans along any column, a small step that way shortens it.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# Here is the same space again, turned so that the column space lies flat, like a table top. The
# vector $y$ rises a little above it, and a grey curtain hangs from $y$ down to the table. The dashed
# path is your mix: $w_0$ times $a_0$, then $w_1$ times $a_1$. The sliders move in twelfths.

# %% slideshow={"slide_type": "slide"}
figures.closest_point()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Raise $w_0$ alone. The distance falls while $a_0^\top r$ is positive, and rises once it is
#    negative. It is least, 0.816, at $a_0^\top r = 0$, where a small square marks the right angle.
# 2. Press *Perpendicular to a₁*. This is another right angle, and the distance is 1.000. One right
#    angle is not enough.
# 3. Drag the ring until both dot products are zero, or press *Perpendicular to both*, which also
#    zooms in. The residual vector stands upright, and its length is 0.408. Wherever you move the ring
#    from here, it grows.
# 4. Press *The same, from above*. The tip of $y$ is exactly over $Xw$. The projection is the shadow
#    of $y$ with the sun overhead.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Now for any $X$, with $n$ rows and $p$ columns. Ask that $\hat r = y - X\hat w$ be perpendicular to
# every column:
#
# $$a_0^\top \hat r = 0, \quad a_1^\top \hat r = 0, \quad \dots$$
#
# The columns of $X$ are the rows of $X^\top$, so these $p$ equations stack into one:
#
# $$\boxed{X^\top (y - X\hat w) = 0} \qquad\text{that is,}\qquad X^\top X \hat w = X^\top y .$$
#
# They are chapter 1's normal equations, and we have differentiated nothing. *Normal* is an old word
# for perpendicular.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Why is that point the closest?** Take any rival $Xw$, and split its miss in two:
#
# $$y - Xw = \underbrace{(y - X\hat w)}_{\hat r} + \underbrace{X(\hat w - w)}_{\text{in the column space}} .$$
#
# The two parts are perpendicular, because
# $\big(X(\hat w - w)\big)^\top \hat r = (\hat w - w)^\top X^\top \hat r = 0$. By Pythagoras,
#
# $$\lVert y - Xw \rVert^2 = \lVert \hat r \rVert^2 + \lVert X\hat w - Xw \rVert^2 .$$
#
# This is section 1.4's identity, seen as a triangle. The rival's miss is the hypotenuse, longer than
# $\hat r$ unless $Xw = X\hat w$. So the closest *point* is unique, whatever the columns. (Section 2.6
# shows that a $\hat w$ always exists.)

# %% [markdown] slideshow={"slide_type": "subslide"}
# For our three points, every entry of $X^\top X$ and of $X^\top y$ is a small dot product:
#
# $$
# \begin{pmatrix} a_0^\top a_0 & a_0^\top a_1 \\ a_1^\top a_0 & a_1^\top a_1 \end{pmatrix} \hat w
# = \begin{pmatrix} a_0^\top y \\ a_1^\top y \end{pmatrix}
# \qquad\text{reads}\qquad
# \begin{aligned} 3\hat w_0 + 3\hat w_1 &= 7 \\ 3\hat w_0 + 5\hat w_1 &= 8 . \end{aligned}
# $$
#
# Subtract the first equation from the second: $\hat w_1 = 1/2$, and then $\hat w_0 = 11/6$. The best
# line is $\hat y = 11/6 + x/2$, and it misses by
#
# $$\hat r = (2, 2, 3) - \tfrac16 (11, 14, 17) = \tfrac16 (1, -2, 1) .$$
#
# Check both right angles: $1 - 2 + 1 = 0$, and $0 \cdot 1 + 1 \cdot (-2) + 2 \cdot 1 = 0$.

# %% slideshow={"slide_type": "subslide"}
w_hat = np.linalg.solve(X.T @ X, X.T @ y)
y_hat = X @ w_hat
r_hat = y - y_hat

assert np.allclose(X.T @ r_hat, 0)
assert np.allclose(y_hat, ols.fit(x, y).predict(x))
print("in sixths: weights", 6 * w_hat, " fitted", 6 * y_hat, " residuals", 6 * r_hat)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** These residuals sum to zero. Must the residuals of every least-squares fit do so?
#
# <details><summary>It is guaranteed if the columns can mix to a vector of ones.</summary>
#
# Right. The sum of the residuals is their dot product with the vector of ones. If that vector is in
# the column space, $\hat r$ is perpendicular to it. If not, the sum is zero only by luck.
#
# </details>
# <details><summary>Yes: otherwise we could shift the line and do better.</summary>
#
# Only if the model lets us shift it. The line $\hat y = w_1 x$ is pinned to the origin.
#
# </details>
# <details><summary>Only if the errors are symmetric about zero.</summary>
#
# The right angle is there for every $y$, however it arose. What matters is the columns.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# Here are two fits with no column of ones. The first has only the column $x$. The second has the
# columns $x$ and $1 - x$, which add up to ones.

# %% slideshow={"slide_type": "fragment"}
for name, columns in [("x alone", x), ("x and 1 - x", np.column_stack([x, 1 - x]))]:
    residuals = y - ols.fit(columns, y, intercept=False).predict(columns)
    print(f"{name}: the residuals {residuals} sum to {residuals.sum():z.2f}")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 2.5 The hat matrix
#
# Columns are **linearly independent** if none is a mix of the others; put differently, $Xd = 0$ only
# for $d = 0$. The **rank** of $X$ is the largest number of independent columns that you can pick from
# it: 1 if they span a line, 2 for a plane. With all $p$ independent, $X$ has **full column rank**.
#
# A square matrix is **singular**, and has no inverse, exactly when it sends some $d \ne 0$ to zero.
# Under full column rank, $X^\top X$ does no such thing:
#
# $$X^\top X d = 0 \quad\Longrightarrow\quad d^\top X^\top X d = \lVert Xd \rVert^2 = 0
# \quad\Longrightarrow\quad Xd = 0 \quad\Longrightarrow\quad d = 0 .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# So the inverse exists, and $\hat w = (X^\top X)^{-1} X^\top y$. Multiply by $X$:
#
# $$\hat y = Hy, \qquad \boxed{H = X (X^\top X)^{-1} X^\top}$$
#
# The $n \times n$ matrix $H$ puts the hat on $y$, and is called the **hat matrix**. It is built from
# $X$ alone, and projects any $y$ you give it. For one column it is $a a^\top / (a^\top a)$, as in
# section 2.3.

# %% slideshow={"slide_type": "fragment"}
H = X @ np.linalg.solve(X.T @ X, X.T)

assert np.allclose(H @ y, y_hat)
assert np.allclose(H, projection.hat_matrix(x))  # like ols.fit, it adds the ones itself
6 * H

# %% [markdown] slideshow={"slide_type": "notes"}
# That is $6H$. Row $i$ gives $\hat y_i$: for instance, $\hat y_1 = (5y_1 + 2y_2 - y_3)/6$. The diagonal
# entry $H_{ii}$ says how far $\hat y_i$ rises when $y_i$ rises by one, and is called the point's
# **leverage**. It is $5/6$ at the two ends and $2/6$ in the middle: the longer a point's lever
# (section 1.5), the greater its leverage.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Projecting twice is projecting once**, for the shadow of a shadow is itself:
#
# $$H^2 = X (X^\top X)^{-1} \underbrace{X^\top X \,(X^\top X)^{-1}}_{I} X^\top = H .$$
#
# **$H$ is symmetric.** Transposing reverses a product, and the inverse of the symmetric matrix
# $X^\top X$ is symmetric, so
#
# $$H^\top = (X^\top)^\top \big((X^\top X)^{-1}\big)^\top X^\top = X (X^\top X)^{-1} X^\top = H .$$
#
# With $\hat r = (I - H)\,y$, the two give the right angle back:
# $\hat y^\top \hat r = y^\top H^\top (I - H)\, y = y^\top (H - H^2)\, y = 0$.

# %% slideshow={"slide_type": "fragment"}
assert np.allclose(H @ H, H) and np.allclose(H.T, H)

# %% [markdown] slideshow={"slide_type": "subslide"}
# What is $(X^\top X)^{-1}$ for? It corrects for the columns' lengths and for the angles between them.
# If the columns of $Q$ are **orthonormal**, that is, perpendicular and of length one, then
# $Q^\top Q = I$ and the hat matrix is just $QQ^\top$. The library finds such columns with the same
# column space as $X$, and so needs no inverse.

# %% slideshow={"slide_type": "fragment"}
Q = projection.basis(x)

assert np.allclose(Q.T @ Q, np.eye(2))
print("Q Qᵀ y =", Q @ Q.T @ y, "is the projection, but X Xᵀ y =", X @ X.T @ y, "is not")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 2.6 When columns repeat each other
#
# Real features often say nearly the same thing: a flat's area, and its area without the balcony. As
# arrows, they point nearly the same way. To watch that happen, keep $a_0 = (1, 1, 1)$ and take
#
# $$a_1 = (c - s,\; c,\; c + s) ,$$
#
# with middle $c$ and spread $s$. So far we have had $c = s = 1$. Every such column lies in the old
# plane, for it is a mix of the old two:
#
# $$a_1 = (c - s)\,(1, 1, 1) + s\,(0, 1, 2) .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Swing $a_1$ round to $(0.95, 1, 1.05)$, almost onto $a_0$, and fit again. What changes?
#
# <details><summary>The fitted values get worse.</summary>
#
# Two arrows span a plane however small the angle between them, and it is still the same plane.
#
# </details>
# <details><summary>The weights, and nothing else.</summary>
#
# Right. The same plane has the same closest point. Only the recipe for reaching it changes, and it
# changes a great deal.
#
# </details>
# <details><summary>Hardly anything.</summary>
#
# True of the fitted values. But $a_1$ now barely points away from $a_0$, and it must still carry us
# as far sideways as before.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.merging_columns()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Drag the tip of $a_1$ about, keeping it off the line of $a_0$. The route changes, and the star
#    wanders over the map of weights. The diamond $\hat y$ never moves.
# 2. Press *Close together*. The route goes far backwards along $a_0$, so that five copies of $a_1$
#    can creep sideways to $\hat y$. In *Closer still* it runs off the panel, and needs ten.
# 3. Press *Just past each other*. No entry of $a_1$ has changed by more than 0.1, yet $\hat w_1$ has
#    jumped from $10$ to $-10$. Not even the sign of such a weight can be trusted.
# 4. Press *Identical*. Only now does $\hat y$ move, for the plane has collapsed to a line, and the
#    rank is 1. On the right, a whole line of weights ties for first place.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The fitted values must rise by $1/2$ from each point to the next, and $a_1$ rises by $s$. So
# $\hat w_1 = 1/(2s)$, which has no bound, and $\hat w_0$ must cancel nearly all that it adds.
# Chapter 5 is about taming such weights.

# %% slideshow={"slide_type": "fragment"}
for s in (1, 0.01, 0.0001):
    column = np.array([1 - s, 1, 1 + s])
    fit = ols.fit(column, y)
    print(f"s = {s:<6}  weights {fit.intercept:8.2f} {fit.coef[0]:8.2f}  ŷ = {fit.predict(column)}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Go back to $a_1 = (0, 1, 2)$, and add a third column that is an exact copy of it. Now
# $X^\top X$ is singular. How many solutions do the normal equations have?
#
# <details><summary>None.</summary>
#
# The *formula* with the inverse fails. But the plane is still there, and so is its closest point.
#
# </details>
# <details><summary>Exactly one, as before.</summary>
#
# There is one closest *point*. Now take some weight from the column and give it to the copy.
#
# </details>
# <details><summary>Infinitely many.</summary>
#
# Right. The column and its copy can share the slope $1/2$ in any way, and every way gives the same
# fitted values.
#
# </details>

# %% slideshow={"slide_type": "subslide"}
X_twice = np.column_stack([X, x])

for shares in ([0.5, 0], [0.25, 0.25], [100, -99.5]):
    w = np.array([11 / 6, *shares])
    assert np.allclose(X_twice.T @ (y - X_twice @ w), 0)
    print("shares", shares, "give", X_twice @ w)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **There is always a solution.** Drop every column that is a mix of those before it. The rest are
# independent and span the same space, so section 2.5 gives their weights. Give the dropped columns
# weight zero. The residual vector is perpendicular to them too, for they are mixes of the rest.
#
# **With dependent columns there are infinitely many.** Some $d \ne 0$ has $Xd = 0$; here,
# $d = (0, 1, -1)$. Then for every number $t$,
#
# $$X(\hat w + t d) = X\hat w + t\, Xd = X\hat w .$$
#
# > **Watch out.** You may read that least squares has no solution when $X$ is **rank-deficient**, that
# > is, has a rank below $p$. It has infinitely many, all with the same fitted values. What does not
# > exist is the inverse of $X^\top X$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# A program must return one of them. The usual choice is the **minimum-norm** solution, whose length,
# or **norm**, is least. Write the two shares as $\tfrac14 + t$ and $\tfrac14 - t$. Their squared
# length is
#
# $$\left(\tfrac14 + t\right)^2 + \left(\tfrac14 - t\right)^2 = \tfrac18 + 2t^2 ,$$
#
# which is least at $t = 0$: equal shares. NumPy's least-squares solver `lstsq` makes this choice, and
# so does `ols.fit` (which leaves the intercept out of the length). The data prefer none of them.

# %% slideshow={"slide_type": "fragment"}
shortest = np.linalg.lstsq(X_twice, y)[0]  # the weights are the first of its four results
fit = ols.fit(np.column_stack([x, x]), y)

assert np.allclose([fit.intercept, *fit.coef], shortest)
print("weights", shortest, "and rank", fit.rank, "from 3 columns")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 2.7 Exercises
#
# **Exercise 1: a shadow on a line.** Split `y` into two vectors that add up to it: `along`, a multiple
# of `a`, and `across`, perpendicular to `a`. Return them in that order. `a` is never all zeros. Derive
# the formula from the right angle, without looking back.


# %% slideshow={"slide_type": "fragment"}
def split_along(a, y):
    """a (n,), y (n,) -> along (n,), across (n,)"""
    ...  # your code here


exercises.check("split_along", split_along)

# %% [markdown] slideshow={"slide_type": "notes"}
# The figure walks along your first part, and then your second. Stretching $a$ does not change its
# line, so the corner should stay still. Once it does, divide by $\lVert a \rVert$ in place of
# $\lVert a \rVert^2$, and run both cells again. At which length does the mistake hide?

# %% slideshow={"slide_type": "subslide"}
exercises.compare("split_along", split_along)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: the hat matrix.** Return every point's leverage: how far $\hat y_i$ rises when $y_i$
# alone rises by one. The columns of `X` are independent. Use them as they are, and add no ones.
# Afterwards, add up the leverages for a few matrices of your own, and guess the rule. Chapter 6
# proves it.


# %% slideshow={"slide_type": "fragment"}
def leverages(X):
    """X (n, p) -> (n,)"""
    ...  # your code here


exercises.check("leverages", leverages)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: repeated columns.** Yesterday's weights were `w_old`, and today you have new data, whose
# columns may be dependent. Of all the weights $w$ that give the least RSS, return those that change
# least: make $\lVert w - w_\text{old} \rVert$ as small as you can, counting every weight. (If `w_old`
# is all zeros, that is the minimum-norm solution.) Use `X` as it is, and anything in `np.linalg`.


# %% slideshow={"slide_type": "fragment"}
def smallest_refit(X, y, w_old):
    """X (n, p), y (n,), w_old (p,) -> (p,)"""
    ...  # your code here


exercises.check("smallest_refit", smallest_refit)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 2.8 Real data: one feature, entered twice
#
# Longley (1967) tested least-squares programs on 16 years of figures for the United States. The
# target is `employed`, in thousands of people, and the other six columns are the features.
#
# 1. Fit the six features, and note the weight of `armed_forces` (also in thousands).
# 2. Add a copy of that column and fit again. Compare the rank, the weights and the fitted values.
# 3. Let the copy count in hundreds instead, so that it is ten times the original. First guess which
#    of the two will get the larger weight.

# %% slideshow={"slide_type": "subslide"}
longley = datasets.load("longley")
longley.head(3)

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer</summary>
#
# ```python
# longley = datasets.load("longley")
# features, employed = longley.drop(columns="employed"), longley["employed"]
# once = ols.fit(features, employed)
# print(f"no copy: rank {once.rank}, weight {once.coef[3]:.4f}")
# for factor in (1, 10):
#     wider = features.assign(copy=factor * features["armed_forces"])
#     fit = ols.fit(wider, employed)
#     assert np.allclose(fit.predict(wider), once.predict(features), rtol=1e-10)
#     assert np.allclose(np.delete(fit.coef, [3, 6]), np.delete(once.coef, 3))
#     print(f"copy × {factor}: rank {fit.rank}, weights {fit.coef[3]:.4f} and {fit.coef[6]:.4f}")
# ```
#
# Output:
#
# ```text
# no copy: rank 7, weight -1.0332
# copy × 1: rank 7, weights -0.5166 and -0.5166
# copy × 10: rank 7, weights -0.0102 and -0.1023
# ```
#
# With the ones there are now eight columns, but the rank is still 7. The column space has not grown,
# so the fitted values are the same, and so are the other five features' weights.
#
# An exact copy takes half the weight. The tenfold copy does ten times as much per unit of weight, so
# the shortest solution leans on it, and the original seems hardly to matter. Yet
# $-0.0102 + 10 \times (-0.1023) \approx -1.033$, as before. The data fix that total and nothing more:
# neither weight means anything alone.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - $Xw$ is a mix of the columns of $X$. All such mixes form the **column space**, in $\mathbb R^n$.
# - Least squares **projects** $y$ onto it. The residual vector is perpendicular to every column:
#   $X^\top (y - X\hat w) = 0$.
# - If the vector of ones is in the column space, the residuals sum to zero.
# - Under full column rank, $\hat y = Hy$ with $H = X (X^\top X)^{-1} X^\top$, and $H^2 = H = H^\top$.
# - The fitted values depend only on the space; the weights depend on the columns that span it. Nearly
#   dependent columns can give huge weights, and dependent ones give infinitely many solutions.

# %% slideshow={"slide_type": "skip"}
exercises.progress("projection")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** Strang, *Introduction to Linear Algebra*, chapter 4, for projections and
# orthonormal columns. Hoaglin and Welsch, "The Hat Matrix in Regression and ANOVA" (*The American
# Statistician*, 1978), for leverage. Trefethen and Bau, *Numerical Linear Algebra*, lectures 6 to 11,
# for how programs compute a projection.
#
# **Previous:** [1. Least squares](01_least_squares.ipynb).
# **Next:** [3. Likelihood](03_likelihood.ipynb) asks why the misses should be squared at all.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
