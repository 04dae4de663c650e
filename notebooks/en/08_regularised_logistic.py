# %% [markdown] slideshow={"slide_type": "slide"}
# # 8. Regularising logistic regression; strengths and limits
#
# **Why can perfect classification break training?**
#
# You fit a logistic regression, and it gets a point wrong. That point turns out to be a typing
# slip. You mend it, and now a line could get every point right. You fit again, expecting your best
# model yet, and the program reports that there is no answer. How can *easier* data make the problem
# impossible?

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - prove that the log-loss can have no minimum, and that a penalty restores exactly one;
# - choose the penalty's strength, and say why accuracy is a poor guide to it;
# - explain why one kind of penalty sets weights to exactly zero;
# - say when logistic regression shines, when it fails, and what its weights do not tell you.
#
# *About 105 minutes, with a natural break after section 8.3. You need the ridge penalty of chapter 5,
# the cross-validation of chapter 6, and all of chapter 7.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life.

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, logistic, pipeline, polynomial, scaling, validation
from course_lib.datasets import shapes
from course_lib.figures import regularised_logistic as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 8.1 When every point is right
#
# Recall chapter 7. Row $i$ has features $x_i$ and a label $y_i$ of 0 or 1, also written
# $\tilde y_i = \pm 1$. Its score is $s_i = w^\top x_i + b$, and its probability of being positive is
# $p_i = \sigma(s_i)$. For short, call its signed score $z_i$. The fit minimises the log-loss:
#
# $$L(w, b) = \sum_{i=1}^n \log\bigl(1 + e^{-z_i}\bigr), \qquad z_i = \tilde y_i\, s_i .$$
#
# A row is on the right side of the boundary when $z_i > 0$. The data are **linearly separable** if
# some $(w, b)$ puts *every* row on the right side. Otherwise the classes **overlap**.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Twelve points overlap only because of one stray. You move it over to its own class, and
# train for as long as you like. What do the weights do?
#
# <details><summary>They stop changing once every point is right.</summary>
#
# The accuracy stops changing. But training follows the log-loss, which still charges a right answer
# for any doubt that is left.
#
# </details>
# <details><summary>They settle sooner than before.</summary>
#
# To settle, they need a force that holds them back. Which points object when the model grows surer?
#
# </details>
# <details><summary>They grow for ever.</summary>
#
# Right. Longer weights make the model surer, and only a wrong point objects to that. None is left.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.runaway_weights()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.** The shades are chapter 7's: they change at probabilities of 0.1, 0.3, 0.7
# and 0.9, so white means doubt.
#
# 1. Rewind and play. While the classes overlap, Newton's method settles in a few steps, at
#    $\lVert w \rVert = 1.6$.
# 2. Drag the ringed triangle a little to the right. The best weights lengthen, and the white band
#    narrows. At *Barely overlapping* their length is 3.6.
# 3. Press *Clear of the others*, and play. All twelve points are right after the first step. Yet the
#    length keeps climbing, and the band of doubt closes up. The model becomes certain even about
#    places where it has seen no point at all.
# 4. Press *Clear, with a penalty*. The length settles at 3.3, and all twelve are still right. Drag
#    the point wherever you like: there is always an optimum. Section 8.2 proves it.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **On separable data the log-loss has no minimum.** Take a $(w, b)$ with every $z_i > 0$, and
# multiply it by $t > 0$. The boundary stays where it is, and each signed score becomes $t z_i$:
#
# $$L(tw, tb) = \sum_i \log\bigl(1 + e^{-t z_i}\bigr) .$$
#
# As $t$ grows, every $e^{-t z_i}$ falls towards 0. So the loss falls at every enlargement, and
# comes as close to 0 as we please. A minimum would therefore have to be 0. But every term is the
# logarithm of a number above 1, so $L > 0$ for *all* weights. No weights are best: **there is no
# maximum-likelihood estimate**.

# %% slideshow={"slide_type": "subslide"}
x, y = np.array([-2.0, -1.0, 1.0, 3.0]), np.array([0, 0, 1, 1])
signed = (2 * y - 1) * x  # for w = 1 and b = 0
for t in (1, 2, 5, 10, 20):
    print(f"t = {t:2}: L = {np.sum(np.log(1 + np.exp(-t * signed))):.9f}")

# %% slideshow={"slide_type": "fragment"}
try:
    logistic.fit(x, y, lam=0)
except logistic.NoOptimum as error:
    print(error)

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** Many programs return weights all the same. They stop when the gradient is tiny or
# > their patience runs out, so the size of the weights tells you about the stopping rule, and not
# > about the data. Convexity is no protection: a convex valley can slope downhill for ever.

# %% [markdown] slideshow={"slide_type": "notes"}
# This is no rare accident. With $n$ rows and at least $n - 1$ features, the $n$ equations $z_i = 1$
# have at least $n$ unknowns, and can usually be solved *whatever the labels are*. The more features
# you add, the less a perfect training accuracy means.
#
# A milder form is commoner still. Suppose that a feature is 1 for three patients with some rare
# symptom, and 0 for the rest. If all three are ill, raising its weight helps those rows and touches no
# other. So it too runs away, however much the other rows overlap.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 8.2 A penalty restores the optimum
#
# Certainty is free, so the fit buys an endless amount of it. Let us charge for it, as ridge did.
# With a strength $\lambda > 0$, minimise
#
# $$\boxed{J(w, b) = L(w, b) + \tfrac{\lambda}{2} \lVert w \rVert^2}$$
#
# This is the **L2 penalty**, named after the squares in $\lVert w \rVert^2 = \sum_j w_j^2$. The
# intercept is not charged, so moving a feature's zero changes no probability.
#
# **Theorem.** If both classes are present, $J$ has exactly one minimum, separable data or not.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **There is a minimum.** The plan is to fence in every candidate. At $w = 0$ and $b = 0$, each row
# costs $\log 2$. Call the total $J_0 = n \log 2$. Only weights with $J \le J_0$ can compete.
#
# No term of $J$ is negative, so for such weights *each* term is at most $J_0$. For the penalty, that
# says
#
# $$\tfrac{\lambda}{2} \lVert w \rVert^2 \le J_0, \qquad\text{so}\qquad
# \lVert w \rVert \le R, \quad\text{where } R = \sqrt{2 J_0 / \lambda} .$$
#
# For a row's loss, $\log(1 + e^{-z_i}) > \log e^{-z_i} = -z_i$, so it says that $z_i > -J_0$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# That fences in $b$, which the penalty does not. Take one positive row $x_+$ and one negative row
# $x_-$:
#
# $$w^\top x_+ + b > -J_0, \qquad -(w^\top x_- + b) > -J_0 .$$
#
# A dot product is the two lengths times the cosine of the angle between them, so
# $\lvert w^\top x \rvert \le \lVert w \rVert \lVert x \rVert \le R \lVert x \rVert$. (The first step
# is the **Cauchy–Schwarz inequality**.) Solve each inequality for $b$:
#
# $$-J_0 - R \lVert x_+ \rVert \;\le\; b \;\le\; J_0 + R \lVert x_- \rVert .$$
#
# So all the competitors lie in a bounded region that includes its edge. On such a region a continuous
# function always reaches a least value (the *extreme value theorem*). Outside it, $J > J_0$. So that
# value is the least of all.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **There is only one.** Walk along any line $(w + tu,\; b + tc)$, with $u$ and $c$ not both zero.
# Score $i$ changes at the rate $u^\top x_i + c$, and section 7.6 gives the second derivative of $L$.
# The penalty is $\tfrac{\lambda}{2} (\lVert w \rVert^2 + 2t\, w^\top u + t^2 \lVert u \rVert^2)$. Together,
#
# $$\frac{\mathrm d^2 J}{\mathrm dt^2} = \sum_i p_i (1 - p_i)\, (u^\top x_i + c)^2 + \lambda \lVert u \rVert^2 .$$
#
# If $u \ne 0$, the last term is positive. If $u = 0$ then $c \ne 0$, and the sum is positive. So
# along every line the slope strictly rises, and is zero at most once. But on the line through two
# different minima it would be zero twice. ∎

# %% [markdown] slideshow={"slide_type": "notes"}
# We never asked for independent columns: the theorem holds for identical features, and for more
# features than rows. We did need both classes. If every row is positive, the uncharged $b$ runs away.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Finding it.** Add the penalty's gradient, $\lambda w$, to chapter 7's. Here $X$ has no column of
# ones, because the intercept is treated differently:
#
# $$\nabla_w J = X^\top (p - y) + \lambda w, \qquad \frac{\partial J}{\partial b} = \sum_i (p_i - y_i) .$$

# %% slideshow={"slide_type": "fragment"}
X, lam, eta = x[:, None], 0.5, 0.2
w, b = np.zeros(1), 0.0
for _ in range(500):
    p = logistic.sigmoid(X @ w + b)
    w, b = w - eta * (X.T @ (p - y) + lam * w), b - eta * np.sum(p - y)

fit = logistic.fit(X, y, lam)
assert np.allclose([*w, b], [*fit.coef, fit.intercept])
print(f"w = {w[0]:.2f}, b = {b:.2f}, probabilities {p.round(2)}")

# %% [markdown] slideshow={"slide_type": "notes"}
# These are the four points that had no answer. Each step first multiplies $w$ by $1 - \eta\lambda$
# and then follows the data, which is why the L2 penalty is also called **weight decay**. As with
# ridge, the charge depends on the features' units, so standardise them first.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Many libraries, scikit-learn among them, have no $\lambda$. They minimise
# $C \cdot L + \tfrac12 \lVert w \rVert^2$. Does a larger $C$ regularise more?
#
# <details><summary>No, less.</summary>
#
# Right. Dividing by $C$ moves no minimum, and gives $L + \tfrac{1}{2C} \lVert w \rVert^2$. So
# $C = 1/\lambda$. Think of $C$ as the price of misfit: the higher it is, the harder the fit follows
# the data.
#
# </details>
# <details><summary>Yes, like a larger λ.</summary>
#
# Look at which term $C$ multiplies. As it grows, does the penalty matter more, or less?
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** $C = 1/\lambda$ holds for our *summed* loss. A book that adds
# > $\tfrac{\lambda'}{2} \lVert w \rVert^2$ to the *mean* loss has $\lambda' = \lambda / n$. And a
# > penalty is often on by default: scikit-learn starts with $C = 1$, and `logistic.fit` with
# > `lam=1`. Neither gives the maximum-likelihood estimate unless you ask for it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 8.3 Curved boundaries, and too much confidence
#
# The boundary is straight in the *features*, and we may compute those from our raw inputs in any way
# we like, as section 4.5 did with the powers of one input. The **polynomial features** of degree $d$
# are all the products of 1 to $d$ inputs. For two inputs and $d = 2$, the score is
#
# $$w_1 x_1 + w_2 x_2 + w_3 x_1^2 + w_4 x_1 x_2 + w_5 x_2^2 + b .$$
#
# Its zeros can form a circle, an ellipse, a parabola or a hyperbola. Yet it is still linear in the
# weights, so the loss, the theorem and the algorithm are unchanged.

# %% slideshow={"slide_type": "subslide"}
inputs, label = shapes.disc(60, seed=5)
x1, x2 = inputs.T
by_hand = np.column_stack([x1, x2, x1**2, x1 * x2, x2**2])  # no ones: b does that job
assert np.allclose(by_hand, polynomial.features(inputs, degree=2))

for m in (2, 30):
    print(f"{m:2} inputs, degrees 1 to 4:", [len(polynomial.terms(m, d)) for d in (1, 2, 3, 4)])

# %% [markdown] slideshow={"slide_type": "fragment"}
# The number of features soars, and with enough of them the training rows become separable. So curved
# boundaries need the penalty all the more.

# %% [markdown] slideshow={"slide_type": "subslide"}
# That cell's 60 points are **simulated**. Their true log-odds are $6 - 10\,(x_1^2 + x_2^2)$: mostly
# positive inside a circle, mostly negative outside, and a toss-up on it. We standardise the
# polynomial features, fit, and judge the fit on 2,000 validation points from the same source. To
# compare sets of different sizes, we report the *mean* log-loss per point. Always answering ½ would
# score $\log 2 \approx 0.69$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** At degree 4 and $C = 1$, the validation accuracy is 87% and the log-loss is 0.29. You
# raise $C$ to 1,000, and the accuracy slips to 83%. What is the log-loss now?
#
# <details><summary>Lower: the fit minimises it more freely.</summary>
#
# On the training points, yes. The validation points had no say in the fit.
#
# </details>
# <details><summary>Worse than always answering ½.</summary>
#
# Right. Accuracy charges 1 for any mistake. The log-loss charges about $\lvert z \rvert$ for a
# confident one, without limit, and the weights are now very long.
#
# </details>
# <details><summary>A little higher, in step with the accuracy.</summary>
#
# Only a few more points are wrong. But what has happened to the cost of those that were wrong
# already?
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.overconfidence()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Press *Timid*. The boundary is good, and 88% of the validation points are right. But the map is
#    nearly all white, and the log-loss is 0.58. The model knows more than it dares to say.
# 2. Press *About right*. The accuracy has hardly moved, and the log-loss has halved, to 0.29.
# 3. Raise $C$ slowly, or press *Sure of itself*. The boundary reaches out for single points until
#    all 60 are right, and the white band all but vanishes. The validation accuracy is still 83%,
#    but the log-loss is 1.89. The confidence has gone bad long before the labels.
# 4. Press *Only a line*, and move $C$. Nothing helps: a penalty cannot supply a missing feature.
# 5. Press *The true degree*. With the same weak penalty, the log-loss is only 0.37. Five features
#    cannot separate these points, so the mistakes hold the weights back.

# %% [markdown] slideshow={"slide_type": "subslide"}
# So if anybody will act on the probabilities, **choose $C$ by the validation log-loss**. Accuracy
# sees only the signs of the scores, and could hardly tell the timid fit from the good one.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 8.4 The L1 penalty: weights of exactly zero
#
# We could charge for the weights' sizes instead of their squares. This is the **L1 penalty**, known
# in regression as the **lasso**:
#
# $$J_1(w, b) = L(w, b) + \lambda \sum_j \lvert w_j \rvert .$$
#
# It too fences in $w$, so a minimum exists by the same argument. But it does not curve, so the
# minimum need not be unique: two identical features can share their weight in any proportion.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** A feature helps the fit, but only slightly. Which penalty gives it a weight of
# exactly 0?
#
# <details><summary>L2, because squaring is harsher.</summary>
#
# It is harsher on large weights. But a weight of 0.01 has a square of only 0.0001.
#
# </details>
# <details><summary>Neither: any help is worth a little weight.</summary>
#
# That is so if the first bit of weight is as good as free. Is it, under both penalties?
#
# </details>
# <details><summary>L1.</summary>
#
# Right. It charges $\lambda$ per unit from the very first bit of weight. A feature that saves less
# than that is not worth starting on.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# In section 7.5 each row pulled on its own score. Their joint **pull** on weight $j$ is the rate at
# which raising it lowers the loss:
#
# $$g_j = -\frac{\partial L}{\partial w_j} = \sum_i (y_i - p_i)\, X_{ij} .$$
#
# **Under L2** the penalty is a spring. At the minimum $-g_j + \lambda w_j = 0$, so
#
# $$w_j = g_j / \lambda .$$
#
# A spring at rest offers no resistance. The weight is zero only if the pull is exactly zero, which
# takes a coincidence.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Under L1** the penalty is friction. Its graph has a corner at $w_j = 0$, so try each way from
# there. A small move of $h > 0$ changes $J_1$ by about
#
# $$(\lambda - g_j)\, h \quad\text{upwards}, \qquad (\lambda + g_j)\, h \quad\text{downwards} .$$
#
# Neither move pays if $-\lambda \le g_j \le \lambda$. A whole *range* of pulls leaves the weight at
# zero, so no coincidence is needed. Away from zero, $\lvert w_j \rvert$ has slope $\pm 1$, and the
# derivative $-g_j \pm \lambda$ must vanish. At the minimum, then,
#
# $$\boxed{\lvert g_j \rvert \le \lambda \;\text{ if } w_j = 0, \qquad g_j = \lambda \operatorname{sign}(w_j) \;\text{ otherwise}}$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# Let us check, with $\lambda = 50$, on chapter 7's tumours. We take the first ten measurements of
# their cell nuclei, standardised so that the unit of each is one SD.

# %% slideshow={"slide_type": "fragment"}
tumours = datasets.load("tumours")
ten, malignant = tumours.iloc[:, :10], tumours["malignant"].to_numpy()
Z, lam = scaling.fit(ten).transform(ten), 50

fit = logistic.fit(Z, malignant, lam, penalty="l1")
pull = Z.T @ (malignant - fit.probability(Z))
assert np.allclose(pull[fit.coef != 0], lam) and np.all(np.abs(pull[fit.coef == 0]) < lam)
print(f"weights {fit.coef.round(2)}\npulls   {pull.round(1)}")

# %% slideshow={"slide_type": "slide"}
figures.exact_zeros()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.** Each curve on the left is the path of one weight.
#
# 1. Move $C$ under L2. The two sets of bars always agree, since $w_j = g_j/\lambda$. Press *L2, very
#    strong*: even at $\lambda = 1{,}000$, no weight is zero, though the last is too small to see.
# 2. Press *L1, very strong*. No pull reaches a dashed line, and all ten weights are zero. Raise $C$
#    slowly, and watch the right panel. A weight leaves zero just as its pull touches the line, and
#    no pull ever gets past.
# 3. Press *L1 keeps three*. The fit needs only texture, perimeter and concave points. A model with
#    few non-zero weights is called **sparse**: the other seven need not even be measured.
# 4. Press *L1 changes its mind*. We have only doubled $C$, yet the perimeter is out and the radius
#    is in. The two have a correlation of 0.998, so either will do, and the loser's pull is a hair
#    short of the line. Switch to L2, which shares the weight almost equally between them.

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** A weight of zero does not mean that a feature is unrelated to the label. It means
# > that, at this price, the feature adds too little *to the others*. Large nuclei are a strong sign
# > of cancer, and yet at $\lambda = 50$ the fit gave the radius no weight at all.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 8.5 A limit: effects that depend on each other
#
# A linear score *adds* the features' effects: a step in $x_1$ changes the log-odds by $w_1$,
# whatever $x_2$ is. When the effect of one input depends on another, they have an **interaction**.
# The purest example is a staircase lamp with a switch at each end. It is on when the switches
# differ, a rule called **exclusive or** (XOR).
#
# | $x_1$ | $x_2$ | lamp $y$ |
# |--:|--:|--:|
# | −1 | −1 | 0 |
# | −1 | +1 | 1 |
# | +1 | −1 | 1 |
# | +1 | +1 | 0 |

# %% [markdown] slideshow={"slide_type": "subslide"}
# Try $w = 0$ and $b = 0$, where every $p_i$ is ½. The four values of $y_i - p_i$ are
# $-\tfrac12, \tfrac12, \tfrac12, -\tfrac12$. They add up to zero, so nothing pulls on $b$. Nor on
# $w_1$:
#
# $$g_1 = (-\tfrac12)(-1) + \tfrac12 (-1) + \tfrac12 (+1) + (-\tfrac12)(+1) = 0 ,$$
#
# and likewise $g_2 = 0$. The penalty's gradient $\lambda w$ is zero too. So this *is* the one
# minimum, for every $\lambda$. The lamp is perfectly predictable, and the best that the model can
# say is ½ everywhere.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** You may add one feature. Which one solves XOR?
#
# <details><summary>The sum x₁ + x₂.</summary>
#
# It is 0 just when the lamp is on, which looks promising. But the score could form that sum
# already, with $w_1 = w_2$.
#
# </details>
# <details><summary>The product x₁x₂.</summary>
#
# Right. It is $-1$ when the switches differ and $+1$ when they agree. Any negative weight on it
# gets all four cases right.
#
# </details>
# <details><summary>The square x₁².</summary>
#
# It is 1 in all four cases, so it only repeats the intercept.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.third_feature()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.** The middle panel looks at the square from the side, slightly askew,
# with each corner raised by its third feature.
#
# 1. Press *Hardly any penalty*. Still ½: the fault is in the model, and not in the training.
# 2. Choose $x_1 + x_2$, then $x_1^2$. One tilts the square and the other lifts it whole. It stays
#    flat, so no plane parts its corners.
# 3. Press *Add x₁x₂*. The corners part, and each gets a probability of 0.93 for its true label. The
#    flat cut $x_1 x_2 = 0$ is a cross in the plane of the inputs.
# 4. Press *x₁x₂, strong penalty*. The boundary is the same, and the probability is only 0.55. Raise
#    $C$, and it creeps towards 1. The data are now separable, so only the penalty keeps $w_3$
#    finite.

# %% [markdown] slideshow={"slide_type": "subslide"}
# With the product, the score is $(w_1 + w_3 x_2)\, x_1 + w_2 x_2 + b$: the slope in $x_1$ now
# depends on $x_2$. But *we* had to think of it. Inventing such columns is called **feature
# engineering**. The networks of chapter 12 learn their own, and give up convexity in exchange.

# %% slideshow={"slide_type": "fragment"}
switches, lamp = shapes.xor()  # the table above, with the lamp coded as ±1
for columns in (switches, np.column_stack([switches, switches.prod(axis=1)])):
    print(logistic.fit(columns, lamp, lam=0.1).probability(columns).round(2))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 8.6 What the weights say, and when to use the model
#
# **Predict.** One weight of a well-validated fit is far larger than the rest. Have you found the
# main cause?
#
# <details><summary>Yes: that feature moves the odds most.</summary>
#
# Per unit, yes. But who chose the units?
#
# </details>
# <details><summary>Yes, if the features were standardised.</summary>
#
# That removes one obstacle of three. Remember the radius and the perimeter.
#
# </details>
# <details><summary>Not necessarily, even if they were.</summary>
#
# Right. A weight says how to *predict* from a feature, given the others in the model. It does not
# say what would happen if you went out and changed that feature.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# Three things stand between a weight and a cause.
#
# - **Units.** Measure a length in metres instead of millimetres, and its unpenalised weight grows a
#   thousandfold.
# - **Multicollinearity** (section 5.1). Features that say the same thing can share a
#   weight, swap it, or take opposite signs.
# - **Confounding.** Something that you left out may drive both the feature and the label.
#
# To see the last, simulate 50,000 visits to a beach. Sunshine sells ice cream, and sunshine burns.
# Ice cream does nothing to anybody's skin.

# %% slideshow={"slide_type": "subslide"}
rng = np.random.default_rng(0)
sun = rng.normal(size=50_000)
ice_cream = sun + 0.5 * rng.normal(size=50_000)
burnt = rng.random(50_000) < logistic.sigmoid(2 * sun)

alone = logistic.fit(ice_cream, burnt)
both = logistic.fit(np.column_stack([ice_cream, sun]), burnt)
print(f"ice cream alone: {alone.coef[0]:.2f}")
print(f"together: ice cream {both.coef[0]:.2f}, sun {both.coef[1]:.2f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# Once the sun is in the model, the ice cream's weight all but vanishes. The first fit is not wrong:
# ice cream does predict sunburn, and validation would confirm it. But banning ice cream would save
# nobody.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** For which task is logistic regression on the raw inputs most likely to shine?
#
# <details><summary>The risk of a heart attack, from age, smoking and blood pressure.</summary>
#
# Right. Each factor raises the odds fairly steadily, so the log-odds are roughly linear. And a
# doctor wants a probability, with reasons that can be checked.
#
# </details>
# <details><summary>Whether a photograph shows a cat, from its pixels.</summary>
#
# No pixel means "cat" by being brighter. What it means depends on its neighbours: the task is all
# interactions.
#
# </details>
# <details><summary>Whether a patient is ill, from their temperature.</summary>
#
# Too low and too high are both bad, and a linear score moves only one way. Add the square, and it
# can work.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# | | Strength | Limit |
# |:--|:--|:--|
# | **Training** | convex and fast; with L2, one answer from any start | with no penalty, separable data have no answer |
# | **Shape** | few weights, so it needs few rows | curves and interactions must be built by hand |
# | **Output** | a probability, and not just a class | trustworthy only if the features and $C$ are about right |
# | **Weights** | each gives an odds ratio that can be read | they depend on units and on the other features, and are not causes |
#
# So try it first. A more elaborate model should have to beat it on the same folds.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 8.7 Exercises
#
# **Exercise 1: the penalised loss.** Return $J$, the summed log-loss plus the L2 penalty, for labels `y`
# of 0 and 1. You are given $C$, and not $\lambda$. `X` has no column of ones.


# %% slideshow={"slide_type": "fragment"}
def penalised_loss(X, y, w, b, C):
    """X (n, m), y (n,), w (m,), b and C numbers -> a number"""
    ...  # your code here


exercises.check("penalised_loss", penalised_loss)

# %% [markdown] slideshow={"slide_type": "notes"}
# The figure draws your $J$ for the four points of section 8.1. Raise $C$: the bottom of the valley should
# move outwards. Once yours is right, leave the penalty out and run both cells again. Where is the bottom now?

# %% slideshow={"slide_type": "subslide"}
exercises.compare("penalised_loss", penalised_loss)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: its gradient.** This time the first column of `X` is all ones, and `w[0]` is the intercept,
# as in section 7.5. Return the whole gradient of the same $J$ as one vector, for labels `y` of 0 and 1 and
# a strength `lam`. Leave the arguments as they were. You may call `logistic.sigmoid`.


# %% slideshow={"slide_type": "fragment"}
def penalised_gradient(X, y, w, lam):
    """X (n, m + 1), y (n,), w (m + 1,), lam a number -> (m + 1,)"""
    ...  # your code here


exercises.check("penalised_gradient", penalised_gradient)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: the features.** Section 8.3 wrote out degree 2 by hand. Now build the polynomial features
# of two inputs for any `degree` from 1 up, without `polynomial.features`. Give each product one column, in
# any order you like. They are meant for a fit that has its own intercept.


# %% slideshow={"slide_type": "fragment"}
def polynomial_features(inputs, degree):
    """inputs (n, 2), degree a whole number -> (n, the number of products)"""
    ...  # your code here


exercises.check("polynomial_features", polynomial_features)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 8.8 Real data: thirty features, and a perfect fit
#
# The table has 30 features for each of its 569 tumours: ten measurements of the cell nuclei, each
# given as a mean, as a standard error (`_error`) and as the mean of the three largest values
# (`_worst`).
#
# 1. Standardise them all, and follow the unpenalised fit with `logistic.history`. Are the tumours
#    separable?
# 2. Set a fifth aside as a test set. On the rest, choose $C$ by the cross-validated log-loss.
#    `pipeline.standardised` keeps the scaling inside the folds. Refit, and test once.
# 3. Read the largest weights. Then look at `compactness`: is a high value good news?

# %% slideshow={"slide_type": "subslide"}
tumours.filter(regex="radius|malignant").head(3)

# %% slideshow={"slide_type": "skip"}
# A start: the row numbers of the two sets, and a procedure for C = 1. Your work goes below.
[(rest, test)] = validation.holdout(len(tumours), share=0.2, seed=0)
procedure = pipeline.standardised(lambda X, y: logistic.fit(X, y, lam=1))

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the fit runs away</summary>
#
# ```python
# tumours = datasets.load("tumours")
# features, y = tumours.drop(columns="malignant"), tumours["malignant"].to_numpy()
# Z = scaling.fit(features).transform(features)
# run = logistic.history(Z, y, lam=0, steps=25)
# signed, lengths = (2 * y - 1) * run.scores(Z), np.linalg.norm(run.coef, axis=1)
# for step in (5, 10, 15, 20, 25):
#     print(f"step {step:2}: {np.sum(signed[step] <= 0)} wrong, length {lengths[step]:.0f}")
# ```
#
# Output:
#
# ```text
# step  5: 8 wrong, length 30
# step 10: 4 wrong, length 256
# step 15: 0 wrong, length 4265
# step 20: 0 wrong, length 9047
# step 25: 0 wrong, length 13810
# ```
#
# By step 15 no tumour is wrong, which proves that they are separable. The weights then grow without
# end. With 30 features to play with, the fit has found a way round every awkward case.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: choosing C</summary>
#
# ```python
# def log_loss(model, X, y):
#     return logistic.log_loss((2 * y - 1) * model.scores(X))
#
#
# X, Cs = features.to_numpy(), np.logspace(-2, 4, 7)
# [(rest, test)] = validation.holdout(len(y), share=0.2, seed=0)
# every_C = pipeline.standardised(lambda X, y: logistic.path(X, y, 1 / Cs))
# folds = validation.stratified(y[rest], k=5, seed=0)
# losses = validation.cross_validate(every_C, X[rest], y[rest], folds, log_loss)
# print("C         ", *(f"{C:6g}" for C in Cs))
# print("training  ", *(f"{each:6.3f}" for each in losses.training.mean(axis=1)))
# print("validation", *(f"{each:6.3f}" for each in losses.mean))
# ```
#
# Output:
#
# ```text
# C            0.01    0.1      1     10    100   1000  10000
# training    0.183  0.086  0.045  0.024  0.008  0.002  0.000
# validation  0.189  0.097  0.076  0.135  0.301  0.539  0.801
# ```
#
# The training loss falls all the way. The validation loss is least at $C = 1$, and the nearly
# perfect fit at $C = 10{,}000$ does worse than always answering ½.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the test, and the weights</summary>
#
# ```python
# C = Cs[losses.mean.argmin()]
# final = pipeline.standardised(lambda X, y: logistic.fit(X, y, 1 / C))(X[rest], y[rest])
# wrong = np.sum(final.predict(X[test]) != y[test])
# print(f"{wrong} of {len(test)} wrong, log-loss {log_loss(final, X[test], y[test]).mean():.3f}")
# w = final.model.coef
# for j in [*np.argsort(-np.abs(w))[:3], features.columns.get_loc("compactness")]:
#     alone = np.corrcoef(X[rest, j], y[rest])[0, 1]
#     print(f"{features.columns[j]:15} weight {w[j]:5.2f}, correlation with the label {alone:.2f}")
# ```
#
# Output:
#
# ```text
# 3 of 114 wrong, log-loss 0.097
# radius_error    weight  1.37, correlation with the label 0.57
# texture_worst   weight  1.11, correlation with the label 0.47
# concave_points  weight  1.04, correlation with the label 0.78
# compactness     weight -0.48, correlation with the label 0.58
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: what the weights mean</summary>
#
# The fit leans most on nuclei that vary in size, on the roughest textures and on dents in the
# outlines. One SD more of `radius_error`, with the other 29 features fixed, multiplies the odds by
# $e^{1.37} \approx 4$.
#
# But the other features seldom stay fixed. `compactness` has a negative weight, although on its own
# it goes with cancer. (Despite the name, it is high for a ragged outline.) It is closely related to
# `concavity` and `concave_points`, and its weight only adjusts what they have said already. It is
# chapter 5's balcony again.
#
# Three mistakes in 114 sounds good. But a missed cancer and a false alarm are very different
# mistakes, and we have counted them alike. That is the next chapter's subject.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - On **separable** data, enlarging a separating $(w, b)$ always lowers the log-loss, so it has no
#   minimum.
# - With both classes present, the **L2 penalty** gives exactly one. A larger $C = 1/\lambda$ means
#   *less* regularisation.
# - Too weak a penalty can ruin the probabilities while the accuracy holds. Standardise inside the
#   folds, and choose $C$ by the validation log-loss.
# - The **L1 penalty** holds a weight at exactly zero until the pull on it reaches $\lambda$.
# - The model shines when the log-odds are roughly linear. Curves and **interactions** need features
#   of their own.
# - A weight helps to predict. Units, multicollinearity and confounding keep it from measuring a cause.

# %% slideshow={"slide_type": "skip"}
exercises.progress("regularised_logistic")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** Albert and Anderson, "On the Existence of Maximum Likelihood Estimates in
# Logistic Regression Models" (*Biometrika*, 1984), for exactly when the fit runs away. Tibshirani,
# "Regression Shrinkage and Selection via the Lasso" (*Journal of the Royal Statistical Society B*,
# 1996), for the L1 penalty. Hastie, Tibshirani and Friedman, *The Elements of Statistical
# Learning*, section 4.4, for its use in logistic regression.
#
# **Previous:** [7. Logistic regression](07_logistic.ipynb).
# **Next:** [9. Precision, recall and ROC](09_roc.ipynb) asks whether a 99%-accurate detector can be useless.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
