# %% [markdown] slideshow={"slide_type": "slide"}
# # 4. Bias and variance
#
# **What if we collected the data again?**
#
# In chapter 1 an hour of practice went with 0.6 more marks. Another class would have had other good
# and bad days, and given another slope. How far off might ours be? Could a cleverer method do
# better? And how can a curve that fits the data perfectly predict badly?

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - derive the mean and the covariance of the least-squares weights;
# - state and prove the Gauss–Markov theorem, and say what it does not promise;
# - split the error of any prediction into bias², variance and noise;
# - explain underfitting and overfitting, and which of them more data will cure.
#
# *About 110 minutes, with a natural break after section 4.4. You need chapters 1 to 3, and the mean
# and variance of a random variable.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life.

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import bias_variance, datasets, exercises, gauss_markov, ols
from course_lib.datasets import bishop
from course_lib.figures import bias_variance as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 4.1 An estimate is a random variable
#
# In real life we get one data set and never learn the truth. In a simulation we can choose the
# truth, and collect data as often as we like. So let ten students practise for 1 to 10 hours, and
# let their scores really be $y = 2 + 0.6x + \varepsilon$.
#
# The values of $x$, from which we predict, are the **inputs**. Until section 4.9, **the inputs stay
# fixed, and only the errors $\varepsilon$ are drawn again.** The true weights $w$ are fixed too.

# %% slideshow={"slide_type": "subslide"}
rng = np.random.default_rng(0)
x = np.arange(1.0, 11.0)
X = np.column_stack([np.ones(10), x])
w, sigma = np.array([2.0, 0.6]), 1.0

for _repeat in range(3):
    y = X @ w + sigma * rng.normal(size=10)
    print(f"slope {ols.fit(x, y).coef[0]:.2f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# One truth, one method, three answers. A rule that turns data into a guess is an **estimator**, and
# the guess from one data set is an **estimate**. An estimate may be lucky. To judge the *estimator*
# we must ask how it does over all the data sets that we might have had.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The **expectation** $\mathrm E[u]$ is the average of $u$ over those data sets. We need three facts.
#
# 1. It is linear: $\mathrm E[au + bv] = a\,\mathrm E[u] + b\,\mathrm E[v]$ for fixed $a$ and $b$. So
#    a fixed matrix, too, can be taken outside.
# 2. The variance, which section 3.5 gave for a mean of zero, is in general
#    $\mathrm{Var}(u) = \mathrm E\big[(u - \mathrm E[u])^2\big]$. Its square root is the SD.
# 3. If $u$ and $v$ are independent, then $\mathrm E[uv] = \mathrm E[u]\,\mathrm E[v]$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 4.2 Two ways to miss
#
# Let $\hat\theta$ estimate a fixed number $\theta$, such as the true slope, and write
# $\mu = \mathrm E[\hat\theta]$ for its average. The **bias** is $\mu - \theta$. An estimator is
# **unbiased** if its bias is zero, *whatever $\theta$ is*. (Always answering "0.6" does not count.)
#
# Split the miss at $\mu$. Only $\hat\theta$ is random, and $\mathrm E[\hat\theta - \mu] = 0$:
#
# $$
# \begin{aligned}
# \mathrm E\big[(\hat\theta - \theta)^2\big]
# &= \mathrm E\big[\big((\mu - \theta) + (\hat\theta - \mu)\big)^2\big] \\
# &= (\mu - \theta)^2 + 2(\mu - \theta)\,\mathrm E[\hat\theta - \mu] + \mathrm E\big[(\hat\theta - \mu)^2\big] \\
# &= \text{bias}^2 + \text{variance}.
# \end{aligned}
# $$

# %% [markdown] slideshow={"slide_type": "notes"}
# Think of darts. The bull's-eye is the truth, a player is an estimator, and each dart is the
# estimate from one data set. Bias is a bad aim, and variance is a shaky hand. (Squared distance is
# the sum of the horizontal and vertical squares, so the formula holds on a board too.) The bars show
# the formula's two terms, and the numbers are measured from the darts that you see.

# %% slideshow={"slide_type": "slide"}
figures.four_dartboards()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Compare B and C. B's darts surround the bull's-eye, though most are wide of it. "Unbiased" describes
#    the average, and promises nothing about any one dart.
# 2. Press *Biased, but better*. C now misses by far less than B. A little bias is a fair price for a
#    lot less variance.
# 3. Press *One dart each*, and cover the labels and the bars. Who is biased? This is your position
#    with real data, except that you cannot see the bull's-eye either.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 4.3 The aim and the scatter of least squares
#
# Suppose that the model is right, so that $y = Xw + \varepsilon$ for some $w$, and that the columns
# of $X$ are linearly independent (full column rank). We make three assumptions about the errors.
#
# | | The errors… | In symbols | It fails when… |
# |:--|:--|:--|:--|
# | 1 | have mean zero | $\mathrm E[\varepsilon_i] = 0$ | we fit a line to a curve |
# | 2 | have equal variances | $\mathrm E[\varepsilon_i^2] = \sigma^2$ | high scores scatter more |
# | 3 | are uncorrelated | $\mathrm E[\varepsilon_i \varepsilon_j] = 0$ for $i \ne j$ | neighbours copy answers |
#
# Equal variance is called **homoscedasticity**, and its failure **heteroscedasticity**. Together, 2
# and 3 say that $\mathrm E[\varepsilon \varepsilon^\top] = \sigma^2 I$. Unlike chapter 3, we assume
# neither Gaussian errors nor independent ones.

# %% [markdown] slideshow={"slide_type": "subslide"}
# An estimator is **linear** if it has the form $Cy$, where the $p \times n$ matrix $C$ may depend on
# $X$ but not on $y$. (This is linearity in the *targets*. A linear *model* is linear in $w$.) Solving
# the normal equations shows that least squares is linear:
#
# $$\hat w = By, \qquad\text{where } B = (X^\top X)^{-1} X^\top \text{, so that } BX = I .$$
#
# Put the model in. The estimate is the truth plus transformed errors:
#
# $$\hat w = B(Xw + \varepsilon) = w + B\varepsilon .$$
#
# Only $\varepsilon$ is random, so by assumption 1 alone **least squares is unbiased**:
#
# $$\mathrm E[\hat w] = w + B\,\mathrm E[\varepsilon] = w .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# The scatter of a vector is its **covariance matrix**,
# $\mathrm{Cov}(u) = \mathrm E\big[(u - \mathrm E[u])(u - \mathrm E[u])^\top\big]$. Its diagonal holds
# the variances, and the other entries say which components stray together. Since
# $\hat w - w = B\varepsilon$, assumptions 2 and 3 give
#
# $$
# \mathrm{Cov}(\hat w) = \mathrm E\big[B \varepsilon \varepsilon^\top B^\top\big]
# = B\,\mathrm E[\varepsilon \varepsilon^\top]\,B^\top = \sigma^2 B B^\top .
# $$
#
# As $X^\top X$ is symmetric, $BB^\top = (X^\top X)^{-1} X^\top X (X^\top X)^{-1} = (X^\top X)^{-1}$, and so
#
# $$\boxed{\mathrm E[\hat w] = w, \qquad \mathrm{Cov}(\hat w) = \sigma^2 (X^\top X)^{-1}}$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# Check both on 100,000 data sets, one to a row of `Y`. One product fits them all.

# %% slideshow={"slide_type": "fragment"}
B = np.linalg.solve(X.T @ X, X.T)
Y = X @ w + sigma * rng.normal(size=(100_000, 10))
estimates = Y @ B.T

print("mean", estimates.mean(axis=0))
print("measured covariance", np.cov(estimates.T), sep="\n")
print("formula", sigma**2 * np.linalg.inv(X.T @ X), sep="\n")

# %% [markdown] slideshow={"slide_type": "notes"}
# The off-diagonal entry is negative: a line that comes out too steep tends to start too low.
#
# For the slope, chapter 1 gave the row of $B$: its entries are $(x_i - \bar x)/S_{xx}$, where
# $S_{xx} = \sum_i (x_i - \bar x)^2$. Their squares sum to $1/S_{xx}$, so
# $\mathrm{Var}(\hat w_1) = \sigma^2 / S_{xx}$. A slope is pinned down by less noise, by more points,
# or by points farther apart. The SD of an estimator is called its **standard error**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 4.4 The Gauss–Markov theorem
#
# Least squares is not the only linear unbiased estimator. Here are two rivals.
#
# - **End points:** join the first point to the last. The slope is $(y_{10} - y_1)/9$.
# - **Weighted least squares:** minimise $\sum_i t_i r_i^2$, with a fixed trust $t_i$ in point $i$.
#   Ours believes that the errors grow from left to right, and trusts the left more.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Which linear estimators $\tilde w = Cy$ are unbiased? As before,
#
# $$\tilde w = CXw + C\varepsilon, \qquad\text{so}\qquad \mathrm E[\tilde w] = CXw .$$
#
# This equals $w$ for *every* $w$ exactly when $CX = I$: the estimator must recover a noiseless line,
# as both rivals do. Then $\tilde w - w = C\varepsilon$, and the steps of section 4.3 give
# $\mathrm{Cov}(\tilde w) = \sigma^2 CC^\top$. Here is the end-point estimator, whose intercept is
# $y_1$ less one hour's worth of slope.

# %% slideshow={"slide_type": "fragment"}
first, last = np.eye(10)[[0, -1]]
slope_row = (last - first) / 9
C = np.array([first - slope_row, slope_row])

assert np.allclose(C, gauss_markov.line_estimator(x, trust=first + last))
assert np.allclose(C @ X, np.eye(2))  # so it is unbiased

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **The Gauss–Markov theorem.** Let $y = Xw + \varepsilon$, where $X$ has full column rank and the
# > errors have mean zero, have equal variances and are uncorrelated. Then no linear unbiased
# > estimator of a weight has a smaller variance than least squares.
#
# In short, least squares is the **best linear unbiased estimator** (BLUE).

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Proof.** Write the rival as least squares plus a difference: $C = B + D$. Both are unbiased, so
#
# $$DX = CX - BX = I - I = 0, \qquad\text{and hence}\qquad DB^\top = DX(X^\top X)^{-1} = 0 .$$
#
# Its transpose $BD^\top$ is zero too, so the cross terms of the covariance vanish:
#
# $$
# \begin{aligned}
# \mathrm{Cov}(\tilde w) = \sigma^2 (B + D)(B + D)^\top
# &= \sigma^2 \big(BB^\top + BD^\top + DB^\top + DD^\top\big) \\
# &= \mathrm{Cov}(\hat w) + \sigma^2 DD^\top .
# \end{aligned}
# $$
#
# On the diagonal, $\mathrm{Var}(\tilde w_j) = \mathrm{Var}(\hat w_j) + \sigma^2 \sum_i D_{ji}^2$. A
# sum of squares is never negative, and is zero only if the rival's row is that of least squares. ∎

# %% slideshow={"slide_type": "subslide"}
D = C - B
assert np.allclose(C @ C.T, B @ B.T + D @ D.T)
for name, matrix in [("OLS", B), ("end points", C)]:
    print(f"{name}: the slope's SD is {sigma * np.sqrt((matrix @ matrix.T)[1, 1]):.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **It holds for predictions too.** For a new student with features $a = (1, x)^\top$, the true mean
# score is $a^\top w$. Least squares predicts $a^\top \hat w = b^\top y$, where $b = B^\top a$.
#
# Any other linear prediction is $(b + d)^\top y$ for some $d$. Its mean is $a^\top w + d^\top X w$,
# so it is unbiased for every $w$ only if $d^\top X = 0$. Then
# $d^\top b = d^\top X (X^\top X)^{-1} a = 0$, and its variance is
#
# $$\sigma^2 \lVert b + d \rVert^2 = \sigma^2 \lVert b \rVert^2 + \sigma^2 \lVert d \rVert^2
# \;\ge\; \sigma^2 \lVert b \rVert^2 = \sigma^2 a^\top (X^\top X)^{-1} a .$$
#
# The right-hand side is the variance of the least-squares prediction. It is Pythagoras again, as in
# chapter 2: all that a rival can add is perpendicular to the columns of $X$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Is least squares unbeatable, then?
#
# <details><summary>Yes: we have just proved that no estimator has a smaller error.</summary>
#
# We proved much less. Count the conditions on the rival, and those on the errors.
#
# </details>
# <details><summary>Only if the errors are Gaussian. With skewed errors the end points may win.</summary>
#
# The proof used only $\mathrm E[\varepsilon]$ and $\mathrm E[\varepsilon\varepsilon^\top]$. The shape
# of the distribution never entered, so no shape lets a linear unbiased rival win.
#
# </details>
# <details><summary>No.</summary>
#
# Right. It beats rivals that are *linear* and *unbiased*, given a correct model of full rank and all
# three assumptions. Drop one of these conditions and it can lose. We shall beat it in three ways.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# In the figure the last error's SD is *true ratio* times the first's, so a ratio of 1 means equal
# variances. The weighted fit believes in the *assumed ratio*, and sets each trust to one over the
# variance that it believes in.
#
# The errors can follow four distributions, which differ in shape alone: a bell (Gaussian), a flat box
# (uniform), a peak with long tails (Laplace), and one with a long tail on one side only (skewed).

# %% slideshow={"slide_type": "slide"}
figures.rival_slopes()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Move the *data set* slider. Sometimes a rival lands nearest the true line: the theorem is about
#    the histograms. All three average 0.60, and the blue one is narrowest, with an SD of 0.11.
# 2. Press *Far from Gaussian*, then try the other errors. The shapes change, and the three SDs hardly
#    move. Least squares does not need Gaussian errors to win.
# 3. Press *Unequal variances*. Assumption 2 is broken. Least squares is still unbiased, which needed
#    only assumption 1, but the weighted fit beats it, 0.08 to 0.12. That is the first way.
# 4. Press *Weights that overdo it*, and lower the assumed ratio. The weighted fit does best at 2,
#    the true ratio. Dividing each row of the data by its error's SD makes the variances equal
#    again, and least squares on *those* rows is this weighted fit. So the theorem now backs it.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **The second way: be nonlinear.** With only an intercept to fit, least squares is the mean of the
# targets. Their median is not of the form $Cy$, but it is unbiased when the errors are symmetric.
# Here the truth is 0, and each data set has 25 points.

# %% slideshow={"slide_type": "fragment"}
for law in ["gaussian", "laplace"]:
    samples = gauss_markov.errors(law, repeats=20_000, n=25)
    of_mean, of_median = samples.mean(axis=1).var(), np.median(samples, axis=1).var()
    print(f"{law}: variance of the mean {of_mean:.3f}, of the median {of_median:.3f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# > **Watch out.** "Least squares is the best unbiased estimator" leaves out a word. It is the best
# > among those *linear in $y$*. Under Laplace errors the median beats the mean.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **The third way: be biased**, like player C. Shrink an unbiased estimate $\hat\theta$, of variance
# $v$, to $k\hat\theta$. Its bias is $(k - 1)\theta$ and its variance is $k^2 v$, so its expected
# squared error is
#
# $$(k - 1)^2 \theta^2 + k^2 v .$$
#
# At $k = 1$ the derivative is $2v > 0$, so a $k$ a little under 1 does better. The catch is that the
# best $k$ depends on the unknown $\theta$. Chapter 5 builds a method on this idea.

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** Some notes list "the squared error is minimised" among the conditions of
# > Gauss–Markov. It is no condition: it *defines* the estimator that the theorem is about.
#
# > **Watch out.** Nor are the three assumptions the definition of linear regression (section 1.2).
# > When they fail you can still fit the model. You lose only the guarantees.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 4.5 When the model is wrong
#
# So far the truth was in our model. It rarely is. Let the targets now be
#
# $$y = f(x) + \varepsilon, \qquad f(x) = \sin 2\pi x ,$$
#
# at ten evenly spaced inputs from 0 to 1, with independent Gaussian noise of SD $\sigma = 0.3$.
# Not knowing $f$, we fit a polynomial of **degree** $m$ by least squares. Its $m$ features are the
# powers of the input:
#
# $$\hat f(x) = w_0 + w_1 x + \dots + w_m x^m .$$
#
# The data that we fit are the **training set**, and the fit's MSE on them is its **training error**,
# or training MSE. What we want is **generalisation**: good predictions for new data from the same
# source.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Here are the weights for the training set that opens Bishop's *Pattern Recognition and Machine
# Learning*. They reproduce his table 1.1, but for the last digits of the largest ones.

# %% slideshow={"slide_type": "fragment"}
inputs, targets = bishop.curve()
for degree in [0, 1, 3, 9]:
    powers = np.vander(inputs, degree + 1, increasing=True)  # the columns 1, x, x², …
    weights = ols.fit(powers, targets, intercept=False).coef
    print(f"degree {degree}:", *(f"{weight:.2f}" for weight in weights))

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Degree 9 has ten weights for ten points. It passes through them all, with weights of up
# to a million. Fit it to 2,000 training sets and average the curves. What do you get?
#
# <details><summary>Almost exactly the sine wave.</summary>
#
# Right. The fit is linear in $y$, so the average of the fits is the fit to the average targets. Those
# lie on the sine wave, and a polynomial through ten of its points follows it very closely.
#
# </details>
# <details><summary>A curve as wild as each of them.</summary>
#
# That would need them to swing the same way. But the swings come from the noise, which is as often
# up as down.
#
# </details>
# <details><summary>A flat line, for everything cancels.</summary>
#
# The noise cancels. The sine wave is in every training set, and stays.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.refits()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Press play, which raises the degree. The training MSE never rises, since each model contains the
#    one before. The MSE on new data (averaged over $x$ from 0 to 1) falls, and then rises.
# 2. Press *Too stiff*, and move the *training set* slider. The line hardly moves, and is always
#    wrong in the same places. This is **underfitting**: the model cannot follow the truth. It is player C.
# 3. Press *About right*. Bishop's cubic misses every point, and its MSE on new data is only 0.14.
# 4. Press *Through every point*. The training MSE is 0, and the MSE on new data is 1.69. Change
#    the training set and the curve thrashes about. This is **overfitting**: the fit follows the
#    noise. Yet on the right the average is within 0.05 of the truth. It is player B.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 4.6 The three parts of a prediction's error
#
# Fix a new input $x_0$ (a place on the axis, not chapter 1's dummy feature). We predict
# $\hat f(x_0)$, and then the target $y_0 = f(x_0) + \varepsilon_0$ arrives. What here is random?
#
# | Short name | Stands for | Random? |
# |:--|:--|:--|
# | $f_0$ | the truth $f(x_0)$ | no |
# | $\hat f_0$ | the prediction $\hat f(x_0)$ | yes, through the training set |
# | $\bar f_0$ | its average $\mathrm E[\hat f_0]$ over training sets | no |
# | $\varepsilon_0$ | the new target's noise, of mean 0 and variance $\sigma^2$ | yes, independently of the training set |

# %% [markdown] slideshow={"slide_type": "subslide"}
# The miss is $y_0 - \hat f_0 = \varepsilon_0 + (f_0 - \hat f_0)$. Square it, and average:
#
# $$
# \underbrace{\mathrm E\big[(y_0 - \hat f_0)^2\big]}_{\text{over both}}
# = \underbrace{\mathrm E[\varepsilon_0^2]}_{\text{over the new noise}}
# + \underbrace{2\,\mathrm E\big[\varepsilon_0 (f_0 - \hat f_0)\big]}_{\text{over both}}
# + \underbrace{\mathrm E\big[(f_0 - \hat f_0)^2\big]}_{\text{over training sets}} .
# $$
#
# The first term is $\sigma^2$. The middle one, the cross term, is zero.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Why does the cross term vanish?
#
# <details><summary>Because the fit is unbiased.</summary>
#
# It need not be: a line fitted to a sine wave is not. Look at the other factor.
#
# </details>
# <details><summary>Because the new noise has mean zero, and the fit never saw it.</summary>
#
# Right. They are independent, so the term is
# $2\,\mathrm E[\varepsilon_0]\,\mathrm E[f_0 - \hat f_0] = 0$. At a *training* point the fit leans
# towards that point's own noise, and the term is negative. That is why the training MSE flatters.
#
# </details>
# <details><summary>Because the noise has mean zero, and that is enough.</summary>
#
# Not alone: $\mathrm E[\varepsilon_0 \cdot \varepsilon_0]$ has such a factor too, and is $\sigma^2$.
# The two factors must also be unrelated.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# In the last term only the training set is random. It is the dartboard of section 4.2, with
# $\theta = f_0$, $\hat\theta = \hat f_0$ and $\mu = \bar f_0$. Hence the **bias–variance
# decomposition**:
#
# $$
# \boxed{\mathrm E\big[(y_0 - \hat f_0)^2\big]
# = \underbrace{(\bar f_0 - f_0)^2}_{\text{bias}^2}
# + \underbrace{\mathrm E\big[(\hat f_0 - \bar f_0)^2\big]}_{\text{variance}}
# + \underbrace{\sigma^2}_{\text{noise}}}
# $$
#
# Even predicting with the true $f$ would leave $\sigma^2$, so that part is the **irreducible error**.
#
# > **Watch out.** The decomposition needs neither a linear model nor Gaussian noise: we used neither.
# > It needs the *squared* loss, and new noise of mean zero that is independent of the fit.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Let us measure all of it for a line, at $x_0 = 0.25$. The error is found separately, on fresh noise.

# %% slideshow={"slide_type": "fragment"}
f, x0, repeats = bias_variance.truth, 0.25, 100_000
Y = f(inputs) + 0.3 * rng.normal(size=(repeats, 10))
lines = np.linalg.lstsq(np.column_stack([np.ones(10), inputs]), Y.T, rcond=None)[0]
predictions = lines[0] + lines[1] * x0

bias2, variance = (predictions.mean() - f(x0)) ** 2, predictions.var()
error = np.mean((f(x0) + 0.3 * rng.normal(size=repeats) - predictions) ** 2)
print(f"{bias2:.3f} + {variance:.3f} + 0.090 = {bias2 + variance + 0.09:.3f}; measured {error:.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# The library does the same for any degree, with its own random numbers.

# %% slideshow={"slide_type": "fragment"}
run = bias_variance.simulate(degree=1, repeats=repeats, x=[x0])
assert np.allclose([*run.bias2, *run.variance, *run.error], [bias2, variance, error], rtol=0.03)
run.bias2, run.variance, run.noise, run.error

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** A fit has no error at all on its training set. Must its bias be zero?
#
# <details><summary>Yes: bias is the error on the training set.</summary>
#
# Look at $\bar f_0 - f_0$. It holds the truth and an average over all training sets, and no observed
# target at all.
#
# </details>
# <details><summary>No.</summary>
#
# Right. Let the truth be $\sin 9\pi x$, which is zero at all ten inputs. Degree 9 still passes
# through every point. But it sees only noise, so its average is the zero function, and it misses
# every hump of the wave.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** You may read that bias is the error on the training set, and variance the error on
# > new data. Both are averages *over training sets*, and both are parts of the error on new data. A
# > large training error can be a sign of bias, but noise causes it too.

# %% [markdown] slideshow={"slide_type": "notes"}
# The next figure runs our experiment at any $x_0$. Each repeat draws a training set and throws one
# dart, its prediction. A prediction is a single number, so the board's rings are stripes, and only a
# dart's height matters. On the right, the three parts stand beside the error on fresh targets.

# %% slideshow={"slide_type": "slide"}
figures.error_at_a_point()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. With five repeats the two bars disagree. Raise the repeats, or press *Many repeats*, and they
#    close in on each other. The formula is about the long run.
# 2. Drag the probe sideways, or press *A lucky spot*. Where the average line crosses the wave,
#    even this poor model has no bias. Bias belongs to a place as well as to a method.
# 3. Press *Degree 9, between inputs*. The darts centre on the truth and scatter widely. Drag the
#    probe left to 0.04: the variance passes 4, far off the scale.
# 4. Press *Degree 9, on an input*. The fit copies the training target there, so its variance is
#    $\sigma^2$. The error on a new target is $2\sigma^2 = 0.18$, where the training error is 0.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 4.7 The trade-off
#
# To compare degrees, average each part over all $x_0$ from 0 to 1. This needs no simulation. As in
# section 4.4, a least-squares prediction is $\hat f_0 = b^\top y = \sum_i b_i f(x_i) + b^\top\varepsilon$,
# where $b$ depends only on the inputs and $x_0$. So
#
# $$\text{bias} = \sum_i b_i f(x_i) - f(x_0), \qquad \text{variance} = \sigma^2 \lVert b \rVert^2 .$$
#
# For such a fit the bias does not depend on the noise, nor the variance on the truth.

# %% slideshow={"slide_type": "subslide"}
everywhere = (np.arange(200) + 0.5) / 200
for degree in [0, 1, 3, 9]:
    exact = bias_variance.expected(degree, x=everywhere)
    print(f"degree {degree}: bias² {exact.bias2.mean():.3f}, variance {exact.variance.mean():.3f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# A more flexible model follows the truth better, and follows the noise better too. As a rule we
# lower one part only by raising the other. This is the **bias–variance trade-off**.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** You get 100 points in place of 10. Whose error falls more: the line's, or degree 9's?
#
# <details><summary>Degree 9's.</summary>
#
# Right. More data average the noise away, which cures variance. The line's trouble is bias.
#
# </details>
# <details><summary>The line's, as it has the most to learn.</summary>
#
# It has only two weights to learn, and knows them quite well already. The best line is still a line.
#
# </details>
# <details><summary>Both fall to about a tenth.</summary>
#
# Only one of the three parts shrinks like that. And neither error can go below $\sigma^2 = 0.09$.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.trade_off()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Press play, then *The best degree*. The total is least at degree 3, which is biased. Degree 5 has
#    almost no bias, and does worse.
# 2. Step from degree 1 to 2. The bias² does not fall at all. The wave is odd about $x = \frac12$, and
#    a parabola adds only an even part. Flexibility of the wrong kind buys variance and nothing else.
# 3. Press *More data, a line*: its total falls only from 0.33 to 0.29. Press *More data, degree 9*:
#    its total falls from 0.68 to 0.10. The best degree has moved up to 5.
# 4. Press *No noise*. Now degree 9 is best. Raise $\sigma$, and watch the star retreat. The right
#    model depends on the data you have, and not only on the truth.
#
# The decomposition is a theorem; the U shape is only a common pattern. And we could draw it only
# because we knew $f$. Chapter 6 estimates the total from the data alone.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 4.8 Exercises
#
# **Exercise 1: collect the data again.** `X` is a design matrix of full column rank, with its column
# of ones, and `truth` holds $f$ at its $n$ inputs. Make `repeats` training sets by adding independent
# Gaussian noise of SD `sigma`, and fit each by least squares. Return the fitted values, a row for each
# training set. Take the random numbers from `np.random.default_rng(seed)`, in any order you like.


# %% slideshow={"slide_type": "fragment"}
def simulate_fits(X, truth, sigma, repeats, seed):
    """X (n, p), truth (n,), three numbers -> (repeats, n)"""
    ...  # your code here


exercises.check("simulate_fits", simulate_fits)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: the aim.** Here is the whole record of such an experiment: each row of `Y` holds one
# training set's targets, and that row of `fits` holds its fitted values. Return the bias², averaged
# over the $n$ inputs, with the mean over the rows standing in for $\mathrm E$. You may not need every
# argument.


# %% slideshow={"slide_type": "fragment"}
def squared_bias(fits, Y, truth):
    """fits (repeats, n), Y (repeats, n), truth (n,) -> a number"""
    ...  # your code here


exercises.check("squared_bias", squared_bias)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: the hand.** Return the variance of the predictions, averaged over the $n$ inputs.
# Again $\mathrm E$ is the mean over the rows, so divide by `repeats`. Why is `truth` not needed?


# %% slideshow={"slide_type": "fragment"}
def fit_variance(fits):
    """fits (repeats, n) -> a number"""
    ...  # your code here


exercises.check("fit_variance", fit_variance)

# %% [markdown] slideshow={"slide_type": "notes"}
# Now let your two functions draw the trade-off. Move $\sigma$: the bias² should hardly stir, and the
# variance should vanish with the noise. (It is measured at the ten inputs here, and so misses degree
# 9's wild swings between them.)

# %% slideshow={"slide_type": "subslide"}
exercises.compare("squared_bias", squared_bias)

# %% slideshow={"slide_type": "subslide"}
exercises.compare("fit_variance", fit_variance)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 4.9 Real data: income and food
#
# In 1857 Ernst Engel studied what Belgian households spent on food. The table has the yearly
# `income` and `food` spending of 235 of them, in francs.
#
# We cannot collect these data again, but the **bootstrap** imitates doing so. Draw 235 rows from the
# table *with replacement*, so that some come twice and some not at all; fit; and repeat. The scatter
# of those fits estimates the scatter of ours. (This draws the inputs afresh too, as a new survey
# would.)

# %% [markdown] slideshow={"slide_type": "subslide"}
# 1. Fit `food` from `income`. Find the slope's standard error from $\sigma^2 (X^\top X)^{-1}$, with
#    $\mathrm{RSS}/(n - p)$ for $\sigma^2$, as in section 3.6.
# 2. Bootstrap the slope 1,000 times; `rng.integers(n, size=n)` draws the rows. Compare its SD.
# 3. Compare the residuals of the poorest, middle and richest thirds. Which assumption fails?
# 4. Can the bootstrap tell you the true bias of the line?

# %% slideshow={"slide_type": "subslide"}
engel = datasets.load("engel")
engel.describe().round()

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the numbers</summary>
#
# ```python
# income, food = datasets.load("engel").sort_values("income").to_numpy().T
# n, fit = len(food), ols.fit(income, food)
# r = food - fit.predict(income)
# formula = np.sqrt(r @ r / (n - 2) / np.sum((income - income.mean()) ** 2))
# draws = np.random.default_rng(0).integers(n, size=(1000, n))
# slopes = np.array([ols.fit(income[rows], food[rows]).coef[0] for rows in draws])
# print(f"slope {fit.coef[0]:.2f}; its SD {formula:.3f} by formula, {slopes.std():.3f} by bootstrap")
# print("residuals:", ", ".join(f"{t.mean():.0f} ± {t.std():.0f}" for t in np.array_split(r, 3)))
# print(f"slope without the richest {ols.fit(income[:-1], food[:-1]).coef[0]:.2f}")
# print(f"mean bootstrap slope {slopes.mean():.2f}")
# ```
#
# Output:
#
# ```text
# slope 0.49; its SD 0.014 by formula, 0.049 by bootstrap
# residuals: -32 ± 48, 9 ± 74, 23 ± 171
# slope without the richest 0.55
# mean bootstrap slope 0.50
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: what they mean</summary>
#
# A franc more of income goes with about half a franc more on food. But the bootstrap finds that slope
# over three times as uncertain as the formula claims.
#
# **Equal variance fails.** The richest third scatter over three times as much as the poorest, who
# have little choice in what they spend. The richest also have the longest levers: leaving out one
# household moves the slope by four of the formula's standard errors. Unequal variances do not bias
# least squares, but they void both the formula and Gauss–Markov. A weighted fit should do better.
#
# **The true bias cannot be seen.** It is $\bar f_0 - f_0$, and nobody knows $f$. The bootstrap treats
# our table as the whole world, so its lines centre near our own line, and would do so even if the
# truth were a curve. The residuals do hint at bias, for the poorest third lie 32 francs below the
# line on average, so assumption 1 is doubtful too. But to measure bias takes the truth.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - An estimate is random. Bias and variance describe the estimator, over all possible training sets.
# - With a correct model of full rank and errors of mean zero, $\mathrm E[\hat w] = w$. If they are also
#   uncorrelated with equal variances, $\mathrm{Cov}(\hat w) = \sigma^2 (X^\top X)^{-1}$.
# - **Gauss–Markov:** then no *linear unbiased* estimator varies less. Nonlinear or biased ones may.
# - Expected squared error on a new target = **bias² + variance + $\sigma^2$**.
# - Too stiff a model underfits (bias), and too flexible a one overfits (variance). More data cure
#   variance. They do not cure a model that cannot follow the truth.

# %% slideshow={"slide_type": "skip"}
exercises.progress("bias_variance")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** Bishop, *Pattern Recognition and Machine Learning*, sections 1.1 and 3.2, for
# the sine wave and the decomposition. Hastie, Tibshirani and Friedman, *The Elements of Statistical
# Learning*, sections 3.2.2 and 7.3. Efron and Tibshirani, *An Introduction to the Bootstrap*. Belkin,
# Hsu, Ma and Mandal, "Reconciling modern machine-learning practice and the classical bias–variance
# trade-off" (*PNAS*, 2019), for models so large that the error falls a second time.
#
# **Previous:** [3. Likelihood](03_likelihood.ipynb).
# **Next:** [5. Ridge](05_ridge.ipynb) asks when a little bias, accepted on purpose, buys much less
# variance.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
