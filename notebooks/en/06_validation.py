# %% [markdown] slideshow={"slide_type": "slide"}
# # 6. Validation and learning curves
#
# **More data, or a different model?**
#
# In chapters 4 and 5 we found the best degree and the best $\lambda$ by comparing our fits with the
# truth. With real data nobody has the truth. There is one table, a model that disappoints, and a
# choice between a month of collecting more rows and a month of building something else. Can the
# table itself say which?

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - say by how much the training error flatters a least-squares fit;
# - choose a degree or a penalty by cross-validation, and report an honest score afterwards;
# - read from a learning curve whether more data will help;
# - spot a leak that makes a useless model look excellent.
#
# *About 120 minutes, with a natural break after section 6.4. You need the hat matrix of chapter 2,
# bias and variance from chapter 4, and ridge from chapter 5.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life.

# %% slideshow={"slide_type": "skip"}
from functools import partial

import matplotlib.pyplot as plt
import numpy as np

import course_lib
from course_lib import (
    bias_variance,
    datasets,
    exercises,
    ols,
    pipeline,
    projection,
    ridge,
    validation,
)
from course_lib.datasets import bishop
from course_lib.figures import validation as figures
from course_lib.validation import cross_validate, misclassified, squared_error

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 6.1 The training error flatters
#
# We return to chapter 4's wave: $y = \sin 2\pi x + \varepsilon$, with noise of SD $\sigma = 0.3$.
# This time there are $n = 30$ points. Which degree of polynomial should we fit?


# %% slideshow={"slide_type": "fragment"}
def powers(x, degree):
    """The features x, x², … as columns."""
    return x[:, None] ** np.arange(1, degree + 1)


n, sigma = 30, 0.3
x = np.linspace(0, 1, n)
y = bias_variance.truth(x) + sigma * np.random.default_rng(1).normal(size=n)

# %% slideshow={"slide_type": "subslide"}
for degree in [1, 3, 6, 9]:
    X = powers(x, degree)
    print(f"degree {degree}: training MSE {np.mean((y - ols.fit(X, y).predict(X)) ** 2):.3f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# The training MSE votes for the highest degree, and always will, since each model contains the one
# before. It even falls below $\sigma^2 = 0.09$, the least that any model can average on new data. The
# fit is being examined on the questions that it practised. We can say exactly how much that is worth.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Suppose that the model is right: $y = Xw + \varepsilon$, where $X$ has $p$ independent columns, the
# ones included. As in section 4.3, the errors have mean zero and variance $\sigma^2$, and are
# uncorrelated. The fit is $\hat y = Hy$, with the hat matrix $H = X(X^\top X)^{-1}X^\top$. Since
# $HX = X$,
#
# $$\hat y = Xw + H\varepsilon .$$
#
# The fit is the truth plus a share of the noise. Compare it with the training targets, and with
# **fresh targets** $y' = Xw + \varepsilon'$, which have the same inputs and new, independent noise:
#
# $$y - \hat y = (I - H)\,\varepsilon, \qquad\qquad y' - \hat y = \varepsilon' - H\varepsilon .$$
#
# The noise that the fit absorbed is *missing* from the first, and is an *extra* error in the second.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **How much is absorbed?** $H$ is symmetric and $H^2 = H$, so
# $\lVert H\varepsilon \rVert^2 = \varepsilon^\top H \varepsilon = \sum_{i,j} H_{ij}\,\varepsilon_i \varepsilon_j$.
# The terms with $i \ne j$ average to zero, which leaves
#
# $$\mathrm E\,\lVert H\varepsilon \rVert^2 = \sigma^2 \sum_i H_{ii} .$$
#
# The sum of a diagonal is called the **trace**, $\operatorname{tr}$. Both $\operatorname{tr}(AB)$ and
# $\operatorname{tr}(BA)$ are $\sum_{i,j} A_{ij} B_{ji}$, so we may move the first factor of $H$ to the end:
#
# $$\operatorname{tr} H = \operatorname{tr}\big((X^\top X)^{-1} X^\top X\big) = \operatorname{tr} I_p = p .$$
#
# The noise has an expected squared length of $n\sigma^2$, and each weight absorbs one $\sigma^2$ of it.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **On the training targets.** $H\varepsilon$ and $(I - H)\varepsilon$ are perpendicular and add up to
# $\varepsilon$. By Pythagoras, $\mathrm E\,\lVert (I - H)\varepsilon \rVert^2 = n\sigma^2 - p\sigma^2$.
#
# **On fresh targets.** $\varepsilon'$ has mean zero and is independent of $\varepsilon$, so the cross
# term vanishes, and $\mathrm E\,\lVert \varepsilon' - H\varepsilon \rVert^2 = n\sigma^2 + p\sigma^2$.
#
# Divide each by $n$:
#
# $$\boxed{\mathrm E[\text{training MSE}] = \sigma^2 \Big(1 - \frac pn\Big), \qquad
# \mathrm E[\text{fresh MSE}] = \sigma^2 \Big(1 + \frac pn\Big)}$$
#
# The gap, $2\sigma^2 p/n$, is the training error's **optimism**. A needless weight makes the fit look
# better by exactly as much as it makes it worse.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Check it on 20,000 experiments, one to a row. Degree 9 can follow the wave almost exactly, so it
# counts as a correct model, with $p = 10$.

# %% slideshow={"slide_type": "fragment"}
rng, p = np.random.default_rng(0), 10
Q = projection.basis(powers(x, 9))  # orthonormal columns, as in section 2.5
H = Q @ Q.T
Y, fresh = bias_variance.truth(x) + sigma * rng.normal(size=(2, 20_000, n))

print(f"training {np.mean((Y - Y @ H) ** 2):.3f}, formula {sigma**2 * (1 - p / n):.3f}")
print(f"fresh    {np.mean((fresh - Y @ H) ** 2):.3f}, formula {sigma**2 * (1 + p / n):.3f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# The first formula explains section 3.6's estimate of $\sigma^2$: $\mathrm{RSS}/(n - p)$ is unbiased.
#
# If the model is wrong, the true means $f = (f(x_1), \dots, f(x_n))^\top$ are not of the form $Xw$,
# and both misses gain the fixed vector $(I - H)f$. Its cross terms with the noise average to zero. So
# both MSEs rise by the same bias², $\lVert (I - H)f \rVert^2/n$, and the gap stays $2\sigma^2 p/n$.
#
# Why not simply add the gap to the training MSE? One can: that is Mallows's $C_p$. But it needs
# $\sigma^2$, it is derived for least squares, and it says nothing about new *inputs*. We want a
# method that works for any model and any loss.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 6.2 Keep some rows back
#
# To learn how a fit does on rows that it has not seen, hide some rows from it. This assumes that the
# rows are independent, and that future ones will come from the same source.
#
# | Rows | Their job | Used |
# |:--|:--|:--|
# | **Training set** | fit the weights | for every fit |
# | **Validation set** | choose between models | once for each candidate |
# | **Test set** | say how good the final model is | once, after every choice is made |
#
# A setting that the fit does not choose for itself, such as the degree or $\lambda$, is a
# **hyperparameter**. The validation set chooses those. Section 6.5 shows why it cannot be the test too.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The simplest plan is a **hold-out**: shuffle the rows, fit to most of them, and score on the rest.
# Shuffle the row *numbers*, so that each input stays with its target.

# %% slideshow={"slide_type": "fragment"}
X = powers(x, 3)
rows = np.random.default_rng(0).permutation(n)
train, held = rows[:24], rows[24:]

fit = ols.fit(X[train], y[train])
mse = np.mean((y[held] - fit.predict(X[held])) ** 2)
assert np.isclose(mse, cross_validate(ols.fit, X, y, validation.holdout(n), squared_error).mean)
print(f"the cubic's validation MSE: {mse:.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# That score rests on six rows. To let every row be a judge, cut the shuffled rows into $k$ **folds**
# of nearly equal size. Hold out each in turn, fit *afresh* to the others, and average the $k$ scores.
# This is **$k$-fold cross-validation**. It costs $k$ fits; 5 and 10 are the usual choices.

# %% slideshow={"slide_type": "fragment"}
by_fold = []
for held in np.array_split(rows, 5):
    train = np.setdiff1d(rows, held)
    fit = ols.fit(X[train], y[train])
    by_fold.append(np.mean((y[held] - fit.predict(X[held])) ** 2))
print(np.round(by_fold, 3), f"mean {np.mean(by_fold):.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# The library's loop is the same. It takes a **procedure**: any function `fit(X, y)` that returns a
# model. A **split** is a pair of training rows and held-out rows, and `k_fold` lists $k$ of them.

# %% slideshow={"slide_type": "fragment"}
scores = cross_validate(ols.fit, X, y, validation.k_fold(n, k=5), squared_error)
assert np.allclose(scores.validation, by_fold)

# %% slideshow={"slide_type": "notes"}
course_lib.show_source(cross_validate)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 6.3 Leave one out, for the price of one fit
#
# With $k = n$, each fold is a single row. This is **leave-one-out** cross-validation. It seems to need
# $n$ fits, but least squares has a shortcut.
#
# Let $\tilde y_i$ be the prediction for row $i$ by the fit to all the *other* rows. Now put row $i$
# back, with its target replaced by $\tilde y_i$. That fit is still the best on the other rows, and it
# has no error at all on this one. So it is also the best fit to the whole, altered table.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The altered table has the same inputs, and hence the same hat matrix. Write out row $i$ of
# $\hat y = Hy$ for the real targets, and for the altered ones:
#
# $$\hat y_i = \sum_{j \ne i} H_{ij}\, y_j + H_{ii}\, y_i, \qquad\qquad
# \tilde y_i = \sum_{j \ne i} H_{ij}\, y_j + H_{ii}\, \tilde y_i .$$
#
# Subtracting gives $\hat y_i - \tilde y_i = H_{ii}\,(y_i - \tilde y_i)$. The left side is also
# $(y_i - \tilde y_i) - (y_i - \hat y_i)$, so $(1 - H_{ii})(y_i - \tilde y_i) = y_i - \hat y_i$, and
#
# $$\boxed{y_i - \tilde y_i = \frac{y_i - \hat y_i}{1 - H_{ii}}}$$
#
# This needs $H_{ii} < 1$. The greater a row's leverage $H_{ii}$, the more it has pulled the fit towards
# itself, and the more its residual must be scaled up.

# %% slideshow={"slide_type": "subslide"}
Q = projection.basis(X)
leverage = np.sum(Q**2, axis=1)  # the diagonal of QQᵀ, without building it
misses = (y - ols.fit(X, y).predict(X)) / (1 - leverage)
assert np.allclose(misses, validation.leave_one_out(X, y))

refitted = cross_validate(ols.fit, X, y, validation.k_fold(n, k=n), squared_error)
print(f"one fit: {np.mean(misses**2):.6f}; thirty fits: {refitted.mean:.6f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# The argument holds for ridge too, with ridge's own hat matrix: its predictions are also linear in
# $y$, and the penalty does not notice the extra row. But the features must stay as they are: the
# shortcut cannot standardise them afresh for each fit.
#
# When $H_{ii} = 1$, the fit passes through row $i$ whatever its target is, and the
# formula reads $0/0$. There is a real gap behind that: without row $i$, many fits are equally good,
# and they disagree about it. Degree 9 on ten points has this trouble in every row. For such a row
# `leave_one_out` really refits, and takes the shortest of the best weights, as `ols.fit` does.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** We let a hold-out of 6 of our 30 rows choose a degree from 1 to 9. Then we reshuffle the
# *same* data and choose again, twenty times in all. How many different degrees win?
#
# <details><summary>One, since the data are the same.</summary>
#
# The data are, but the six judges are not. Each brings its own noise, and its own place on the wave.
#
# </details>
# <details><summary>Two neighbours, in a close race.</summary>
#
# That would need scores precise enough to rule out the rest. Look at how far apart the cubic's five
# fold scores were in section 6.2. Each of those is a hold-out of six rows.
#
# </details>
# <details><summary>Most of them.</summary>
#
# Right: six of the nine. A validation score is an estimate, and has a variance like any other. On six
# rows its scatter is greater than the differences between the good degrees.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.reshuffle()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.** The numbers above the right panel count each degree's wins.
#
# 1. Press play, or *Twenty hold-outs*. The curve of scores leaps about, and six different degrees win.
#    The last winner is degree 2, here nearly a straight line. It is plainly wrong, but happens to
#    pass fairly close to those six judges.
# 2. Press *Five folds are steadier*. In the left panel, each row is held out in exactly one band. The
#    cubic now wins 16 times out of 20.
# 3. Step back through those shuffles. The high degrees still score erratically. When a fold takes
#    away the rows at one end, the polynomial must **extrapolate**, or predict beyond its data.
# 4. Press *Nothing left to shuffle*. The verdict never changes, but steady does not mean exact. The
#    winner scores 0.075, below $\sigma^2 = 0.09$, because these thirty points happen to be quiet.
#    No way of splitting removes the luck of the data themselves.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 6.4 Validation curves
#
# A plot of the validation error against a hyperparameter is a **validation curve**. We have just seen
# one for the degree. The other way to restrain a model is to keep all its features and penalise them.
#
# The expected loss on new data is called the **risk**, and the mean loss on the training set the
# **empirical risk**. Least squares is *empirical risk minimisation*. Ridge minimises
#
# $$\underbrace{\frac1n \lVert y - \hat y \rVert^2}_{\text{empirical risk}}
# + \underbrace{\frac{\lambda}{n} \lVert w \rVert^2}_{\text{a charge for complexity}} ,$$
#
# which is chapter 5's objective times $2/n$. Weighing the fit against the model's complexity in this
# way is called **structural risk minimisation**. Cross-validation sets the exchange rate $\lambda$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Take the worst fit of chapter 4: degree 9, through Bishop's ten points. Ridge needs standardised
# features, and `pipeline.standardised` makes that a part of the procedure, so that each split learns
# its means and SDs from its own training rows. `partial` fixes an argument in advance.

# %% slideshow={"slide_type": "fragment"}
inputs, targets = bishop.curve()
lams = np.logspace(-16, 2, 73)
whole_path = pipeline.standardised(partial(ridge.path, lams=lams))  # one factorisation per split

splits = validation.k_fold(10, k=5)
curve = cross_validate(whole_path, powers(inputs, 9), targets, splits, squared_error)
lam = lams[np.argmin(curve.mean)]
print(f"{len(lams)} values of λ, scores of shape {curve.validation.shape}, best λ = {lam:.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Unpenalised, degree 9 had an MSE of 1.69 on new data, and the cubic had 0.14. What will
# degree 9 have with this $\lambda$?
#
# <details><summary>About as little as the cubic.</summary>
#
# Right. The wild swings need huge weights that nearly cancel, along very weak directions. Ridge erases
# those, and keeps the few strong directions that draw the wave.
#
# </details>
# <details><summary>Still far more: ten weights are too many for ten points.</summary>
#
# Ten *free* weights are. Under a penalty, the number of weights no longer says how flexible a fit is.
#
# </details>
# <details><summary>Less than 0.09.</summary>
#
# That is $\sigma^2$. Even the true wave would not do better.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.penalty_curve()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.** The green curve on the right needs the truth. With real data you would
# have only the other two.
#
# 1. Press *Degree 9, hardly penalised*, and raise $\lambda$. The training MSE only ever rises, so it
#    would choose no penalty at all. The 5-fold MSE falls a long way before it turns.
# 2. Press *Rescued*. At the star the MSE on new data is 0.15, down from 1.69. We chose that $\lambda$
#    without the truth. Then press *Too much*: degree 9 can underfit, too.
# 3. At small $\lambda$ the 5-fold MSE is over 1,000, far above the green curve. Each split trains on
#    only eight points, and some must extrapolate. Cross-validation judges fits to *fewer* rows than we
#    have, so it tends to be pessimistic, and grossly so when every row counts.
# 4. Keep degree 9 and try the other data sets. The star moves by several powers of ten, and is seldom
#    at the very bottom of the green curve. But in all six it beats having no penalty.
# 5. Go down to degree 1. No $\lambda$ helps much on new data: a penalty cures variance, and a line's
#    fault is bias.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 6.5 After the contest
#
# **Predict.** Five-fold cross-validation made five fits with the winning $\lambda$. Which one do we use?
#
# <details><summary>The one with the best score on its fold.</summary>
#
# The five were scored on different rows. The best score may only mean the easiest fold.
#
# </details>
# <details><summary>None of them.</summary>
#
# Right. They were trials of a *procedure*, and each lacked a fifth of the rows. Run the chosen
# procedure once more, on all the rows that were in the folds. The figure's left panel shows that fit.
#
# </details>
# <details><summary>Any of them, since they share the same λ.</summary>
#
# Any would work, but each has ignored a fifth of the data, and there is no longer a reason to.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Each fitted candidate's hold-out score is an unbiased estimate of its risk. Is the
# winner's?
#
# <details><summary>Yes: the winner is one of the candidates.</summary>
#
# But *which* one depends on the scores. Each of nine dice averages 3.5, and the lowest of them does not.
#
# </details>
# <details><summary>No, it is too high, as the fit had fewer rows.</summary>
#
# That matters if we refit to more rows. Here we ask about the very fit that was scored, and another
# effect pulls the other way.
#
# </details>
# <details><summary>No, it is too low.</summary>
#
# Right. A candidate wins by being good *and* by being lucky, and the luck does not come again.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# Fix the fitted candidates. Let candidate $j$ have risk $R_j$ and validation score $V_j$, so that
# $\mathrm E[V_j] = R_j$ over validation sets. Call the one with the least risk the *best*. The
# winner's score is no higher than the best one's, and its risk is no lower:
#
# $$\mathrm E[V_{\text{winner}}] \;\le\; \mathrm E[V_{\text{best}}] \;=\; R_{\text{best}} \;\le\; \mathrm E[R_{\text{winner}}] .$$
#
# Choosing is a kind of fitting, and the validation set is its training set. The more candidates and
# the fewer rows, the more the winning score tends to flatter.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Here is the hold-out contest on all 20,000 data sets of section 6.1. As a test set, each winner gets
# fresh targets at the same six inputs. (`smoother` is the matrix that turns targets into predictions.)

# %% slideshow={"slide_type": "fragment"}
held = np.arange(2, n, 5)
train = np.setdiff1d(np.arange(n), held)
guesses = [Y[:, train] @ bias_variance.smoother(x[train], x[held], d).T for d in range(1, 10)]
V, T = (np.mean((each[:, held] - guesses) ** 2, axis=2) for each in (Y, fresh))  # (9, 20000)

winner = V.argmin(axis=0), np.arange(len(Y))
print(f"always the cubic: validation {V[2].mean():.3f}, test {T[2].mean():.3f}")
print(f"the winner:       validation {V[winner].mean():.3f}, test {T[winner].mean():.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# The cubic, named in advance, delivers what it promised. The winner promises 0.090 and delivers 0.115.
# That is why a test set is needed, and the whole recipe is:
#
# 1. Lock a test set away before you look at the data.
# 2. Cross-validate the candidates on the other rows, all on the same folds.
# 3. Refit the winning procedure to all of those rows.
# 4. Score it on the test set, once, and report that number.
#
# > **Watch out.** If you see the test score and go back to change the model, the test set has become a
# > validation set, and its next score will flatter too.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 6.6 Learning curves
#
# Now for the opening question. Keep the procedure fixed, and plot its errors against the *number of
# training rows*. These are its **learning curves**. (The name is also used for the loss against the
# steps of gradient descent. That is another plot: here every fit runs to its end.)
#
# In the figure the inputs are spread evenly, and we score each fit on fresh targets at those same
# inputs, as in section 6.1.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** As a polynomial of fixed degree gets more rows, what does its average *training* MSE do?
#
# <details><summary>It falls, as the fit gets better.</summary>
#
# The fit does get better, on new data. But with as many weights as rows, the training MSE starts at 0.
#
# </details>
# <details><summary>It rises.</summary>
#
# Right: $\sigma^2(1 - p/n)$ climbs towards $\sigma^2$. The $p$ weights absorb the same amount of
# noise as before, and that is a smaller share of the whole.
#
# </details>
# <details><summary>It stays at σ², since the noise is the same.</summary>
#
# That is the MSE of the true wave. The fit leans towards its own noise, and so does better than that.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.learning_curves()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Raise $n$. The two curves close in on $\sigma^2$ from opposite sides, as mirror images, and the
#    measured gap follows $2\sigma^2 p/n$.
# 2. Press *More data will help*. The gap is wide, and the upper curve is still falling. Press *And
#    they did*: the MSE on fresh targets has gone from 0.13 to below 0.10.
# 3. Press *More data will not help*. The line's curves meet at 0.29, far above $\sigma^2$. The rest is
#    bias², and no number of rows removes it. Raise the degree to 3, and nearly all of it goes.
# 4. Press *Without averaging*. Section 6.1 is about averages, and a single experiment is ragged. Do
#    not read a story into every bump.

# %% [markdown] slideshow={"slide_type": "subslide"}
# With real data there are no fresh targets, so we use the folds. In each split, fit to only the first
# few of its shuffled training rows. Score the fit on *those* rows, and on the whole held-out fold.

# %% slideshow={"slide_type": "fragment"}
many_x = rng.uniform(size=250)
many_y = bias_variance.truth(many_x) + sigma * rng.normal(size=250)
splits, sizes = validation.k_fold(250, k=5), [20, 50, 100, 200]

print("rows                ", *(f"{size:7}" for size in sizes))
for degree in [1, 9]:
    table = powers(many_x, degree)
    curve = validation.learning_curve(ols.fit, table, many_y, splits, squared_error, sizes)
    print(f"degree {degree}: training  ", *(f"{mse:7.2f}" for mse in curve.training.mean(axis=1)))
    print("          validation", *(f"{mse:7.2f}" for mse in curve.mean))

# %% [markdown] slideshow={"slide_type": "subslide"}
# At *new* inputs, degree 9 on few rows does far worse than $\sigma^2(1 + p/n)$,
# since random inputs leave holes for it to swing in. The diagnosis is the same:
#
# | At your $n$, the curves… | The trouble is | Try |
# |:--|:--|:--|
# | are far apart | variance | more rows, a larger $\lambda$, fewer features |
# | have met, at too high an error | bias | better features, a more flexible model, a smaller $\lambda$ |
# | have met, at $\sigma^2$ | noise | measuring something new, or stopping |
#
# Real data do not tell you $\sigma^2$, so the last two cases look alike. To tell them apart, try a more
# flexible model, and see whether its curves meet lower down.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 6.7 Leakage
#
# All this works only if the held-out rows have had *no* part in the fit. When something about them
# gets in, we have **leakage**. It is easy to do by accident.
#
# Suppose that 50 patients belong to two classes, A and B, 25 to each, and that we measure 5,000 genes.
# A row's class is its **label**, a rule that predicts labels is a **classifier**, and its share of
# right answers is its **accuracy**. A very simple classifier will do. It averages each class's
# training rows, and gives a new row the class with the **nearest mean**. Our "genes" are pure noise,
# so on new patients any method gets 50% on average.

# %% slideshow={"slide_type": "subslide"}
genes = np.random.default_rng(0).normal(size=(50, 5000))
labels = np.repeat(["A", "B"], 25)
splits = validation.stratified(labels, k=5)
print("the first fold holds out", *labels[splits[0][1]])

# %% [markdown] slideshow={"slide_type": "fragment"}
# These folds are **stratified**: each class is dealt out evenly among them. A plain shuffle could give
# one fold most of a rare class, and leave that split with hardly any of it to learn from.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** We keep the 20 genes that correlate best with the class (coded as 0 or 1). Then we
# cross-validate the classifier on those 20, refitting it in every split. What accuracy do we find?
#
# <details><summary>Over 90%.</summary>
#
# Right. Among 5,000 noise columns, some match these 50 labels by chance. We chose them for matching
# *all* 50, so they match in every held-out fold as well.
#
# </details>
# <details><summary>About 50%: cross-validation cannot be fooled by noise.</summary>
#
# It cannot be fooled by what happens inside it. Which rows did the choice of genes look at?
#
# </details>
# <details><summary>About 60%, since the classifier never sees the held-out rows.</summary>
#
# It does not need to. Picking 20 columns out of 5,000 is most of the learning, and that step saw them.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.leakage()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.** On the left, each row is shown as it was judged while held out. It is above
# zero if it was nearer to the mean of class B.
#
# 1. Raise the number of features. The classes drift apart, though all that we add is noise.
# 2. Press *A discovery?* The accuracy is 98%. It is no fluke: twenty data sets average 97%.
# 3. Press *The honest score*. Each split now selects from its own training rows. The classes mix
#    again, and the average is about 50%, however many features there are.
# 4. Step through the data sets. Even honest scores run from under 30% to over 65%. With 50 rows, an
#    accuracy of 65% is weak evidence of anything.

# %% [markdown] slideshow={"slide_type": "subslide"}
# In code the two look almost alike. In the first, the selection happens before `cross_validate` is
# called. In the second it is part of the procedure, and so is done again in every split.

# %% slideshow={"slide_type": "fragment"}
best_genes = pipeline.select(genes, labels, 20).transform(genes)  # this has seen every label
leaky = cross_validate(pipeline.nearest_mean, best_genes, labels, splits, misclassified)

procedure = pipeline.selected(pipeline.nearest_mean, 20)
honest = cross_validate(procedure, genes, labels, splits, misclassified)
print(f"accuracy: leaky {1 - leaky.mean:.0%}, honest {1 - honest.mean:.0%}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** "Prepare the data, then cross-validate the model" is the wrong order. Every step that
# > learns from the rows belongs inside the folds: selecting features, standardising them, filling in
# > missing values. Steps that look at the targets leak the most.
#
# Working out $x^2$ from a row's own $x$ learns nothing from the other rows, and is safe anywhere.
#
# The split itself can leak, too. If one patient has several rows, keep them in the same fold. And if
# the rows are in order of time, see section 6.9.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 6.8 Exercises
#
# **Exercise 1: folds.** Shuffle the rows with the generator `rng`, and cut them into $k$ folds, where
# $2 \le k \le n$. Every row belongs to exactly one fold, and the folds' sizes differ by at most one.
# Return the data themselves, not row numbers: a list of the $k$ pieces of `X`, and then a list of the
# $k$ pieces of `y`. Any shuffle will do, but leave `X` and `y` as they were.


# %% slideshow={"slide_type": "fragment"}
def shuffled_folds(X, y, k, rng):
    """X (n, m), y (n,), k, rng -> a list of k tables, a list of k vectors"""
    ...  # your code here


exercises.check("shuffled_folds", shuffled_folds)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: choose λ.** Cross-validate "standardise, then ridge" yourself, with no leak.
# `fit(X, y, lam)` is `ridge.fit`, and each split is a pair of arrays of row numbers. Use the SD of
# `np.std`; none is zero. Return the winning $\lambda$, and then the score of each of `lams`, in their
# order: the mean of the splits' MSEs. There are no ties.


# %% slideshow={"slide_type": "fragment"}
def choose_lambda(fit, X, y, splits, lams):
    """fit, X (n, m), y (n,), a list of pairs (train, held), lams (k,) -> a number, (k,)"""
    ...  # your code here


exercises.check("choose_lambda", choose_lambda)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: would more data help?** Return the two learning curves for one split: the training MSE
# at each of the `sizes`, and then the validation MSE. The training rows `X` and `y` are already
# shuffled, so when you need only some, take the first. `fit(X, y)` returns the least-squares model, and
# `fit(X, y, steps)` the model after that many steps of descent. Which do you need?


# %% slideshow={"slide_type": "fragment"}
def learning_errors(fit, X, y, X_held, y_held, sizes):
    """fit, X (n, m), y (n,), X_held (h, m), y_held (h,), sizes (k,) -> (k,), (k,)"""
    ...  # your code here


exercises.check("learning_errors", learning_errors)

# %% [markdown] slideshow={"slide_type": "notes"}
# Here are your curves for polynomials on the wave. Once they are right, measure the training MSE on all
# of `X`, and run both cells again. What would you now conclude about degree 5 on ten rows?

# %% slideshow={"slide_type": "subslide"}
exercises.compare("learning_errors", learning_errors)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 6.9 Real data: forecasting carbon dioxide
#
# The observatory on Mauna Loa, in Hawaii, has measured the CO₂ in the air since 1958, in parts per
# million (ppm). The table has a row for each week until 2001. Some weeks have no reading.

# %% slideshow={"slide_type": "fragment"}
co2 = datasets.load("co2")
print(f"{len(co2)} weeks, {co2['co2'].isna().sum()} of them missing")

_, axes = plt.subplots(figsize=(9, 2.4))
axes.plot(co2["year"], co2["co2"], linewidth=1)
axes.set(xlabel=course_lib.translate("year"), ylabel="CO₂ (ppm)")
plt.show()

# %% [markdown] slideshow={"slide_type": "subslide"}
# Model it as a polynomial trend plus a yearly wave. Use the powers of $t = (\text{year} - 1980)/22$,
# and the two features $\sin(2\pi\,\text{year})$ and $\cos(2\pi\,\text{year})$.
#
# 1. Deal with the missing weeks. Why not fill each one in from its neighbours?
# 2. Hold out a shuffled 20% of the rows, and compare the degrees 1, 2, 3, 5 and 9. Report the square
#    root of the MSE, which is in ppm.
# 3. Hold out the *last* 20% instead, with `validation.holdout(n, 0.2, seed=None)`. Then the last 40%.
# 4. Why do the splits disagree? Which would you trust for a forecast?

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the numbers</summary>
#
# ```python
# year, ppm = datasets.load("co2").dropna()[["year", "co2"]].to_numpy().T
# n, t, angle = len(ppm), (year - 1980) / 22, 2 * np.pi * year
# plans = [validation.holdout(n, *plan) for plan in [(0.2, 0), (0.2, None), (0.4, None)]]
# print("degree  shuffled  last 20%  last 40%")
# for degree in [1, 2, 3, 5, 9]:
#     X = np.column_stack([t[:, None] ** np.arange(1, degree + 1), np.sin(angle), np.cos(angle)])
#     errors = [cross_validate(ols.fit, X, ppm, plan, squared_error).mean for plan in plans]
#     print(f"{degree:6}", *(f"{error:9.2f}" for error in np.sqrt(errors)))
# ```
#
# Output:
#
# ```text
# degree  shuffled  last 20%  last 40%
#      1      1.86      3.68      6.23
#      2      0.97      2.99      4.10
#      3      0.83      1.08      2.18
#      5      0.80      8.10     21.92
#      9      0.77     76.92   4601.13
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: what they mean</summary>
#
# **Drop the missing weeks.** A filled-in value is made from its neighbours. After a shuffle, it could
# carry a held-out reading into the training set.
#
# **The splits ask different questions.** After a shuffle, a held-out week lies between training weeks
# that are almost the same, so the rows are far from independent. The task is to *fill a gap*, and
# degree 9 wins with 0.77 ppm. Holding out the end asks for a *forecast*. Beyond its data the highest
# power takes over, and the same model misses by 77 ppm, a hundred times as much.
#
# **Split as the model will be used.** For a forecast, train on the past and score on the future. The
# cubic wins at both cuts, but its error doubles at the earlier one, where it has fewer years to learn
# from and more to predict. And having chosen it by these scores, we should expect worse: nothing
# obliges the world's emissions to follow a cubic.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - The training error flatters. For a correct least-squares model it averages $\sigma^2(1 - p/n)$,
#   against $\sigma^2(1 + p/n)$ on fresh targets at the same inputs.
# - Training rows fit, validation rows choose, and test rows report, once. The winning score is optimistic.
# - Cross-validation judges a *procedure*; afterwards, refit it. For least squares and ridge, the
#   leave-one-out miss is the residual over $1 - H_{ii}$.
# - Learning curves that are far apart ask for more data. Curves that meet too high ask for another model.
# - Whatever learns from the rows goes inside the folds, and the split must imitate the model's real job.

# %% slideshow={"slide_type": "skip"}
exercises.progress("validation")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** Hastie, Tibshirani and Friedman, *The Elements of Statistical Learning*, chapter
# 7; our leak follows their section 7.10.2. Ambroise and McLachlan, "Selection bias in gene extraction
# on the basis of microarray gene-expression data" (*PNAS*, 2002), for the same leak in published work.
# Vapnik, *The Nature of Statistical Learning Theory*, for structural risk minimisation in its strict
# form, which chooses among nested models by a bound on the risk. Hyndman and Athanasopoulos,
# *Forecasting: Principles and Practice*, for cross-validation in time.
#
# **Previous:** [5. Ridge](05_ridge.ipynb).
# **Next:** [7. Logistic regression](07_logistic.ipynb) asks how a score becomes a probability.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
