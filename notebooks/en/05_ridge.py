# %% [markdown] slideshow={"slide_type": "slide"}
# # 5. Ridge
#
# **Why do areas with and without the balcony get opposite prices?**
#
# An estate agent predicts a flat's price from two numbers: its floor area without the balcony, and
# its floor area with it. Least squares gives the first a large positive weight and the second a
# negative one. The predictions are good, and yet the fit says that a balcony makes a flat cheaper.
# What has gone wrong, and is it the fault of the data or of the computer?

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - find the directions in which the data say almost nothing about the weights;
# - tell an ill-conditioned problem from an unstable algorithm;
# - derive ridge regression, and say what it shrinks, what that buys and what it costs.
#
# *About 110 minutes, with a natural break after section 5.3. You need chapters 1, 2 and 4, and the
# eigenvectors of a symmetric matrix.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life.

# %% slideshow={"slide_type": "skip"}
import matplotlib.pyplot as plt
import numpy as np

import course_lib
from course_lib import datasets, exercises, ols, ridge, scaling
from course_lib.datasets import balcony
from course_lib.figures import ridge as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 5.1 Two features that say the same thing
#
# Our $n = 30$ flats are **simulated**, so that we know the truth. With $x_1$ the area without the
# balcony and $x_2$ the area with it, both in m², the price in thousands of euros (k€) is
#
# $$y = 50 + 3x_1 + 1x_2 + \varepsilon .$$
#
# So a square metre indoors is worth $3 + 1 = 4$, and one of balcony is worth 1. The errors are
# independent, with mean 0 and SD $\sigma = 40$. A *survey* prices the same flats with fresh errors.

# %% slideshow={"slide_type": "subslide"}
areas = balcony.areas()
print(f"correlation of the two areas: {np.corrcoef(areas.T)[0, 1]:.2f}")

for survey in range(5):
    fit = ols.fit(areas, balcony.prices(seed=survey))
    print(f"survey {survey}: weights {fit.coef.round(1)}, their sum {fit.coef.sum():.1f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# The weights swing wildly, while their sum stays near 4. This is **multicollinearity**: one column
# of the data is nearly a linear combination of the others. Raise $w_1$, lower $w_2$ by as much, and
# the predictions hardly change, so the data can hardly object.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **First put the intercept aside.** Whatever the other weights are, the best intercept takes the fit
# through the means: $w_0 = \bar y - \bar x^\top w$ (section 1.4), where $\bar x$ holds the features'
# means. Put that in, and write $x_i$ for the vector of flat $i$'s features. Its residual is
#
# $$y_i - w_0 - x_i^\top w = (y_i - \bar y) - (x_i - \bar x)^\top w .$$
#
# So we can centre the data, fit with no intercept, and recover $w_0$ afterwards. **In this chapter
# $X$ and $y$ are centred**: $X$ has $m$ columns and no column of ones, and $w$ leaves out $w_0$.

# %% slideshow={"slide_type": "fragment"}
price = balcony.prices(seed=4)  # the agent's survey
X, y = areas - areas.mean(axis=0), price - price.mean()
n, m = X.shape

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 5.2 Strong and weak directions
#
# $X^\top X$ is symmetric, so it has $m$ perpendicular eigenvectors $v_1, \dots, v_m$ of length one.
# The entries of $Xv_j$ say how far each flat lies along $v_j$. Call the length of that vector
# $d_j = \lVert Xv_j \rVert$. Then
#
# $$d_j^2 = v_j^\top X^\top X v_j = (\text{eigenvalue } j)\; v_j^\top v_j, \qquad\text{so}\qquad X^\top X v_j = d_j^2\, v_j .$$
#
# The $d_j$ are the **singular values** of $X$. A large one marks a *strong* direction, in which the
# flats differ a lot. A small one marks a *weak* direction, in which they hardly differ at all.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Suppose for now that no $d_j$ is zero, and let $u_j = Xv_j / d_j$. These vectors have length one,
# and they too are perpendicular: for $j \ne k$,
#
# $$u_j^\top u_k = \frac{v_j^\top X^\top X v_k}{d_j d_k} = \frac{d_k^2\; v_j^\top v_k}{d_j d_k} = 0 .$$
#
# Make the $u_j$ the columns of $U$ and the $v_j$ those of $V$, and put the $d_j$ on the diagonal of
# $D$. Then $Xv_j = d_j u_j$ reads $XV = UD$. $V$ is square with orthonormal columns, so
# $V^{-1} = V^\top$, and we have the **singular value decomposition** (SVD):
#
# $$\boxed{X = U D V^\top}$$
#
# In words: $X$ takes the part of $w$ along $v_j$, stretches it by $d_j$, and lays it along $u_j$.

# %% slideshow={"slide_type": "subslide"}
U, d, Vt = np.linalg.svd(X, full_matrices=False)  # the rows of Vt are the directions v
assert np.allclose(U @ np.diag(d) @ Vt, X)

for d_j, v_j in zip(d, Vt, strict=True):
    print(f"d = {d_j:5.1f}, d² = {d_j**2:5.0f}, along ±{v_j.round(2)}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# The strong direction raises both areas together: large flats against small ones. The weak one
# raises one area and lowers the other: large balconies against small ones.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Least squares, one direction at a time.** Multiply the normal equations
# $X^\top X \hat w = X^\top y$ by $v_j^\top$. On the left, $v_j^\top X^\top X = d_j^2 v_j^\top$. On the
# right, $v_j^\top X^\top = d_j u_j^\top$. So
#
# $$d_j^2\; v_j^\top \hat w = d_j\; u_j^\top y, \qquad\text{that is,}\qquad v_j^\top \hat w = \frac{u_j^\top y}{d_j} .$$
#
# The fit divides by $d_j$ to undo the stretching. A vector is the sum of its parts along
# the $v_j$, so $\hat w = \sum_j (u_j^\top y / d_j)\, v_j$.

# %% slideshow={"slide_type": "fragment"}
w_ols = Vt.T @ (U.T @ y / d)
assert np.allclose(w_ols, ols.fit(areas, price).coef)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **The noise gets divided too.** Let $w$ be the true weights, and $\theta_j = v_j^\top w$ their part
# along $v_j$. The entries of $u_j$ sum to zero, as every column of $X$ does, so neither the intercept
# nor the centring affects $u_j^\top y$. It is $u_j^\top (Xw + \varepsilon) = d_j \theta_j + u_j^\top \varepsilon$.
# The last term has mean 0 and variance $\sigma^2 \lVert u_j \rVert^2 = \sigma^2$ (section 4.4). Hence
#
# $$v_j^\top \hat w = \theta_j + \frac{u_j^\top \varepsilon}{d_j}, \qquad \mathrm{Var}(v_j^\top \hat w) = \frac{\sigma^2}{d_j^2} .$$
#
# This is chapter 4's $\mathrm{Cov}(\hat w) = \sigma^2 (X^\top X)^{-1}$, seen along its axes:
# a small eigenvalue $d_j^2$ of $X^\top X$ becomes a huge eigenvalue $1/d_j^2$ of its inverse.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Take two features, each measured in its own SDs, with correlation $\rho$:
#
# $$\frac{X^\top X}{n} = \begin{pmatrix} 1 & \rho \\ \rho & 1 \end{pmatrix}, \qquad
# (X^\top X)^{-1} = \frac{1}{n(1 - \rho^2)} \begin{pmatrix} 1 & -\rho \\ -\rho & 1 \end{pmatrix} .$$
#
# The first matrix multiplies $(1, 1)$ by $1 + \rho$, and $(1, -1)$ by $1 - \rho$: those are its
# eigenvalues. The diagonal of the second says that each weight's variance is $1/(1 - \rho^2)$ times
# what it would be for uncorrelated features. This is the **variance inflation factor**.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Going from $\rho = 0$ to $0.99$ inflates each weight's variance fiftyfold. What happens
# to the predicted price of a typical flat, which is 1 SD above average in both features?
#
# <details><summary>Its variance grows fiftyfold too.</summary>
#
# It would if the two weights erred independently. But look at the $-\rho$ in the inverse: when one
# weight is too high, the other is too low.
#
# </details>
# <details><summary>It is no worse than before.</summary>
#
# Right. This flat lies along $(1, 1)$, so its price needs only $w_1 + w_2$. That is the strong
# direction, and its eigenvalue has *risen*, to 1.99.
#
# </details>
# <details><summary>It becomes too high on average.</summary>
#
# No: $u_j^\top \varepsilon / d_j$ has mean zero, however small $d_j$ is. Least squares stays unbiased.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.weight_cloud()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.** Each blue dot is one survey. A "miss" is the root mean square, over the
# surveys, of the predicted minus the true price.
#
# 1. Raise $\rho$ slowly. As the flats close in on one diagonal, the weights spread along the *other*.
#    Most of the damage comes late: at 0.9 the inflation is only 5.3.
# 2. Press *Like the two areas*, and move the *survey* slider. Both true weights are positive, yet
#    about half of the surveys land in the shading, where the signs are opposite.
# 3. Look at the right panel. The miss for the typical flat has fallen from 13 to 11. For the odd
#    flat at $(1, -1)$, which is now unlike any in the data, it has grown from 13 to 105.
# 4. Press *Identical features*. Now $d_2 = 0$, and one survey gives a whole line of best weights.
#    They all agree about the typical flat, and give the odd one any price you like.

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** A singular $X^\top X$ does not mean *no* solution, but infinitely many (section 2.6).
# > If $d_j = 0$ then $Xv_j = 0$, so adding any multiple of $v_j$ to one best $w$ gives another.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 5.3 Blame the problem, or the algorithm?
#
# Three different things can go wrong, and they have different cures.
#
# | Fault | It means | Cure |
# |:--|:--|:--|
# | **Ill-posed** problem | no answer, or many, or one that jumps when the data barely move | ask another question |
# | **Ill-conditioned** problem | one answer, but very sensitive to the data | better data, or another question |
# | **Unstable** algorithm | its own rounding does far more harm than that sensitivity explains | another algorithm |
#
# A problem is **well-posed** if its answer exists, is unique and depends continuously on the data.
# Least squares with $\rho = 1$ is ill-posed. With $\rho = 0.9999$ it is well-posed but ill-conditioned.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Measuring the sensitivity.** Solve $Aw = b$ for an invertible $A$, and then change $b$ by $\Delta b$,
# so that $A\,\Delta w = \Delta b$. The matrix stretches each of a vector's perpendicular parts by one of
# its own singular values, and so the whole by a factor between the least and the greatest.
# Hence $\lVert \Delta b \rVert \ge d_{\min} \lVert \Delta w \rVert$ and
# $\lVert b \rVert \le d_{\max} \lVert w \rVert$. Divide the first by the second, and rearrange:
#
# $$\frac{\lVert \Delta w \rVert}{\lVert w \rVert} \le \kappa\, \frac{\lVert \Delta b \rVert}{\lVert b \rVert},
# \qquad\text{where } \kappa = \frac{d_{\max}}{d_{\min}} .$$
#
# $\kappa$ is the **condition number**, of $A$ or of any matrix. A computer rounds every number to about 16 significant
# digits, and with $\kappa = 10^k$ the answer can lose $k$ of them, whatever the algorithm.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **An unstable algorithm.** The system $10^{-20} w_1 + w_2 = 1,\; w_1 + w_2 = 2$ is harmless, and its
# answer is very nearly $(1, 1)$. Elimination subtracts a multiple of the first equation from the
# second. To find the multiple it divides by the top left entry, the **pivot**.


# %% slideshow={"slide_type": "fragment"}
def eliminate(A, b):
    """Solve two equations, with A[0, 0] as the pivot."""
    multiple = A[1, 0] / A[0, 0]
    w2 = (b[1] - multiple * b[0]) / (A[1, 1] - multiple * A[0, 1])
    return np.array([(b[0] - A[0, 1] * w2) / A[0, 0], w2])


A, b = np.array([[1e-20, 1], [1, 1]]), np.array([1.0, 2.0])
print(f"κ = {np.linalg.cond(A):.1f}, yet elimination gives {eliminate(A, b)}")
print(f"with the rows swapped it gives {eliminate(A[::-1], b[::-1])}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# The multiple is $10^{20}$, and $2 - 10^{20}$ and $1 - 10^{20}$ round to the same number: the second
# equation has been wiped out. Swapping the rows cures it, and `np.linalg.solve` does so for you.
#
# > **Watch out.** A small pivot does not mean ill-conditioning, as we have just seen. Nor does a small
# > determinant. The $20 \times 20$ matrix $0.1\,I$ has determinant $10^{-20}$, yet it only divides by
# > ten, and its condition number is 1, the best there is.

# %% slideshow={"slide_type": "fragment"}
tenth = 0.1 * np.eye(20)
print(f"determinant {np.linalg.det(tenth):.0e}, κ = {np.linalg.cond(tenth):.0f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Why forming $X^\top X$ loses digits.** Its singular values are the $d_j^2$, so
#
# $$\kappa(X^\top X) = \frac{d_{\max}^2}{d_{\min}^2} = \kappa(X)^2 .$$
#
# If the weak direction is $10^{-6}$ of the strong one, it lives in the last ten of $X$'s 16 digits.
# In $X^\top X$ it is $10^{-12}$ of the strong one, and only four digits of it are stored. No solver
# can bring back the rest. To see it, take targets with no noise, so that any error is rounding.

# %% slideshow={"slide_type": "subslide"}
first, other = balcony.correlated(0).T
print("   κ(X)   error via XᵀX   error of ols.fit")
for gap in [1e-1, 1e-3, 1e-5, 1e-7]:
    twins = np.column_stack([first, first + gap * other])
    exact = twins @ [3, 1]
    via_gram = np.linalg.solve(twins.T @ twins, twins.T @ exact)
    errors = [np.linalg.norm(w - [3, 1]) for w in (via_gram, ols.fit(twins, exact).coef)]
    print(f"{np.linalg.cond(twins):7.0e} {errors[0]:15.0e} {errors[1]:18.0e}")

# %% [markdown] slideshow={"slide_type": "notes"}
# Each row multiplies $\kappa$ by 100. That costs the normal equations about four more digits, and
# `ols.fit` about two. Like `np.linalg.lstsq`, it factorises $X$ itself and never squares it. (When
# the residuals are large, least squares itself has a sensitivity that grows with $\kappa^2$, and the
# advantage is smaller.)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **So whose fault is the balcony's price?** Not the computer's. The flats have $\kappa \approx 14$,
# which costs a digit or two out of 16. But the weak direction magnifies *any* error in $y$, and the
# noise in a price is in its first or second digit. Exact arithmetic would give the same silly
# weights. We must ask another question.

# %% slideshow={"slide_type": "fragment"}
print(f"κ = {d[0] / d[-1]:.0f}")
print(f"the SD of the weights along each direction, σ/d: {(balcony.SIGMA / d).round(2)}")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 5.4 Ridge: charge for large weights
#
# Along a weak direction the RSS hardly cares, so let something else decide. **Ridge regression** adds
# a **penalty** for the length of $w$, with a strength $\lambda \ge 0$ that we choose:
#
# $$J(w) = \tfrac12 \lVert y - Xw \rVert^2 + \tfrac{\lambda}{2} \lVert w \rVert^2 .$$
#
# Adding a preference like this to steady a fit is called **regularisation**. The intercept is not
# charged: adding 100 to every price should add 100 to every prediction, and do nothing else. (The
# popular library scikit-learn calls this $\lambda$ `alpha`. This $\lambda$ has nothing to do with chapter 1's
# eigenvalues.)

# %% [markdown] slideshow={"slide_type": "subslide"}
# By chapter 1, the first term has gradient $X^\top (Xw - y)$. The second is
# $\tfrac{\lambda}{2} w^\top I w$, with gradient $\lambda w$. Set their sum to zero:
#
# $$X^\top X w - X^\top y + \lambda w = 0 \quad\Longrightarrow\quad
# \boxed{\hat w_\lambda = (X^\top X + \lambda I)^{-1} X^\top y}$$
#
# Picture the matrix as a landscape whose heights are its entries. Adding $\lambda I$ raises a
# *ridge* along the diagonal, which is the usual way to remember the name. (Hoerl took the word from
# his earlier "ridge analysis" of quadratic surfaces.)

# %% slideshow={"slide_type": "fragment"}
lam = 450
w_ridge = np.linalg.solve(X.T @ X + lam * np.eye(m), X.T @ y)
assert np.allclose(w_ridge, ridge.fit(areas, price, lam).coef)
print(f"least squares {w_ols.round(1)}, ridge {w_ridge.round(1)}, truth {balcony.WEIGHTS}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **For $\lambda > 0$ there is always exactly one answer.** The new matrix has the old eigenvectors:
#
# $$(X^\top X + \lambda I)\, v_j = (d_j^2 + \lambda)\, v_j .$$
#
# Every eigenvalue is at least $\lambda$, so the inverse exists, even with identical columns or more
# features than rows. And the flat ground is the bottom. Move from it by any $a \ne 0$ and multiply
# out, as in section 1.4. The terms linear in $a$ add up to $a^\top \nabla J(\hat w_\lambda) = 0$, leaving
#
# $$J(\hat w_\lambda + a) = J(\hat w_\lambda) + \tfrac12 \lVert Xa \rVert^2 + \tfrac{\lambda}{2} \lVert a \rVert^2 > J(\hat w_\lambda) .$$
#
# The problem is well-posed, and the matrix's condition number has fallen to
# $(d_{\max}^2 + \lambda)/(d_{\min}^2 + \lambda)$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** **Tikhonov regularisation** minimises $\lVert y - Xw \rVert^2 + \lVert \Gamma w \rVert^2$,
# for a matrix $\Gamma$ that picks out whatever we dislike in $w$. Which $\Gamma$ gives ridge?
#
# <details><summary>Γ = λ·I</summary>
#
# The norm is squared, so this charges $\lambda^2 \lVert w \rVert^2$.
#
# </details>
# <details><summary>Γ = (λ/2)·I</summary>
#
# The half in $J$ stands before *both* terms, so it drops out. And $\Gamma$ gets squared.
#
# </details>
# <details><summary>Γ = √λ·I</summary>
#
# Right. The objective is then $2J$. For any $\Gamma$ the second term has gradient
# $2\Gamma^\top \Gamma w$, so the minimum solves $(X^\top X + \Gamma^\top \Gamma)\, w = X^\top y$. The
# data must be centred, or this $\Gamma$ would charge for the intercept too.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** Some notes minimise $\frac{1}{2n} \lVert y - Xw \rVert^2 + \lVert \Gamma w \rVert^2$
# > with $\Gamma = \frac{\lambda}{2} I$, and claim to get $X^\top X + \lambda I$. Multiply by $2n$: the
# > matrix is $X^\top X + 2n\,\Gamma^\top \Gamma = X^\top X + \frac{n\lambda^2}{2} I$. That loss needs
# > $\Gamma = \sqrt{\lambda / (2n)}\; I$. Before you borrow a $\lambda$, check whether its loss was a
# > sum or a mean.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 5.5 What ridge shrinks
#
# Multiply $(X^\top X + \lambda I)\, \hat w_\lambda = X^\top y$ by $v_j^\top$, as we did for least
# squares. It gives $(d_j^2 + \lambda)\, v_j^\top \hat w_\lambda = d_j\, u_j^\top y$, and so
#
# $$v_j^\top \hat w_\lambda = \frac{d_j\, u_j^\top y}{d_j^2 + \lambda}
# = \underbrace{\frac{d_j^2}{d_j^2 + \lambda}}_{s_j} \cdot \underbrace{\frac{u_j^\top y}{d_j}}_{\text{least squares}} .$$
#
# Along each direction, ridge is least squares times a **shrinkage factor** $s_j$ between 0 and 1.
# Directions with $d_j^2 \gg \lambda$ are kept, and those with $d_j^2 \ll \lambda$ are nearly erased:
# the very ones in which the noise was magnified. If $d_j = 0 < \lambda$, then $v_j^\top \hat w_\lambda = 0$.

# %% slideshow={"slide_type": "subslide"}
s = d**2 / (d**2 + lam)
assert np.allclose(Vt.T @ (s * (U.T @ y) / d), w_ridge)
print(f"ridge keeps {s[0]:.0%} of the strong direction and {s[1]:.0%} of the weak one")

# %% [markdown] slideshow={"slide_type": "fragment"}
# The SVD does not depend on $\lambda$. So `ridge.path(X, y, lams)` factorises once, and gets the
# weights for every $\lambda$, the **ridge path**, for little more than the price of one fit.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** As $\lambda$ grows, does every weight move steadily towards zero?
#
# <details><summary>No: a weight can grow.</summary>
#
# Right. A weight is a sum of parts, one from each direction, and they shrink at different rates. If
# two parts cancel and one fades first, the other is left exposed. Only the length must fall, because
# $\lVert \hat w_\lambda \rVert^2 = \sum_j s_j^2\, (u_j^\top y / d_j)^2$ and every $s_j$ falls.
#
# </details>
# <details><summary>Yes: every shrinkage factor falls.</summary>
#
# They do, but they belong to the directions $v_j$, not to the features. Each weight mixes several
# directions, possibly with opposite signs.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** As $\lambda \to \infty$, what do the predicted prices approach?
#
# <details><summary>Zero.</summary>
#
# The weights do. But one number in the model is never charged.
#
# </details>
# <details><summary>The mean price.</summary>
#
# Right. Every $s_j \to 0$, so $w \to 0$, and the intercept $\bar y - \bar x^\top w$ tends to $\bar y$.
#
# </details>
# <details><summary>The least-squares predictions.</summary>
#
# That is the other end of the path, $\lambda \to 0$.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# **A picture of the compromise.** No $w$ of the same length as $\hat w_\lambda$ has a lower RSS, for
# it would pay the same penalty and have a lower $J$. So $\hat w_\lambda$ is the best point on its
# circle about the origin: the place where an ellipse of equal RSS just touches that circle.
#
# The figure uses round numbers, with no units:
#
# $$X^\top X = \begin{pmatrix} 1 & 0.9 \\ 0.9 & 1 \end{pmatrix}, \qquad
# \hat w = \begin{pmatrix} 3 \\ -1 \end{pmatrix}
# = \underbrace{\begin{pmatrix} 1 \\ 1 \end{pmatrix}}_{d_1^2 \,=\, 1.9}
# + \underbrace{\begin{pmatrix} 2 \\ -2 \end{pmatrix}}_{d_2^2 \,=\, 0.1} .$$

# %% slideshow={"slide_type": "slide"}
figures.shrinking_path()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Raise $\lambda$ slowly. The blue point first slides along the valley, where giving way costs
#    little RSS. Only later does it turn and climb the wall towards the origin.
# 2. Press *w₂ reaches zero*. The second weight is
#    $\frac{1.9}{1.9 + \lambda} - 2 \cdot \frac{0.1}{0.1 + \lambda}$, which is zero at
#    $\lambda = 0.19/1.7 \approx 0.112$. It does not stay there.
# 3. Press *Ten times that λ*. Now $w_2$ has *grown* to 0.47. Ridge keeps 63% of the part $(1, 1)$ and
#    only 8% of the part $(2, -2)$, so it pulls the weights of correlated features towards each other.
# 4. Press *A huge λ*, and drag the ring about. The curves for the weights may rise or cross zero, but
#    the curve for their length only ever falls.
# 5. Press *Weights that agree*. With no part in the weak direction, the path is a straight line.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 5.6 What it buys, and what it costs
#
# As in section 5.2, $X^\top y = X^\top X w + X^\top \varepsilon$, and the last term has mean zero. So
#
# $$\mathrm E[\hat w_\lambda] = (X^\top X + \lambda I)^{-1} X^\top X\, w ,$$
#
# which for $\lambda > 0$ is shorter than the true $w$ (unless that is zero). Ridge is biased.
# To see what we get in return, multiply section 5.2's result by $s_j$:
#
# $$v_j^\top \hat w_\lambda = s_j \theta_j + s_j \frac{u_j^\top \varepsilon}{d_j}
# \qquad\text{has bias } -(1 - s_j)\,\theta_j \text{ and variance } s_j^2\, \frac{\sigma^2}{d_j^2} .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# Now score the predictions for our $n$ flats against their true, noiseless prices. An error along
# $v_j$ is stretched by $d_j$ and laid along $u_j$. The intercept adds the mean noise
# $\bar\varepsilon$, of variance $\sigma^2/n$, to every flat. The $u_j$ are perpendicular to each other
# and to the vector of ones, so the squares add. Per flat, the expected squared error is
#
# $$\mathrm{Err}(\lambda) = \underbrace{\frac1n \sum_j (1 - s_j)^2\, d_j^2\, \theta_j^2}_{\text{bias}^2}
# + \underbrace{\frac{\sigma^2}{n} \Big( 1 + \sum_j s_j^2 \Big)}_{\text{variance}} .$$
#
# Against a new, noisy price it is $\sigma^2$ more, whatever $\lambda$ is.

# %% slideshow={"slide_type": "subslide"}
theta, sigma = Vt @ balcony.WEIGHTS, balcony.SIGMA
bias2 = np.sum((1 - s) ** 2 * d**2 * theta**2) / n
variance = sigma**2 * (1 + np.sum(s**2)) / n

assert np.allclose(bias2 + variance, ridge.risk(areas, balcony.WEIGHTS, sigma, [lam]).total)
print(f"ridge: {bias2:.0f} + {variance:.0f}; least squares: 0 + {sigma**2 * (1 + m) / n:.0f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Some $\lambda > 0$ beats least squares on average**, if there is any noise. Raising $\lambda$ lowers
# every $s_j$ from 1. Differentiate direction $j$'s share of the error, times $n$, with respect to its $s_j$:
#
# $$\frac{\mathrm d}{\mathrm d s_j} \Big[ (1 - s_j)^2 d_j^2 \theta_j^2 + \sigma^2 s_j^2 \Big]
# = -2 (1 - s_j)\, d_j^2 \theta_j^2 + 2 \sigma^2 s_j .$$
#
# At $s_j = 1$ this is $2\sigma^2 > 0$, so lowering $s_j$ a little lowers the error: the variance
# falls at once, while the bias² starts out flat. This is section 4.4's third way to beat least
# squares, for Gauss–Markov compares only *unbiased* estimators. But how far to go depends on
# $\theta_j$ and $\sigma$, which real data do not reveal. Chapter 6 chooses $\lambda$ from the data.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** The agent retypes the second area in square feet, so its numbers are about 11 times
# larger, and fits again with the same $\lambda$. Whose predicted prices change?
#
# <details><summary>Nobody's: they are the same flats.</summary>
#
# The weight can shrink elevenfold and give the same prices, with the same RSS. But is the penalty
# the same?
#
# </details>
# <details><summary>Those of both methods.</summary>
#
# Least squares just divides that weight by 11. Its columns span the same space as before.
#
# </details>
# <details><summary>Only ridge's.</summary>
#
# Right. The same effect on the price now needs an eleventh of the weight, which costs under a
# hundredth of the penalty. That feature has become almost free, so ridge leans on it.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.trade_off()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.** On the right, each thin line is one survey's price for a flat with 90 m²
# indoors, as its balcony grows. The slope of the line is $w_2$.
#
# 1. Press *The best λ*. The error is 115, with a bias² of 7, against 160 for least squares. Some pink
#    lines slope downwards. The blue ones agree far better, but tend to be too steep: that is the bias.
# 2. Press *Too much*. Ridge has begun to shrink the strong direction too, and it prices this large
#    flat too low. It is now worse than least squares.
# 3. Press *Same λ, but in ft²*, and switch between the units. The pink lines never move. In ft² the
#    blue ones steepen, and the error is 144. In hectares the second area would need a huge weight, so
#    ridge all but ignores it and the blue lines go flat.
# 4. Press *Standardised*, which measures each feature in its own SDs, and switch units again.
#    Nothing moves. The best $\lambda$ is now about 1 instead of 450: a value of $\lambda$ means
#    nothing until you know the features' scale.

# %% [markdown] slideshow={"slide_type": "subslide"}
# To **standardise** a feature, subtract its mean and divide by its SD. The units
# cancel, and every feature pays the same for the same effect per SD. Do this before ridge unless
# the features already share a meaningful scale. Learn both numbers from the training rows, and reuse
# them for any new row: the weights only make sense on that scale.

# %% slideshow={"slide_type": "fragment"}
standardiser = scaling.fit(areas)
assert np.allclose(standardiser.transform(areas), X / areas.std(axis=0))

fit = ridge.fit(standardiser.transform(areas), price, lam=1)
new_flat = standardiser.transform([[90, 97]])
print(f"90 m² and a balcony of 7 m²: {fit.predict(new_flat)[0]:.0f} k€")

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** Ridge is not simply a better least squares. It solves another problem, its answer
# > depends on the units, and with too large a $\lambda$ it is worse. Nor has it discovered what a
# > balcony is worth. The data hardly know; ridge fills the gap with its preference for small weights.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 5.7 Exercises
#
# **Exercise 1: ridge with an intercept.** This time nothing is centred: as in chapter 1, the first
# column of `X` is the ones. Return all $p$ weights, intercept first, that minimise
#
# $$J(w) = \tfrac12 \lVert y - Xw \rVert^2 + \tfrac{\lambda}{2} (w_1^2 + \dots + w_m^2) .$$
#
# Set its gradient to zero, or centre as in section 5.1. Assume full column rank, and $\lambda \ge 0$.


# %% slideshow={"slide_type": "fragment"}
def ridge_solve(X, y, lam):
    """X (n, p), y (n,), a number -> (p,)"""
    ...  # your code here


exercises.check("ridge_solve", ridge_solve)

# %% [markdown] slideshow={"slide_type": "notes"}
# As $\lambda$ grows, your line should turn about the means until it is nearly flat. Once it does,
# charge for the intercept on purpose, and run both cells again.

# %% slideshow={"slide_type": "subslide"}
exercises.compare("ridge_solve", ridge_solve)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: one scale for all rows.** A model will be fitted to the rows of `train`, and then asked
# about the new rows of `test`. Return both tables standardised for it, `train` first. Use the SD that
# divides by $n$, as `np.std` does. A column that is constant in `train` is centred, but not scaled.


# %% slideshow={"slide_type": "fragment"}
def standardise(train, test):
    """train (n, m), test (k, m) -> (n, m), (k, m)"""
    ...  # your code here


exercises.check("standardise", standardise)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: what is kept?** Ridge, with its free intercept, is about to be fitted to the table
# `features`, in the units given. The table is as it was measured, with no column of ones and more rows
# than columns. Return the $m$ shrinkage factors, the largest first. Why do you not need $y$?


# %% slideshow={"slide_type": "fragment"}
def shrinkage_factors(features, lam):
    """features (n, m), a number -> (m,)"""
    ...  # your code here


exercises.check("shrinkage_factors", shrinkage_factors)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 5.8 Real data: signs that will not hold still
#
# Chapter 1 predicted the progression of diabetes from one feature. Here are all ten, standardised.
# Six are blood serum measurements: total cholesterol `tc`, its two main parts `ldl` and `hdl`, the
# ratio `tch` = `tc`/`hdl`, `ltg` (probably the logarithm of the triglycerides), and sugar `glu`.
#
# 1. Trace the path. Which serum weights change sign before $\lambda = 500$?
# 2. Find the weakest direction. Which features make it up, and why might that be?
# 3. Does the fit suffer when the signs change? Is high cholesterol good for these patients?

# %% slideshow={"slide_type": "subslide"}
diabetes = datasets.load("diabetes")
features, progression = diabetes.drop(columns="progression"), diabetes["progression"]
Z = scaling.fit(features).transform(features)
path = ridge.path(Z, progression, np.logspace(-2, 5, 141))

# %% slideshow={"slide_type": "subslide"}
_, axes = plt.subplots(figsize=(9, 3.6))
axes.axhline(0, color="grey", linewidth=0.8)
axes.semilogx(path.lams, path.coef[:, 4:], label=features.columns[4:])
axes.set_xlabel(course_lib.translate("penalty λ"))
axes.set_ylabel(course_lib.translate("weight (points per SD)"))
axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))
plt.show()

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the numbers</summary>
#
# ```python
# diabetes = datasets.load("diabetes")
# features, progression = diabetes.drop(columns="progression"), diabetes["progression"]
# Z = scaling.fit(features).transform(features)
# path = ridge.path(Z, progression, [0, 3, 30, 500])
# misses = np.sqrt(np.mean((path.predict(Z) - progression.to_numpy()) ** 2, axis=1))
# print("   λ", *(f"{name:>6}" for name in features.columns[4:]), "  miss")
# for lam, w, miss in zip(path.lams, path.coef, misses):
#     print(f"{lam:4.0f}", *(f"{each:6.1f}" for each in [*w[4:], miss]))
# _, d, Vt = np.linalg.svd(Z, full_matrices=False)
# print("   v", *(f"{each:6.2f}" for each in Vt[-1, 4:] * np.sign(Vt[-1, 5])))
# print(f"d² runs from {d[0] ** 2:.0f} down to {d[-2] ** 2:.0f} and {d[-1] ** 2:.1f}")
# print(f"tc and progression have correlation {features['tc'].corr(progression):.2f}")
# ```
#
# Output:
#
# ```text
#    λ     tc    ldl    hdl    tch    ltg    glu   miss
#    0  -37.7   22.7    4.8    8.4   35.7    3.2   53.5
#    3  -21.6    9.9   -2.2    6.6   29.6    3.3   53.5
#   30   -5.3   -2.6   -8.7    5.4   22.2    3.9   53.7
#  500    0.4   -1.2   -7.0    5.5   11.9    5.3   57.5
#    v  -0.71   0.56   0.32   0.09   0.26  -0.00
# d² runs from 1779 down to 35 and 3.8
# tc and progression have correlation 0.21
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: what they mean</summary>
#
# Three weights change sign: first `hdl`, then `ldl`, then `tc`.
#
# The weakest direction $v$ sets `tc` against `ldl`, `hdl` and `ltg`. Total cholesterol is nearly the
# sum of LDL, HDL and a share of the triglycerides, so that difference hardly varies between patients.
# It is the balcony again: a total beside its parts. Least squares goes far along $v$, giving the
# total a large negative weight and the parts positive ones.
#
# That direction has $d^2 = 3.8$, so at $\lambda = 30$ only about a ninth of it is left. Two signs
# have changed, and the typical miss on these patients has risen by less than 1%. Very different
# stories fit almost equally well. By $\lambda = 500$ ridge is shrinking strong directions too, and
# the fit does suffer.
#
# So the $-37.7$ does not show that cholesterol protects. It describes raising `tc` while all its
# parts stay fixed, which hardly happens in these data. On its own, `tc` goes with *faster* progression.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - Least squares divides by each singular value $d_j$, so a weak direction has variance
#   $\sigma^2/d_j^2$. The weights swing; predictions for typical rows do not.
# - Conditioning belongs to the problem, and stability to the algorithm. Forming $X^\top X$ squares $\kappa$.
# - Ridge, $\hat w_\lambda = (X^\top X + \lambda I)^{-1} X^\top y$ on centred data, is unique for $\lambda > 0$.
# - It keeps the share $d_j^2/(d_j^2 + \lambda)$ of each direction. The length of $w$ falls, but a
#   single weight may grow or change sign.
# - It accepts bias to cut variance. Some $\lambda > 0$ wins, too much loses, and units matter: standardise.

# %% slideshow={"slide_type": "skip"}
exercises.progress("ridge")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** Hoerl and Kennard, "Ridge Regression: Biased Estimation for Nonorthogonal
# Problems" (*Technometrics*, 1970), for the method and the proof that some $\lambda$ wins. Hastie,
# Tibshirani and Friedman, *The Elements of Statistical Learning*, section 3.4, for its relatives.
# Trefethen and Bau, *Numerical Linear Algebra*, for the SVD, conditioning and stability.
#
# **Previous:** [4. Bias and variance](04_bias_variance.ipynb).
# **Next:** [6. Validation and learning curves](06_validation.ipynb) asks how to choose $\lambda$, or any
# model, from the data alone.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
