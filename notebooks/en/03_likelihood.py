# %% [markdown] slideshow={"slide_type": "slide"}
# # 3. Likelihood
#
# **117 of 400 people recall methanol's formula. Why estimate 0.2925?**
#
# Suppose that you stop 400 people in a large city and ask for the chemical formula of methanol, and
# 117 of them give it: CH₃OH. What share of the whole city could? The obvious estimate is
# $117/400 = 0.2925$. Yet a city with a share of 0.28, or 0.31, could easily have given the same
# result. What singles out 0.2925? The answer is a principle, and it will also tell us why chapter 1
# *squared* the residuals.

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - tell a likelihood from a probability, and find its peak;
# - say what its height and its width mean, and why we always take its logarithm;
# - turn an assumption about the errors into a loss, and name the one behind least squares.
#
# *About 80 minutes, of which the exercises take 20. You need chapter 1, derivatives, logarithms and a
# first course in probability.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life.

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, lad, likelihood, ols
from course_lib.figures import likelihood as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 3.1 A model of the survey
#
# Call a correct formula a "yes", and write $y_i = 1$ if person $i$ gives one and $y_i = 0$ if not.
# Our model has one unknown number, or **parameter**: the city's share $\theta$. It assumes two things.
#
# 1. Each person is picked at random, so $P(y_i = 1) = \theta$ and $P(y_i = 0) = 1 - \theta$. Such a
#    yes-or-no outcome is called a **Bernoulli** variable.
# 2. The answers are **independent**: for a given $\theta$, knowing some of them tells you nothing
#    about the others. Then, and only then, their probabilities multiply.
#
# Asking only outside the chemistry building would break the first. Letting friends confer would break
# the second.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The answers *no, yes, no, no* have probability
# $(1 - \theta) \cdot \theta \cdot (1 - \theta) \cdot (1 - \theta)$. In general each yes brings a
# factor $\theta$ and each no a factor $1 - \theta$, so a sequence of $n$ answers with $k$ yeses has
# probability
#
# $$\mathcal L(\theta) = \theta^k (1 - \theta)^{n - k} .$$
#
# Once the survey is done, $k$ and $n$ are fixed and only $\theta$ is unknown. The probability of the
# data that we saw, read as a function of the parameter, is the **likelihood** (a curly $\mathcal L$,
# for $L$ is a loss). The **maximum-likelihood estimate** (MLE) $\hat\theta$ is the value that makes it
# largest: the one under which the data are least surprising.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 3.2 One formula, read two ways
#
# Suppose that we kept only the count $k$, and not the order. There are $\binom nk$ ways to choose
# which $k$ people said yes, and all are equally probable, so
#
# $$P(k) = \binom nk\, \theta^k (1 - \theta)^{n - k} .$$
#
# The new factor has no $\theta$ in it. It stretches the likelihood upwards without moving its peak, so
# either version gives the same estimate. The next figure uses this one, on a survey small enough to
# draw.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Fix $\theta$, and the probabilities of the counts $0, \dots, n$ add up to 1. Now fix the
# count at one yes in four, and plot the same formula against $\theta$. What is the area under the curve?
#
# <details><summary>1, as for any distribution.</summary>
#
# It would be, if the curve were a distribution of $\theta$. But each of its heights comes from a
# different city, with its own $\theta$, and nothing makes them share out a total.
#
# </details>
# <details><summary>Less than 1.</summary>
#
# Right. The curve is $4\theta(1 - \theta)^3$, which never even reaches a height of 1, over an interval
# of length 1. Its area is $1/5$.
#
# </details>
# <details><summary>More than 1: there are infinitely many θ.</summary>
#
# There are, but they fill an interval of length 1, and no height is above 1.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.two_readings()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Drag the ring along the blue curve. On the left, probability flows from bar to bar, but the stack
#    of all the bars stays at 1. The curve does not move: it records the orange bar's height at every
#    $\theta$.
# 2. Press *The likeliest θ*. One yes in four is most probable at $\theta = 0.25$, where its
#    probability is 0.422.
# 3. Press *Measure the area*, then *3 of 12*. The area is 0.200, then 0.077. Over the counts the
#    formula is **normalised**, which means that its total is 1. Over $\theta$ it is not, so a
#    likelihood is not "the probability of $\theta$".
# 4. Press *Nobody knows*. With no yes in four the peak is at the very edge, $\hat\theta = 0$. But
#    move $\theta$ to 0.15, and those four answers still have a probability above a half. The likeliest
#    value need not be the only believable one.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 3.3 Finding the peak
#
# For our survey $\mathcal L(\theta) = \theta^{117} (1 - \theta)^{283}$. Products are awkward to
# differentiate, and a logarithm turns them into sums. It is also strictly increasing, so it leaves the
# peak where it is. With natural logarithms, as everywhere in this course, the **log-likelihood** is
#
# $$\ell(\theta) = \log \mathcal L(\theta) = 117 \log \theta + 283 \log (1 - \theta) .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# The derivative of $\log \theta$ is $1/\theta$, and by the chain rule that of $\log(1 - \theta)$ is
# $-1/(1 - \theta)$. At the peak the slope is zero:
#
# $$\ell'(\theta) = \frac{117}{\theta} - \frac{283}{1 - \theta} = 0 .$$
#
# Multiply by $\theta(1 - \theta)$ to get $117(1 - \theta) - 283\,\theta = 0$, that is,
# $117 = 400\,\theta$. The same steps work whenever both answers occur:
#
# $$\boxed{\hat\theta = \frac kn = \frac{117}{400} = 0.2925}$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Is it really the top?** Differentiate once more:
#
# $$\ell''(\theta) = -\frac{k}{\theta^2} - \frac{n - k}{(1 - \theta)^2} < 0 \qquad\text{for every } 0 < \theta < 1 .$$
#
# So the slope only ever falls. It is positive before $\hat\theta$ and negative after it: $\ell$ climbs
# to one peak and then descends. The ends cannot compete, for $\theta = 0$ rules out a yes and
# $\theta = 1$ rules out a no.
#
# **Unless everybody agrees.** If $k = 0$, then $\mathcal L = (1 - \theta)^n$ falls from the start, and
# is greatest at $\theta = 0$ although its slope there is not zero. If $k = n$, then
# $\mathcal L = \theta^n$ is greatest at 1. Both are still $k/n$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Check it without calculus: try 9,999 values of $\theta$ and keep the best. `np.argmax` gives the
# *position* of the largest entry, which we then look up.

# %% slideshow={"slide_type": "fragment"}
k, n = 117, 400
thetas = np.arange(1, 10_000) / 10_000
log_likelihoods = k * np.log(thetas) + (n - k) * np.log(1 - thetas)
theta_hat = thetas[np.argmax(log_likelihoods)]

assert np.allclose(log_likelihoods, likelihood.bernoulli_log_likelihood(thetas, k, n))
assert theta_hat == likelihood.bernoulli_mle(k, n)
print(f"the peak is at {theta_hat}, and its height is {np.exp(log_likelihoods.max()):.2e}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Even the best $\theta$ gives our 400 answers a probability of about $10^{-105}$. Is the
# model bad?
#
# <details><summary>This number cannot tell us.</summary>
#
# Right. There are $2^{400}$ possible sequences to share a total probability of 1. Even if the model is
# exactly true, a share near 0.3 makes every one of them wildly improbable.
#
# </details>
# <details><summary>Yes: it calls what happened all but impossible.</summary>
#
# Toss a fair coin 400 times. The *true* model gives whatever you get a probability of $2^{-400}$, which
# is smaller still.
#
# </details>
# <details><summary>No, but we should ask more people to raise it.</summary>
#
# Each new answer brings another factor below 1. More data make the likelihood smaller.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# A likelihood means something only beside another, *for the same data*. Compare ratios, which come
# from differences of log-likelihoods:
#
# $$\frac{\mathcal L(\hat\theta)}{\mathcal L(\theta)} = e^{\ell(\hat\theta) - \ell(\theta)} .$$

# %% slideshow={"slide_type": "fragment"}
for rival in (0.28, 0.31, 0.35, 0.5):
    at_peak, at_rival = likelihood.bernoulli_log_likelihood([theta_hat, rival], k, n)
    print(f"the peak is {np.exp(at_peak - at_rival):.3g} times as high as θ = {rival}")

# %% [markdown] slideshow={"slide_type": "notes"}
# So 0.28 and 0.31 explain the survey almost as well as 0.2925 does. A share of 0.35 is doubtful, and
# "half the city knows" is out of the question. The peak gives the estimate, and the way that the curve
# falls away from it says how firmly the data hold it there.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 3.4 Ask more people
#
# Measure how firmly the data hold the estimate by the curve's **width at half height**: the length of
# the range of $\theta$ whose likelihood is at least half the peak's.

# %% slideshow={"slide_type": "fragment"}
close = thetas[log_likelihoods >= log_likelihoods.max() - np.log(2)]
assert np.allclose(close[[0, -1]], likelihood.half_height_interval(k, n), atol=1e-4)
print(f"from {close[0]:.3f} to {close[-1]:.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** You ask four times as many people, and the same share say yes: 468 of 1,600. What happens
# to the width?
#
# <details><summary>Nothing: the share is the same.</summary>
#
# The peak stays put. But the new likelihood is the old one to the fourth power, so where the old curve
# was at half height, the new one is at a sixteenth.
#
# </details>
# <details><summary>It shrinks to a quarter.</summary>
#
# The log-likelihood does fall four times as far at each $\theta$. But near the peak its fall grows with
# the *square* of the distance.
#
# </details>
# <details><summary>It halves.</summary>
#
# Right. Near its peak $\ell$ is a parabola. Multiply a parabola by four, and it makes the same drop in
# half the distance.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# The figure keeps the share of yeses as near to 0.2925 as whole people allow. On the left the
# likelihood is divided by its peak, to show its shape. On the right is its true size, on a logarithmic
# scale. At first the figure computes $\theta^k (1 - \theta)^{n - k}$ just as it is written, in
# **floats**, the computer's ordinary numbers of about sixteen digits.

# %% slideshow={"slide_type": "slide"}
figures.growing_survey()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Press *A quarter as many*. The width doubles, from 0.0535 to 0.1065. On the right the whole curve
#    has *risen*: the smaller survey has the higher likelihood, and tells us less.
# 2. Drag the peak down towards the shaded zone, or press *The last few digits*. At $n = 1{,}230$ the
#    smooth hill on the left has turned into steps. The product can take only two values above zero.
# 3. Press *Four times as many*. The curve is gone. The product is too small for a float and has been
#    rounded to 0 for every $\theta$, with no error message. This is **underflow**.
# 4. Press *Four times, with logarithms*. The curve is back, with a width of 0.0268: half that for 400
#    people. The log-likelihood at the peak is −967, a number that troubles no computer.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Why half?** Put $k = n\hat\theta$ into the second derivative:
#
# $$\ell''(\hat\theta) = -\frac{n}{\hat\theta} - \frac{n}{1 - \hat\theta} = -\frac{n}{\hat\theta(1 - \hat\theta)} .$$
#
# The slope at the peak is zero, so by Taylor's formula a small step $d$ lowers $\ell$ by about
# $\tfrac12 \lvert \ell''(\hat\theta) \rvert\, d^2$. Half height is a drop of $\log 2$. Solve for $d$, and
# count both sides of the peak:
#
# $$\frac{n\, d^2}{2\, \hat\theta(1 - \hat\theta)} \approx \log 2 \quad\Longrightarrow\quad
# \text{width} = 2d \approx 2 \sqrt{\frac{2 \log 2 \cdot \hat\theta(1 - \hat\theta)}{n}} .$$
#
# The width goes as $1/\sqrt n$. Twice the precision costs four times the data.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Where does the product die?** Grow the survey one person at a time until the peak itself is 0.

# %% slideshow={"slide_type": "fragment"}
for people in range(400, 2000):
    yes = round(theta_hat * people)
    if (yes / people) ** yes * (1 - yes / people) ** (people - yes) == 0:
        break
print(f"0 at n = {people}; the smallest positive float is {np.finfo(float).smallest_subnormal}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# That is a small data set. Taking the logarithm afterwards cannot help, for the digits are already
# lost. **Add the logarithms; never form the product.**

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 3.5 From answers to measurements
#
# A measurement can fall anywhere on a continuous scale, so each exact value has probability zero. We
# describe it by a **density** $f$: the probability of landing in a short interval of length $\Delta$
# around $r$ is about $f(r)\,\Delta$. The factor $\Delta$ is the same whatever the parameters, so we
# drop it. For measurements, *the likelihood is the density of the data*.
#
# The best-known density is the bell-shaped **Gaussian**, or normal. With mean zero it is
#
# $$f(r) = \frac{1}{\sigma\sqrt{2\pi}}\, \exp\left(-\frac{r^2}{2\sigma^2}\right) .$$
#
# Its **variance**, the average of $r^2$, is $\sigma^2$. The **standard deviation** (SD) $\sigma$ sets
# the width of the bell.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Can a likelihood be greater than 1?
#
# <details><summary>No: it is a probability.</summary>
#
# For the survey it was. But a density is probability *per unit length*, and only its area must be 1.
#
# </details>
# <details><summary>Yes, for measurements.</summary>
#
# Right. A narrow bell must be tall to have an area of 1. Its height even depends on the units, which
# is one more reason to compare only ratios.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# Here is one error of 1 cm, under a Gaussian with $\sigma = 2$ cm, written in two ways.

# %% slideshow={"slide_type": "fragment"}
for unit, error, sigma in [("centimetres", 1, 2), ("metres", 0.01, 0.02)]:
    density = np.exp(-(error**2) / (2 * sigma**2)) / (sigma * np.sqrt(2 * np.pi))
    assert np.isclose(np.log(density), likelihood.gaussian_log_density(error, sigma))
    print(f"in {unit} the likelihood is {density:.3g}")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 3.6 Gaussian errors give least squares
#
# Return to chapter 1's model, $y = Xw + \varepsilon$, with $X$ known. There we assumed nothing about
# the errors $\varepsilon_i$, also called the **noise**. Now assume that they
#
# 1. are Gaussian with mean zero,
# 2. all have the same variance $\sigma^2$,
# 3. and are independent.
#
# If $w$ were the true weights, the errors would be the residuals $r = y - Xw$. So the density of
# observation $i$ is $f(r_i)$, and we should like to multiply these together.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Two errors are **uncorrelated** if their product averages zero (given that each has mean
# zero). Suppose that ours are each Gaussian, and uncorrelated. Is that enough to multiply their
# densities?
#
# <details><summary>Yes: uncorrelated means unrelated.</summary>
#
# Correlation detects only a straight-line relation. One error's *size* can still give away the other's.
#
# </details>
# <details><summary>Yes, because each of them is Gaussian.</summary>
#
# Nearly. It is enough if they are **jointly Gaussian**, which means that every weighted sum of them is
# Gaussian too. Being Gaussian one at a time is weaker.
#
# </details>
# <details><summary>No.</summary>
#
# Right. Multiplying needs independence. Zero correlation implies it for *jointly* Gaussian errors
# (every weighted sum of them is Gaussian), but not in general.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# Draw a Gaussian error with $\sigma = 1$, and let a second be the same number with its sign set by a
# coin toss. Each is Gaussian, and their product averages zero. How often are both larger than 1 in size?

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(0)
first = rng.normal(size=200_000)
second = first * rng.choice([-1, 1], size=first.size)
large_first, large_second = np.abs(first) > 1, np.abs(second) > 1

print(f"size of the correlation: {abs(np.corrcoef(first, second)[0, 1]):.2f}")
print(f"both large, by multiplying: {large_first.mean() * large_second.mean():.2f}")
print(f"both large, in fact: {np.mean(large_first & large_second):.2f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** You may read "the errors are uncorrelated, so we multiply their densities". That step
# > needs **independence**, which is stronger. The two errors above are uncorrelated, yet the size of
# > one fixes the size of the other. Zero correlation is enough for **jointly Gaussian** errors, those
# > whose every weighted sum is Gaussian. These two are not: half of the time their sum is exactly zero,
# > and no bell has such a spike.

# %% [markdown] slideshow={"slide_type": "subslide"}
# With independence we may multiply, and then take the logarithm:
#
# $$
# \begin{aligned}
# \mathcal L(w, \sigma) &= \prod_{i=1}^n \frac{1}{\sigma\sqrt{2\pi}}\, \exp\left(-\frac{r_i^2}{2\sigma^2}\right), \\
# \ell(w, \sigma) &= \sum_{i=1}^n \left( -\log\bigl(\sigma\sqrt{2\pi}\bigr) - \frac{r_i^2}{2\sigma^2} \right)
# = -n \log\bigl(\sigma\sqrt{2\pi}\bigr) - \frac{\mathrm{RSS}(w)}{2\sigma^2} .
# \end{aligned}
# $$
#
# The weights appear only in the RSS, and it has a minus sign. So whatever $\sigma$ is,
#
# $$\boxed{\text{the likeliest } w \text{ is the one with the least RSS.}}$$

# %% [markdown] slideshow={"slide_type": "notes"}
# Each assumption did one job. Independence gave a *sum* over the points. The Gaussian's $r^2$ made it a
# sum of *squares*. Equal variances let one $1/\sigma^2$ come out in front, so that every point counts
# alike; otherwise each square would be divided by its own variance.
#
# Least squares does not *need* Gaussian errors: chapters 1 and 2 managed without them. They are what
# makes it the maximum-likelihood fit.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **The likeliest $\sigma$.** Put in the least-squares weights, and differentiate with respect to $\sigma$:
#
# $$\frac{\partial \ell}{\partial \sigma} = -\frac n\sigma + \frac{\mathrm{RSS}}{\sigma^3}
# = \frac{n}{\sigma^3} \left( \frac{\mathrm{RSS}}{n} - \sigma^2 \right) .$$
#
# This is positive while $\sigma^2$ is below $\mathrm{RSS}/n$ and negative above it, so the peak is at
#
# $$\boxed{\hat\sigma^2 = \frac{\mathrm{RSS}}{n}}$$
#
# The mean squared error of chapter 1 is the likeliest variance of the noise.

# %% [markdown] slideshow={"slide_type": "notes"}
# Two cautions. The $p$ weights were chosen to make these very residuals small, so on average
# $\mathrm{RSS}/n$ falls short of the true $\sigma^2$. For independent columns, $\mathrm{RSS}/(n - p)$ is
# right on average (chapter 6 shows why). Statistics packages report it, but it is not the MLE. And if
# $\mathrm{RSS} = 0$ there is no peak at all: the likelihood grows without limit as $\sigma$ shrinks.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Test it on chapter 1's eight students. Try every combination of intercept, slope and $\sigma$ on a
# grid, knowing nothing of least squares, and keep the likeliest.

# %% slideshow={"slide_type": "fragment"}
x = np.array([1.0, 2.0, 3.0, 4.0, 6.0, 7.0, 8.0, 9.0])
y = np.array([2.9, 2.3, 4.9, 3.6, 6.6, 5.0, 7.5, 7.2])

grid = np.meshgrid(np.linspace(0, 4, 41), np.linspace(0, 1, 21), np.linspace(0.05, 2, 40))
w0, w1, sigma = (values.reshape(-1, 1) for values in grid)  # a row for each combination
r = y - (w0 + w1 * x)  # and a column for each student
best = np.argmax(np.sum(-np.log(sigma * np.sqrt(2 * np.pi)) - r**2 / (2 * sigma**2), axis=1))
print("intercept", w0[best], " slope", w1[best], " σ", sigma[best])

# %% [markdown] slideshow={"slide_type": "subslide"}
# That is the least-squares line, $\hat y = 2 + 0.6x$. And $\sigma$ is the grid's nearest value to
# $\sqrt{\mathrm{RSS}/n}$, which the library computes directly.

# %% slideshow={"slide_type": "fragment"}
fit = likelihood.fit_gaussian(x, y)
assert np.allclose([fit.intercept, *fit.coef], [w0[best, 0], w1[best, 0]])
print(f"σ = {fit.scale:.3f}, and √(RSS/n) = {np.sqrt(np.mean(r[best] ** 2)):.3f}")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 3.7 Another noise, another loss
#
# The Gaussian was a choice. The **Laplace** density, with a **scale** $b$ that sets its width, is
#
# $$f(r) = \frac{1}{2b}\, \exp\left(-\frac{\lvert r \rvert}{b}\right) .$$
#
# It has a pointed top and **heavier tails**: far from zero it dies away much more slowly. Its variance
# is $2b^2$. Give both densities a variance of 1, and compare them at a few errors.

# %% slideshow={"slide_type": "subslide"}
for error in (1, 3, 5):
    gaussian = np.exp(likelihood.gaussian_log_density(error, sigma=1))
    laplace = np.exp(likelihood.laplace_log_density(error, b=np.sqrt(0.5)))
    print(f"at an error of {error}, Laplace ÷ Gaussian = {laplace / gaussian:.1f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** A ninth student practised for ten hours, and a typing slip records a score of 19. Under
# which noise does the likeliest line move further towards that point?
#
# <details><summary>Gaussian.</summary>
#
# Right. It finds a huge error so incredible that it would rather fit the other points badly.
# Laplace noise expects a wild value now and then, and can leave it unexplained.
#
# </details>
# <details><summary>Laplace, which takes large errors seriously.</summary>
#
# It finds large errors *believable*, and so it has less need to move the line to get rid of one.
#
# </details>
# <details><summary>Neither: both are symmetric about zero.</summary>
#
# Symmetry makes a miss above cost the same as a miss below. It does not say what a large miss costs
# beside a small one.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# Take the same steps as before, for independent errors with one scale:
#
# $$\ell(w, b) = \sum_{i=1}^n \left( -\log(2b) - \frac{\lvert r_i \rvert}{b} \right)
# = -n \log(2b) - \frac1b \sum_{i=1}^n \lvert r_i \rvert .$$
#
# Whatever $b$ is, the likeliest $w$ has the least $\sum_i \lvert r_i \rvert$. This is chapter 1's
# absolute loss, and its fit is called **least absolute deviations** (LAD). For the scale,
#
# $$\frac{\partial \ell}{\partial b} = -\frac nb + \frac{\sum_i \lvert r_i \rvert}{b^2}
# = \frac{n}{b^2} \left( \frac{\sum_i \lvert r_i \rvert}{n} - b \right)$$
#
# turns from positive to negative at $\hat b = \frac1n \sum_i \lvert r_i \rvert$, the mean absolute residual.

# %% [markdown] slideshow={"slide_type": "notes"}
# The library's two fits are these two derivations, line for line.

# %% slideshow={"slide_type": "notes"}
course_lib.show_source(likelihood.fit_gaussian, likelihood.fit_laplace)

# %% [markdown] slideshow={"slide_type": "notes"}
# In the figure, the noise density lies on its side at each $x_i$, centred on the likeliest line. The
# black bar is the density at the observed score, and the likelihood is the product of the nine
# densities. (So that you can see them, all the peaks are drawn equally far out. In truth a wider density
# is a lower one.) On the right, each slope is given its own best intercept and $\sigma$ or $b$, and the
# curves show the log-likelihood that results. The star marks the OLS slope, and the diamond LAD's.

# %% slideshow={"slide_type": "slide"}
figures.two_noises()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Press *No slip, Laplace*. The bells become pointed, but the slope hardly changes: 0.57 against
#    0.60. On tame data the choice of noise matters little.
# 2. Press *A typing slip, Gaussian*. The slope doubles, to 1.19, and $\sigma$ swells from 0.80 to 3.06.
#    To make one score believable, the model gives up on predicting the other eight well.
# 3. Press *A typing slip, Laplace*. The slope is 0.66, and the slip is left far out in a tail. This
#    account makes the nine points about 8 times as likely as the Gaussian one does.
# 4. Drag the point anywhere. The star never leaves the top of the blue curve, nor the diamond the top
#    of the pink one. Maximising the likelihood and minimising the loss are one problem.

# %% [markdown] slideshow={"slide_type": "subslide"}
# This is a recipe for losses. Say how the data arise, and minimise **minus the log-likelihood**.
#
# | The data | Loss for one observation, up to constants | Method |
# |:--|:--|:--|
# | a line + Gaussian noise | $r_i^2$ | least squares |
# | a line + Laplace noise | $\lvert r_i \rvert$ | least absolute deviations |
# | yes or no | $-y_i \log \theta - (1 - y_i) \log (1 - \theta)$ | the share $k/n$ |
#
# Chapter 7 lets $\theta$ depend on features, and the last row becomes logistic regression.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 3.8 Exercises
#
# **Exercise 1: the log-likelihood.** `answers` holds a 1 for each yes and a 0 for each no. Return the
# natural logarithm of the probability of these answers, in this order. There may be thousands of them,
# and `theta` may be exactly 0 or 1. Where that makes the answers impossible, return `-np.inf`, which
# is what `np.log(0)` gives.


# %% slideshow={"slide_type": "fragment"}
def survey_log_likelihood(answers, theta):
    """answers (n,), theta a number -> a number"""
    ...  # your code here


exercises.check("survey_log_likelihood", survey_log_likelihood)

# %% [markdown] slideshow={"slide_type": "notes"}
# The figure draws your function over $\theta$. Once it is right, break it on purpose, and run both
# cells again. Leave out the noes: where is the peak now? Then multiply before you take the logarithm,
# and ask more people.

# %% slideshow={"slide_type": "subslide"}
exercises.compare("survey_log_likelihood", survey_log_likelihood)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: the peak.** `yes` people said yes and `no` people said no; there was at least one person,
# and perhaps thousands. Return two values of $\theta$: first the likeliest of the `candidates`, which
# lie strictly between 0 and 1, and then the likeliest of all, from a formula. Must the first be the
# candidate nearest to the second?


# %% slideshow={"slide_type": "fragment"}
def likeliest_share(yes, no, candidates):
    """yes and no counts, candidates (c,) -> a number, a number"""
    ...  # your code here


exercises.check("likeliest_share", likeliest_share)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: the noise.** The data follow $y = Xw + \varepsilon$, with independent Gaussian errors of
# mean zero and one variance. Neither $w$ nor that variance is known. Return the variance's
# maximum-likelihood estimate. Use `X` as it is: its columns are independent, and it has a column of
# ones only if the model has an intercept.


# %% slideshow={"slide_type": "fragment"}
def likeliest_variance(X, y):
    """X (n, p), y (n,) -> a number"""
    ...  # your code here


exercises.check("likeliest_variance", likeliest_variance)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 3.9 Real data: ammonia up the chimney
#
# A plant turns ammonia into nitric acid. For 21 days the table has `stack_loss`, the ammonia that
# escaped, in tenths of a per cent, and three operating conditions (Brownlee, 1965).
#
# 1. Predict `stack_loss` from the other three columns, with `ols.fit` and with `lad.fit`.
# 2. Find each noise model's likeliest scale, and its log-likelihood. Which do the data favour?
# 3. Which days does the Laplace fit refuse to explain? Would the least-squares residuals single them
#    out? Repeat the least-squares fit without them.

# %% slideshow={"slide_type": "subslide"}
plant = datasets.load("stack_loss")
plant.head()

# %% slideshow={"slide_type": "skip"}
# A start: the two fits' weights, in the order of the columns. Your work goes below.
conditions, escaped = plant.drop(columns="stack_loss"), plant["stack_loss"]
ols.fit(conditions, escaped).coef, lad.fit(conditions, escaped).coef

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the two models</summary>
#
# ```python
# plant = datasets.load("stack_loss")
# X, y = plant.drop(columns="stack_loss").to_numpy(), plant["stack_loss"].to_numpy()
# squared, absolute = ols.fit(X, y), lad.fit(X, y)
# r_ols, r_lad = y - squared.predict(X), y - absolute.predict(X)
# sigma, b = np.sqrt(np.mean(r_ols**2)), np.mean(np.abs(r_lad))
# gaussian = likelihood.gaussian_log_density(r_ols, sigma).sum()
# laplace = likelihood.laplace_log_density(r_lad, b).sum()
# print(f"Gaussian {squared.coef.round(2)}, σ = {sigma:.2f}, ℓ = {gaussian:.2f}")
# print(f"Laplace  {absolute.coef.round(2)}, b = {b:.2f}, ℓ = {laplace:.2f}")
# print(f"ratio {np.exp(laplace - gaussian):.1f}")
# ```
#
# Output:
#
# ```text
# Gaussian [ 0.72  1.3  -0.15], σ = 2.92, ℓ = -52.29
# Laplace  [ 0.83  0.57 -0.06], b = 2.00, ℓ = -50.15
# ratio 8.5
# ```
#
# Both models have four weights and a scale, so the contest is even. The data favour Laplace noise, but
# a ratio of 8.5 from 21 days is a hint and no proof. The choice matters: the Gaussian weight for water
# temperature is more than twice the Laplace one.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the disputed days</summary>
#
# ```python
# worst = np.argsort(-np.abs(r_lad))[:5]
# print("day", worst + 1)
# print("LAD", r_lad[worst].round(1))
# print("OLS", r_ols[worst].round(1))
# rest = np.delete(np.arange(len(y)), worst[:4])
# print(f"largest OLS miss on the other days {np.abs(r_ols[rest]).max():.1f}")
# print("OLS without four days", ols.fit(X[rest], y[rest]).coef.round(2))
# ```
#
# Output:
#
# ```text
# day [21  4  3  1 13]
# LAD [-9.5  7.6  5.4  5.1 -2.9]
# OLS [-7.2  5.7  4.6  3.2 -1.4]
# largest OLS miss on the other days 3.1
# OLS without four days [ 0.8   0.58 -0.07]
# ```
#
# LAD misses days 1, 3, 4 and 21 by more than 5, and no other by as much as 3. Least squares leans
# towards those four and blurs the gap: day 1's miss of 3.2 is hardly worse than another day's 3.1.
# Without them it nearly agrees with LAD. That is a reason to ask what happened at the plant on those
# days. It is not, by itself, a reason to delete them.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - The **likelihood** is the probability, or density, of the observed data as a function of the
#   parameters. It is not a distribution over them, and only its ratios mean anything.
# - For $k$ yeses in $n$ independent answers it peaks at $\hat\theta = k/n$. Its width goes as $1/\sqrt n$.
# - Multiplying needs independence, and zero correlation is not enough. In code, add logarithms.
# - Independent Gaussian errors of equal variance give least squares, and $\hat\sigma^2 = \mathrm{RSS}/n$.
# - Laplace errors give the absolute loss. To choose the noise is to choose the loss.

# %% slideshow={"slide_type": "skip"}
exercises.progress("likelihood")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** Bishop, *Pattern Recognition and Machine Learning*, sections 1.2.4, 1.2.5 and 2.1,
# for the Gaussian and Bernoulli likelihoods. Pawitan, *In All Likelihood*, for how much can be read
# from the whole curve. Stigler, "The Epic Story of Maximum Likelihood" (*Statistical Science*, 2007),
# for the idea's history, and where it fails.
#
# **Previous:** [2. Projection](02_projection.ipynb).
# **Next:** [4. Bias and variance](04_bias_variance.ipynb) asks how far an estimate would move if we
# collected the data again.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
