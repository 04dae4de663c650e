# %% [markdown] slideshow={"slide_type": "slide"}
# # 1. Least squares
#
# **Which line is best?**
#
# Eight students practised for a quiz. Those who practised longer mostly did better, but no straight
# line passes through all eight results. Give ten people a ruler and you get ten lines. What would
# make one of them *the* answer, and how would a computer find it?

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - name the three separate choices behind a fit: model, loss and algorithm;
# - derive the gradient of the squared loss, and from it the normal equations;
# - say when one point can ruin a fit, and when gradient descent blows up.
#
# *About 75 minutes. You need partial derivatives and matrix products; section 1.6 also uses the
# eigenvalues of a symmetric matrix.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life.

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, ols
from course_lib.figures import least_squares as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 1.1 Three choices
#
# Here are the (invented) data: $x_i$ is the hours that student $i$ practised and $y_i$ is their
# score, for $n = 8$ students. In chapter 0's words, $x$ is the feature and $y$ the target.

# %% slideshow={"slide_type": "fragment"}
x = np.array([1.0, 2.0, 3.0, 4.0, 6.0, 7.0, 8.0, 9.0])
y = np.array([2.9, 2.3, 4.9, 3.6, 6.6, 5.0, 7.5, 7.2])
n = len(y)

# %% [markdown] slideshow={"slide_type": "subslide"}
# "Fit a line" sounds like one act. It is three, and every method in this course makes all three.
#
# | Choice | It answers | In this chapter |
# |:--|:--|:--|
# | **Model** | Which predictions are allowed? | lines, $\hat y = w_0 + w_1 x$ |
# | **Loss** | How bad is a given set of predictions? | the sum of the squared misses |
# | **Algorithm** | How do we find the least bad? | solve equations, or walk downhill |
#
# Change the model or the loss and you have asked a different question. Change only the algorithm and
# you should get the same answer, sooner or later, provided that there is just one best answer.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 1.2 The model
#
# The **weights** $w_0$ (the **intercept**) and $w_1$ (the slope) pick one line. No line is exactly
# right, so we allow each student an **error** $\varepsilon_i$, which stands for everything besides
# practice that moved their score:
#
# $$y_i = w_0 \cdot 1 + w_1 x_i + \varepsilon_i .$$
#
# Writing $w_0 \cdot 1$ is a useful trick: the intercept is just the weight of a **dummy feature**
# $x_0$ that equals 1 for everybody.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Stack the $n$ equations, one to a row:
#
# $$
# \underbrace{\begin{pmatrix} y_1 \\ \vdots \\ y_n \end{pmatrix}}_{y}
# = \underbrace{\begin{pmatrix} 1 & x_1 \\ \vdots & \vdots \\ 1 & x_n \end{pmatrix}}_{X}
# \underbrace{\begin{pmatrix} w_0 \\ w_1 \end{pmatrix}}_{w}
# + \underbrace{\begin{pmatrix} \varepsilon_1 \\ \vdots \\ \varepsilon_n \end{pmatrix}}_{\varepsilon}.
# $$
#
# $X$ is the **design matrix**. With $m$ features it has $p = m + 1$ columns, and the model still
# reads $y = Xw + \varepsilon$. Predicting a number by such a model is **linear regression**. Every
# matrix formula from here on holds for any $m$.

# %% slideshow={"slide_type": "subslide"}
X = np.column_stack([np.ones(n), x])
X[:3]

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** You fit the parabola $\hat y = w_0 + w_1 x + w_2 x^2$. Is that linear regression?
#
# <details><summary>No: the curve is not a line.</summary>
#
# Not so. The $x_i$ are known numbers, and so are their squares. Ask what the *unknowns* are, and how
# they enter.
#
# </details>
# <details><summary>Yes.</summary>
#
# Right. Add a column $x_i^2$ to $X$ and the prediction is $Xw$ again. "Linear" means linear in the
# weights. The curve $w_0 e^{w_1 x}$ is not: no choice of columns turns it into $Xw$.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** You may read that a model is not linear regression unless its errors have mean
# > zero, have equal variances and are uncorrelated. Those are the assumptions of a *theorem about*
# > the fit, Gauss–Markov's in chapter 4. "Linear" only means linear in $w$, and nothing in this
# > chapter assumes anything about $\varepsilon$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 1.3 The loss
#
# Any weights $w$ give predictions $\hat y = Xw$, which miss by the **residuals** $r = y - Xw$. We
# cannot just add these up, for a miss above would cancel a miss below. So we square them first. The
# **residual sum of squares** is
#
# $$\mathrm{RSS}(w) = \sum_{i=1}^n r_i^2 = \lVert y - Xw \rVert^2 ,$$
#
# where $\lVert r \rVert = \sqrt{r^\top r}$ is the length of a vector. **Ordinary least squares** (OLS)
# chooses the weights $\hat w$ that make the RSS smallest.


# %% slideshow={"slide_type": "subslide"}
def rss(w):
    """The residual sum of squares of the weights w (2,)."""
    return np.sum((y - X @ w) ** 2)


print(f"{rss([5.5, 0.1]):.2f} and {rss([3.0, 0.5]):.2f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# The second guess is much better. Can you beat it? In the figure each squared residual is a real
# square, so the RSS is their total area (overlaps count twice). On the right is a map of *all*
# lines: a point of the map is one pair $(w_0, w_1)$, and each grey contour joins lines of equal RSS.

# %% slideshow={"slide_type": "slide"}
figures.residual_squares()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Drag the ends of the line until the RSS is under 6. Your point on the map closes in on the star.
# 2. Press *Always guess the mean*, then *Through the means, too steep*. Both lines are poor, yet
#    their residuals sum to zero. That is why the plain sum is useless as a loss.
# 3. Drag the point on the map along the long axis of the ellipses, then across it. Along it, the
#    line pivots about the middle of the data and the RSS changes slowly. Across it, the line leaves
#    the data and the RSS shoots up. The loss is a long, narrow valley.
# 4. Press *Least squares*. The best line passes through the blue cross at the means
#    $(\bar x, \bar y)$. The next section shows that it must.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 1.4 An algorithm: set the gradient to zero
#
# At the bottom of a valley the ground is flat. To find where, we differentiate
#
# $$L(w) = \frac{\mathrm{RSS}(w)}{2n} .$$
#
# Dividing by a constant does not move the minimum. The $n$ makes the loss an average
# ($\mathrm{RSS}/n$ is the **mean squared error**, MSE), and the 2 is about to cancel.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The **gradient** $\nabla_w f$ is the vector of all the partial derivatives
# $\partial f / \partial w_j$. Two rules will do. For a constant vector $a$, only one term of
# $a^\top w = \sum_k a_k w_k$ contains $w_j$, so
#
# $$\frac{\partial (a^\top w)}{\partial w_j} = a_j, \qquad\text{that is,}\qquad \nabla_w (a^\top w) = a .$$
#
# For a constant square matrix $A$, $w_j$ appears in $w^\top A w = \sum_{k,l} w_k A_{kl} w_l$ as the
# left factor (when $k = j$) and as the right one (when $l = j$). By the product rule,
#
# $$\frac{\partial (w^\top A w)}{\partial w_j} = \sum_l A_{jl} w_l + \sum_k w_k A_{kj},
# \qquad\text{that is,}\qquad \nabla_w (w^\top A w) = (A + A^\top) w .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# Now multiply the loss out. The two cross terms are equal, because $w^\top X^\top y$ is a single
# number and so is its own transpose:
#
# $$
# \begin{aligned}
# 2n\,L(w) &= (y - Xw)^\top (y - Xw) \\
# &= y^\top y - y^\top X w - w^\top X^\top y + w^\top X^\top X w \\
# &= y^\top y - 2\,(X^\top y)^\top w + w^\top (X^\top X)\, w .
# \end{aligned}
# $$
#
# The first term has no $w$. The second is the first rule with $a = X^\top y$. The third is the
# second rule with $A = X^\top X$, which is symmetric, so $A + A^\top = 2X^\top X$. Hence
#
# $$\nabla L(w) = \frac{-2X^\top y + 2X^\top X w}{2n} = \frac{X^\top (Xw - y)}{n} .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# The gradient is zero exactly when $w$ solves the **normal equations**:
#
# $$\boxed{X^\top X \hat w = X^\top y}$$
#
# These are $p$ linear equations in $p$ unknowns, however many rows the data have.

# %% slideshow={"slide_type": "fragment"}
w_hat = np.linalg.solve(X.T @ X, X.T @ y)
w_hat

# %% [markdown] slideshow={"slide_type": "notes"}
# So $\hat y = 2 + 0.6x$: each hour of practice goes with 0.6 more marks. The library agrees. It adds
# the column of ones itself, so it takes the bare feature, and it calls the other weights `coef`.
# (It also avoids forming $X^\top X$, which can lose digits. Chapter 5 explains.)

# %% slideshow={"slide_type": "subslide"}
fit = ols.fit(x, y)
assert np.allclose([fit.intercept, *fit.coef], w_hat)
round(fit.intercept, 4), fit.coef

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Is flat ground really the bottom?** A hilltop is flat too. Write $\hat r = y - X\hat w$, so that
# the normal equations read $X^\top \hat r = 0$, and move away from $\hat w$ by any vector $d$:
#
# $$
# \mathrm{RSS}(\hat w + d) = \lVert \hat r - Xd \rVert^2
# = \lVert \hat r \rVert^2 - 2\, d^\top \underbrace{X^\top \hat r}_{0} + \lVert Xd \rVert^2
# = \mathrm{RSS}(\hat w) + \lVert Xd \rVert^2 .
# $$
#
# The last term is never negative, so no move helps. It is zero only if $Xd = 0$. When that happens
# only for $d = 0$, the columns of $X$ are called linearly independent (section 2.5 says more), and
# $\hat w$ is the *only* minimum. And the curves on which $\lVert Xd \rVert^2$ is constant are the
# ellipses of the figure.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Why through the means?** $X^\top \hat r = 0$ is one equation for each column of $X$. The column of
# ones gives $\sum_i \hat r_i = 0$. Write that out and divide by $n$:
#
# $$\frac1n \sum_i (y_i - \hat w_0 - \hat w_1 x_i) = 0 \quad\Longrightarrow\quad \bar y = \hat w_0 + \hat w_1 \bar x .$$
#
# So $\hat r_i = (y_i - \bar y) - \hat w_1 (x_i - \bar x)$. The other column gives
# $\sum_i x_i \hat r_i = 0$; subtracting $\bar x \sum_i \hat r_i = 0$ turns it into
# $\sum_i (x_i - \bar x)\, \hat r_i = 0$. Put $\hat r_i$ in, and solve for the slope (the $x_i$ must
# not all be equal). We call the two sums $S_{xy}$ and $S_{xx}$:
#
# $$\hat w_1 = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2} = \frac{S_{xy}}{S_{xx}} .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Fit the hours from the score instead, and draw that line on the same axes. Do you get
# the same line?
#
# <details><summary>Yes: the points are the same.</summary>
#
# The points are, but the loss is not. The first fit squares vertical misses, and the second squares
# horizontal ones.
#
# </details>
# <details><summary>Only if the points lie exactly on a line.</summary>
#
# Right. The two slopes are $S_{xy}/S_{xx}$ and $S_{xy}/S_{yy}$, where
# $S_{yy} = \sum_i (y_i - \bar y)^2$. For one and the same line they would be reciprocals. But their
# product is $S_{xy}^2/(S_{xx}S_{yy})$, and that is 1 only for points on a line.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# How nearly the points lie on a line is measured by their **correlation**,
# $S_{xy} / \sqrt{S_{xx} S_{yy}}$, where $S_{yy} = \sum_i (y_i - \bar y)^2$. It runs from $-1$, for
# points on a falling line, to 1, for points on a rising one. The product of the two slopes is its
# square.

# %% slideshow={"slide_type": "fragment"}
product_of_slopes = ols.fit(x, y).coef[0] * ols.fit(y, x).coef[0]
print(f"{product_of_slopes:.4f}, and the squared correlation is {np.corrcoef(x, y)[0, 1] ** 2:.4f}")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 1.5 Another loss, another line
#
# Squaring was a choice. The **absolute loss** $\sum_i \lvert r_i \rvert$ also stops misses from
# cancelling. The two differ in a point's **pull** on the line, which is the derivative of its loss.
# Under the squared loss the pull is $2r_i$: ten times as far means ten times as hard. Under the
# absolute loss it is $\pm 1$, however far off the point is.

# %% [markdown] slideshow={"slide_type": "subslide"}
# *Where* a point pulls matters too. Since $\sum_i (x_i - \bar x) = 0$, the $\bar y$ drops out of
# $S_{xy}$, and the slope is a weighted sum of the targets:
#
# $$\hat w_1 = \sum_i \frac{x_i - \bar x}{S_{xx}}\; y_i .$$
#
# The line is a seesaw with its pivot at $\bar x$, and $x_i - \bar x$ is the length of point $i$'s
# **lever**.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** A ninth student practised exactly the average five hours, and a typing slip records a
# score of 19. What happens to the least-squares line?
#
# <details><summary>It tilts up.</summary>
#
# Which end would rise? Look at this student's lever, $x_i - \bar x$.
#
# </details>
# <details><summary>It rises without tilting.</summary>
#
# Right. The lever is zero, so the slope stays. But $\bar y$ goes up, and the line must follow.
#
# </details>
# <details><summary>Nothing.</summary>
#
# The slope stays, but the line must still pass through $(\bar x, \bar y)$, and $\bar y$ has risen.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.one_outlier()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Press *Lifted at x̄*. The blue line rises, parallel to the dashed one: its slope is still 0.60.
# 2. Press *Lifted at the edge*. The same score, now with a lever, nearly doubles the blue slope.
#    Drag the point up and down above the lines. The pink line does not stir: it only feels which
#    side the point is on.
# 3. Press *Far to the right*. One point outvotes eight, and now practice seems to do harm. Yet its
#    residual is small, because it has dragged the line to itself. Looking for large residuals would
#    not find this **outlier**, as a point far from the others' pattern is called.
# 4. There the pink line gives way as well. The absolute loss resists a wild $y$, but not a wild $x$.
#
# Chapter 3 shows what each of the two losses assumes about the errors.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 1.6 Another algorithm: walk downhill
#
# Most losses in this course have no formula for their minimum, but they do have a gradient, and the
# gradient points uphill. **Gradient descent** starts anywhere and keeps stepping the other way:
#
# $$w \leftarrow w - \eta\, \nabla L(w) .$$
#
# The **step size** $\eta$ is also called the **learning rate**. Least squares is the place to learn
# how it behaves, because here we know where it ought to end.

# %% slideshow={"slide_type": "subslide"}
w = np.zeros(2)
for _step in range(2000):
    w = w - 0.05 * X.T @ (X @ w - y) / n

assert np.allclose(w, ols.descend(x, y, eta=0.05, steps=2000).weights[-1])
w

# %% [markdown] slideshow={"slide_type": "subslide"}
# The same answer, but 2,000 steps for two numbers! Why not take larger ones? Follow the offset
# $d = w - \hat w$ from the minimum. Put $X^\top y = X^\top X \hat w$ into the gradient:
#
# $$\nabla L(w) = \frac{X^\top X w - X^\top X \hat w}{n} = A d, \qquad\text{where } A = \frac{X^\top X}{n} .$$
#
# Subtract $\hat w$ from both sides of the update, and one step becomes
#
# $$d \leftarrow d - \eta A d = (I - \eta A)\, d .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# $A$ is symmetric, so it has perpendicular eigenvectors: they are the axes of the ellipses. Each
# eigenvalue $\lambda_j$ is the curvature of the valley along its axis, and is positive when the
# columns of $X$ are linearly independent. Along axis $j$, $A$ just multiplies by $\lambda_j$, so that
# part of $d$ is multiplied by $1 - \eta\lambda_j$ at every step. It dies away when
# $-1 < 1 - \eta \lambda_j < 1$, and for that to hold along every axis we need
#
# $$\boxed{0 < \eta < \frac{2}{\lambda_{\max}}}$$

# %% slideshow={"slide_type": "subslide"}
flattest, steepest = np.linalg.eigvalsh(X.T @ X / n)
print(f"curvatures {flattest:.3f} and {steepest:.1f}, so η must stay under {2 / steepest:.4f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# That is the trouble with a narrow valley. The *steepest* direction limits $\eta$, and then the
# *flattest* shrinks by a factor $1 - \eta\lambda_{\min}$ a step: here by less than 1.4%.
#
# Centring (section 0.5) replaces each $x_i$ by $x_i - \bar x$. The same lines are available as
# before, but $w_0$ now means the height at $\bar x$, so turning the line no longer lifts it off the
# data. The off-diagonal entry of $A$, which is the mean of the feature, becomes zero.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** The limit is 0.0601. What does descent do with $\eta = 0.062$, just 3% over?
#
# <details><summary>It converges, with a few more zigzags.</summary>
#
# That happens just *under* the limit. Work out $1 - \eta\lambda_{\max}$.
#
# </details>
# <details><summary>It hovers near the minimum.</summary>
#
# Only exactly at the limit does it bounce for ever at one height, with a factor of $-1$.
#
# </details>
# <details><summary>It flies off to infinity.</summary>
#
# Right. The factor is $1 - 0.062 \times 33.3 \approx -1.06$. Every step jumps across the valley and
# lands 6% farther from its floor.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.gradient_descent()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Press play. The path drops to the valley floor in a few steps, and then crawls. After 60 steps
#    it is still far from the star.
# 2. Press *Just under the limit*, then *Just over it*. Both zigzag, but one zigzag narrows and the
#    other widens. On the right's logarithmic scale, a constant factor per step is a straight line.
# 3. Press *Centred, same step*. The step size that just blew up is now safe: the limit has risen to
#    0.267. The star has moved to $w_0 = \bar y = 5$, but the least loss is the same, for it is the
#    same line.
# 4. Press *Centred, larger step*, and then raise $\eta$ slowly. From 0.24 on the descent gets slower,
#    *before* it diverges. The largest safe step is not the fastest.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 1.7 Never trust a derivative you have not checked
#
# Matrix calculus is easy to get wrong and easy to test. Nudge one entry up and down by a tiny $h$,
# and see how much the function changes:
#
# $$\frac{\partial f}{\partial w_j} \approx \frac{f(w + h e_j) - f(w - h e_j)}{2h},$$
#
# where $e_j$ is 1 in place $j$ and 0 elsewhere. This is the **central difference**.


# %% slideshow={"slide_type": "subslide"}
def numerical_gradient(f, at, h=1e-6):
    """The partial derivatives of the number f(at), in the shape of `at`."""
    nudges = h * np.eye(at.size).reshape(-1, *at.shape)
    return np.reshape([(f(at + e) - f(at - e)) / (2 * h) for e in nudges], at.shape)


# %% [markdown] slideshow={"slide_type": "subslide"}
# First the two rules of section 1.4, on random numbers, and then the gradient of $L$ itself. (The 0
# is a **seed**: it fixes the random draws, so that every run is the same.) An `assert` is silent when
# its claim holds. Drop the `+ A.T` and run the cell again to see one fail.

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(0)
a, u, v = rng.normal(size=(3, 4))
A = rng.normal(size=(4, 4))
w = rng.normal(size=2)

assert np.allclose(numerical_gradient(lambda u: a @ u, u), a)
assert np.allclose(numerical_gradient(lambda u: u @ A @ u, u), (A + A.T) @ u)
assert np.allclose(numerical_gradient(lambda w: rss(w) / (2 * n), w), X.T @ (X @ w - y) / n)

# %% [markdown] slideshow={"slide_type": "subslide"}
# Two more rules are worth having. In $u^\top A v = \sum_{k,l} u_k A_{kl} v_l$ the entry $A_{kl}$
# appears once, multiplied by $u_k v_l$. And a small change $\mathrm dA$ leaves $A A^{-1} = I$ as it
# is, so by the product rule $(\mathrm dA) A^{-1} + A\, \mathrm d(A^{-1}) = 0$. Therefore
#
# $$\frac{\partial (u^\top A v)}{\partial A} = u v^\top, \qquad \mathrm d(A^{-1}) = -A^{-1} (\mathrm dA)\, A^{-1} .$$

# %% slideshow={"slide_type": "fragment"}
assert np.allclose(numerical_gradient(lambda A: u @ A @ v, A), np.outer(u, v))

inv, dA = np.linalg.inv, 1e-7 * rng.normal(size=(4, 4))
assert np.allclose(inv(A + dA) - inv(A), -inv(A) @ dA @ inv(A), rtol=1e-3, atol=0)

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** Some notes give $\partial (u^\top A v)/\partial A$ as $u^\top v$. That is a single
# > number, and there must be one derivative for each entry of $A$. The answer is $u v^\top$, a matrix
# > of $A$'s shape. Checking shapes catches most slips of this kind.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 1.8 Exercises
#
# Each function should use only its arguments: the `x` and `n` above belong to our eight students.
#
# **Exercise 1: the model.** Build the design matrix from a table of features: first a column of ones,
# then the features as they are.


# %% slideshow={"slide_type": "fragment"}
def design_matrix(features):
    """features (n, m) -> (n, m + 1)"""
    ...  # your code here


exercises.check("design_matrix", design_matrix)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: the loss.** Return the mean squared error of the predictions `y_hat` for the targets `y`.


# %% slideshow={"slide_type": "fragment"}
def mse(y, y_hat):
    """y (n,), y_hat (n,) -> a number"""
    ...  # your code here


exercises.check("mse", mse)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: the algorithm.** Without looking back, differentiate
# $L(w) = \frac{1}{2n} \sum_i (y_i - \sum_j X_{ij} w_j)^2$ with respect to one weight $w_j$. Then
# return all $p$ derivatives at once, with no loop. `X` already has its column of ones. Afterwards,
# set your formula to zero on paper and solve for $w$: your function should give zeros at `w_hat`,
# up to rounding.


# %% slideshow={"slide_type": "fragment"}
def loss_gradient(X, y, w):
    """X (n, p), y (n,), w (p,) -> (p,)"""
    ...  # your code here


exercises.check("loss_gradient", loss_gradient)

# %% [markdown] slideshow={"slide_type": "notes"}
# Now let your gradient steer a descent from the black dot. Once it is right, break it on purpose:
# flip its sign, or double it, and run both cells again.

# %% slideshow={"slide_type": "subslide"}
exercises.compare("loss_gradient", loss_gradient)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 1.9 Real data: diabetes and body mass
#
# For 442 patients with diabetes, the table has ten measurements and, in `progression`, a score for
# how far the disease had advanced a year later (Efron, Hastie, Johnstone and Tibshirani, 2004).
#
# 1. Predict `progression` from `bmi`, the body mass index in kg/m².
# 2. Say in one sentence, with units, what the slope means. Does the intercept mean anything?
# 3. Compare the typical miss, $\sqrt{\mathrm{MSE}}$, with that of always guessing the mean.

# %% slideshow={"slide_type": "subslide"}
diabetes = datasets.load("diabetes")
diabetes[["bmi", "progression"]].describe().round(1)

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer</summary>
#
# ```python
# diabetes = datasets.load("diabetes")
# bmi, progression = diabetes["bmi"], diabetes["progression"]
# fit = ols.fit(bmi, progression)
# miss = np.sqrt(np.mean((progression - fit.predict(bmi)) ** 2))
# print(f"slope {fit.coef[0]:.1f}, intercept {fit.intercept:.0f}, lowest BMI {bmi.min():.0f}")
# print(f"typical miss {miss:.0f}, against {progression.std(ddof=0):.0f} for the mean")
# ```
#
# Output:
#
# ```text
# slope 10.2, intercept -118, lowest BMI 18
# typical miss 62, against 77 for the mean
# ```
#
# Patients whose BMI is 1 kg/m² higher score, on average, about 10 points higher a year later. That
# compares different patients. It does not say what would happen if one of them lost weight.
#
# The intercept is the prediction at a BMI of zero, far below the lowest in the table. It sets the
# line's height and has no medical meaning. After centring it would be the mean score.
#
# Knowing the BMI cuts the typical miss from 77 points to 62: a real trend, and still a poor forecast
# for any one patient.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - A fit is three choices: a **model** ($\hat y = Xw$), a **loss** (RSS) and an **algorithm**.
# - $\nabla L = X^\top (Xw - y)/n$. It vanishes where $X^\top X \hat w = X^\top y$, and that is the minimum.
# - With an intercept, the residuals sum to zero and the line passes through $(\bar x, \bar y)$.
# - A point turns the line by its residual times its lever. The absolute loss caps the first of these.
# - Descent converges for $0 < \eta < 2/\lambda_{\max}$, and slowly in a narrow valley. Centring helps.

# %% slideshow={"slide_type": "skip"}
exercises.progress("least_squares")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** James, Witten, Hastie and Tibshirani, *An Introduction to Statistical
# Learning*, chapter 3, for regression in practice. Petersen and Pedersen, *The Matrix Cookbook*, for
# more derivatives. Goh, "Why Momentum Really Works" (*Distill*, 2017), for a faster way down a
# narrow valley.
#
# **Previous:** [0. Start here](00_start_here.ipynb).
# **Next:** [2. Projection](02_projection.ipynb) finds the normal equations again, with no calculus.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
