# %% [markdown] slideshow={"slide_type": "slide"}
# # 7. Logistic regression
#
# **How does a score become a probability?**
#
# Twelve students sat an exam, and this time we are told only who passed. One passed after four hours
# of practice, and another failed after five. A friend of yours has practised for six. "You will pass"
# claims too much, and "who knows?" too little. The useful answer is a probability. But a weighted sum
# of features can be any number at all, and a probability must lie between 0 and 1.

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - turn a linear score into a probability, and say what a weight does to the odds;
# - draw a classifier's boundary from its weights;
# - derive the log-loss and its gradient, and prove that the loss is convex;
# - fit the model in a few lines, and check whether its probabilities deserve belief.
#
# *About 100 minutes, with a natural break after section 7.4. You need gradient descent from
# [chapter 1](01_least_squares.ipynb) and likelihood from [chapter 3](03_likelihood.ipynb). The last task
# uses chapter 6's cross-validation.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life.

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import calibration, datasets, exercises, logistic, ols, validation
from course_lib.figures import logistic as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 7.1 When the target is a class
#
# So far we have mostly predicted amounts. Now, as in section 6.7, each student belongs to one of two
# **classes**, and we want a classifier. One class is called **positive**, here those who passed, and
# the other **negative**. The label $y_i$ is 1 for positive and 0 for negative. Here are the
# (invented) hours $x_i$ and the labels.

# %% slideshow={"slide_type": "fragment"}
x = np.array([1, 2, 2.5, 3.5, 4, 5, 4, 5, 5.5, 6.5, 7, 8])
y = np.array([0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1])
n = len(y)

# %% [markdown] slideshow={"slide_type": "subslide"}
# Labels are numbers, so nothing stops us from fitting a least-squares line to them, and predicting a
# pass wherever it reaches ½. What is its accuracy, the share that it gets right?

# %% slideshow={"slide_type": "fragment"}
heights = ols.fit(x, y).predict(x)
print(f"accuracy {np.mean((heights >= 0.5) == y):.0%}")
print(f"heights from {heights.min():.2f} to {heights.max():.2f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# Ten of the twelve are right. But the heights are no probabilities: one student would have a chance of
# −16%, and another of 116%. Every sloping line leaves the range from 0 to 1 somewhere.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 7.2 The model: from a score to a probability
#
# We keep the weighted sum, and call it the **score**. (It is the model's number, and not a student's
# marks.) For a vector $x$ of $m$ features, it is
#
# $$s = w^\top x + b .$$
#
# The intercept, $w_0$ in chapter 1, is now called $b$. Many books write the dot product $w^\top x$ as
# $w \cdot x$. With our one feature, the score is just $wx + b$.
#
# Write $p$ for the probability that $y = 1$, given $x$. (In this chapter $p$ never counts columns.) We
# need a way to express $p$ on a scale that, like the score, has no ends.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Two steps remove the two ends. The **odds** $p/(1 - p)$ compare yes with no: a probability of 0.8 is
# odds of 4, or four passes to each fail. Odds have no ceiling, but they are never negative. Their
# logarithm, the **log-odds** or **logit**, has no floor either.

# %% slideshow={"slide_type": "fragment"}
for p in (0.01, 0.2, 0.5, 0.8, 0.99):
    print(f"probability {p:4.2f}   odds {p / (1 - p):5.2f}   log-odds {np.log(p / (1 - p)):5.2f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Logistic regression** assumes that *the log-odds are the score*. Despite its name, it is used as a
# classifier. To get $p$ back, take exponentials, multiply by $1 - p$, and collect the terms in $p$:
#
# $$\log \frac{p}{1 - p} = s \quad\Longrightarrow\quad p = e^s (1 - p) \quad\Longrightarrow\quad
# p\,(1 + e^s) = e^s .$$
#
# Divide by $1 + e^s$, and then divide top and bottom by $e^s$:
#
# $$\boxed{p = \sigma(s) = \frac{1}{1 + e^{-s}}}$$
#
# This S-shaped function is the **sigmoid**, or logistic function. It shares only a letter with the
# standard deviation.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The sigmoid rises from nearly 0, through $\sigma(0) = \tfrac12$, to nearly 1. It treats the two classes
# alike, for the probability of the other class is the sigmoid of the opposite score:
#
# $$1 - \sigma(s) = \frac{e^{-s}}{1 + e^{-s}} = \frac{1}{e^{s} + 1} = \sigma(-s) .$$


# %% slideshow={"slide_type": "fragment"}
def sigmoid(s):
    """The probability whose log-odds are s."""
    return 1 / (1 + np.exp(-s))


s = np.array([-6, -2, 0, 2, 6])
assert np.allclose(sigmoid(s), logistic.sigmoid(s))
assert sigmoid(40) == 1  # never quite true, but a float cannot hold the difference
sigmoid(s)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Your probability of passing is 0.5. A little more practice doubles your odds. What is your
# probability now?
#
# <details><summary>1: it doubles too.</summary>
#
# Then what would a second doubling do? A probability of 1 means infinite odds.
#
# </details>
# <details><summary>2/3.</summary>
#
# Right. The odds go from 1 to 2: two passes to each fail, so two passes in three.
#
# </details>
# <details><summary>3/4: the chance of failing halves.</summary>
#
# That is three passes to each fail, so the odds would have tripled.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# **What a weight means.** The odds are $e^s$. Raise feature $j$ by one unit and keep the others fixed.
# The score rises by $w_j$, so the odds become $e^{s + w_j} = e^{w_j} e^s$. Wherever you start, they are
# multiplied by the same **odds ratio** $e^{w_j}$.
#
# The library can find $w$ and $b$ for our students; the rest of the chapter shows how. `lam=0` turns off
# a penalty on the weights, which is chapter 8's subject.

# %% slideshow={"slide_type": "fragment"}
fit = logistic.fit(x, y, lam=0)
print(f"w = {fit.coef[0]:.2f}, b = {fit.intercept:.2f}, odds ratio {np.exp(fit.coef[0]):.1f}")
print("after 4, 5, 6 and 7 hours:", fit.probability([4, 5, 6, 7]).round(2))

# %% [markdown] slideshow={"slide_type": "subslide"}
# So your friend, with six hours, has a probability of 0.94.
#
# > **Watch out.** An odds ratio of 6.3 does not mean "6.3 times as likely". Every hour multiplies the
# > *odds* by 6.3. Yet the fifth hour lifts the probability from 0.28 to 0.72, and the seventh only from
# > 0.94 to 0.99. Odds and probability are close only while the probability is small, so that $1 - p$
# > is nearly 1.
#
# When we must name a class, we name the more probable: positive if $p \ge \tfrac12$. The place where the
# prediction changes is the **boundary**. The line and the sigmoid both put it at 4.5 hours.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** The keenest student, who passed, turns out to have practised for 40 hours and not 8. Both
# fits already predicted that pass. We fit them again. Whose boundary moves?
#
# <details><summary>Neither: the student was already on the right side.</summary>
#
# A fit answers to its loss, not to its accuracy. How high is the line at 40 hours, and what is the label?
#
# </details>
# <details><summary>Both: the student has a long lever.</summary>
#
# A lever needs a residual to pull with. At 40 hours the sigmoid is all but 1, and so is the label.
#
# </details>
# <details><summary>Only the line's, to speak of.</summary>
#
# Right. At 40 hours the old line predicts about 7 for a label of 1. The squared loss counts that as a huge
# miss, although it is on the right side. The sigmoid cannot overshoot.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.line_and_sigmoid()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Drag the ringed student to the right. The pink line flattens to get nearer to that one point, and
#    its boundary, the upright line, slides into the students who passed. The blue boundary stays at 4.50 hours.
# 2. Press *Tireless: 40 hours*. Least squares now asks for 7.17 hours, and predicts a fail for five of the
#    six who passed. Its accuracy has fallen from 83% to 58%, because one student was *too right*.
# 3. Press *Passed with no practice*. Now both boundaries move, and the sigmoid flattens. Logistic
#    regression does not ignore distant points. It all but ignores those that it already predicts well.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 7.3 The loss: how surprising are the labels?
#
# Which $w$ and $b$ are best? We might ask for the highest accuracy. But move the weights a little and
# the accuracy almost always stays the same, so it shows no way to improve. Nor can it tell a probability
# of 0.51 from one of 0.99.
#
# Chapter 3 has a recipe: say how the data arise, and minimise minus the log-likelihood. Each label is a
# Bernoulli variable, as in the survey, except that student $i$ has a probability of their own,
# $p_i = \sigma(s_i)$. One formula covers both outcomes, since a power of 0 turns a factor into 1:
#
# $$P(y_i) = p_i^{\,y_i} (1 - p_i)^{1 - y_i} =
# \begin{cases} p_i & \text{if } y_i = 1, \\ 1 - p_i & \text{if } y_i = 0. \end{cases}$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# Assume that, given the features, the labels are independent: nobody copied. Then the likelihood is the
# product of the $P(y_i)$, and minus its logarithm is a sum. This is the **log-loss**, or
# **cross-entropy**:
#
# $$\boxed{L(w, b) = -\sum_{i=1}^n \bigl[\, y_i \log p_i + (1 - y_i) \log (1 - p_i) \,\bigr]}$$
#
# Each student costs *minus the logarithm of the probability that we gave to what happened*. A
# probability of 1 costs nothing, and ½ costs $\log 2 \approx 0.69$. As the probability falls towards 0,
# the cost grows without limit.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **A shorter form.** Recode the labels as $\tilde y = 2y - 1$, which is $+1$ or $-1$. A pass has
# probability $\sigma(s)$ and a fail has $1 - \sigma(s) = \sigma(-s)$, so either way what happened has
# probability $\sigma(\tilde y s)$. Its cost is
#
# $$-\log \sigma(\tilde y s) = -\log \frac{1}{1 + e^{-\tilde y s}} = \log\bigl(1 + e^{-\tilde y s}\bigr) .$$
#
# The product $\tilde y s = \tilde y\,(w^\top x + b)$ is the **signed score**. It is positive when the
# score is on the label's side of zero, and negative when it is on the wrong side. Its size says how sure
# the model was. Chapters 10 and 11 use only labels of $\pm 1$, and write it $y\,s$.

# %% slideshow={"slide_type": "subslide"}
s = fit.coef[0] * x + fit.intercept
p, signed = sigmoid(s), (2 * y - 1) * s
costs = -(y * np.log(p) + (1 - y) * np.log(1 - p))

assert np.allclose(costs, np.log(1 + np.exp(-signed)))
assert np.allclose(costs, logistic.log_loss(signed))
print(f"L = {costs.sum():.2f}, of which the two mistakes cost {costs[signed < 0].sum():.2f}")

# %% [markdown] slideshow={"slide_type": "fragment"}
# > **Watch out.** The long form needs labels of 0 and 1, and the short form labels of $\pm 1$. Mix them
# > up and you still get a number, with no error message.

# %% [markdown] slideshow={"slide_type": "notes"}
# The short form is also the better start for a computer. At a score of 40, $p$ is rounded to exactly 1,
# and the long form takes the logarithm of 0. The library works from the signed score, and arranges the
# sum so that no exponential can **overflow**, or grow too large for a float.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 7.4 The boundary, with two features
#
# Take twenty other (invented) students and two features: $x_1$ and $x_2$ are their hours of practice and of sleep,
# each counted from the usual amount. A student is now a point of a plane.
#
# **Predict.** The sigmoid is a curve. What shape is the boundary between predicted passes and fails?
#
# <details><summary>A straight line.</summary>
#
# Right. The sigmoid changes the value that each point gets. It does not change *which* points share a
# value: they are those with the same score.
#
# </details>
# <details><summary>An S, like the sigmoid.</summary>
#
# The S is in the probability, which is a height *above* the plane. Ask where that height is ½.
#
# </details>
# <details><summary>Whatever shape the data need.</summary>
#
# The data choose only three numbers, $w_1$, $w_2$ and $b$. The model has already fixed the shape.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# The sigmoid is ½ only at a score of 0. So the boundary is
#
# $$w^\top x + b = 0 ,$$
#
# a line for two features and a plane for three. That makes logistic regression a **linear classifier**.
# Any other probability belongs to another fixed score, and so to a parallel line.
#
# If the points $a$ and $c$ both lie on the boundary, subtracting their equations gives
# $w^\top (a - c) = 0$. So $w$ is perpendicular to the boundary, and is called its **normal vector**.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Start at a point $a$ on the boundary, and walk a distance $d$ along $w$, to
# $x = a + d\, w / \lVert w \rVert$. The score there is
#
# $$s = \underbrace{w^\top a + b}_{0} + d\, \frac{w^\top w}{\lVert w \rVert} = \lVert w \rVert\, d .$$
#
# So $w$ points to the positive side. Count $d$ as negative on the other side, and call it the **signed
# distance**. Every point can be reached by such a walk, so as long as $w \ne 0$ the whole model reads
#
# $$p = \sigma\bigl(\lVert w \rVert \times \text{signed distance from the boundary}\bigr) .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Take the best fit, and double both $w$ and $b$. What changes?
#
# <details><summary>Nothing: it is the same line.</summary>
#
# It is the same line. But every score has doubled, and the probabilities come from the scores.
#
# </details>
# <details><summary>The boundary moves, and the accuracy with it.</summary>
#
# $2w^\top x + 2b = 0$ holds at exactly the same points as $w^\top x + b = 0$.
#
# </details>
# <details><summary>The log-loss, but not the accuracy.</summary>
#
# Right. No score changes its sign, so every predicted class stays. But the model is surer of each of
# them, the wrong ones included.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# In the figure you set the length and direction of $w$, and how far the boundary is shifted from the
# origin along $w$. The intercept follows, as $b = -\lVert w \rVert \times \text{shift}$, so lengthening
# the arrow scales $w$ and $b$ together. The right panel shows the same students by their signed distance,
# at the height of their labels. Its stripes are the key to the map's colours.

# %% slideshow={"slide_type": "slide"}
figures.probability_map()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Swing the arrow round. The boundary turns with it, always at a right angle, and the bands stay
#    straight and parallel. Can you bring the log-loss under 7?
# 2. Press *Maximum likelihood*, then *Twice as long*. The boundary and the accuracy of 85% stay, but the
#    bands narrow and the sigmoid steepens. The log-loss rises from 6.50 to 8.05: the seventeen right
#    answers save less than the three mistakes now cost.
# 3. Press *Half as long*. The accuracy is 85% again, and the log-loss is 7.49. Too little confidence costs
#    something too. The log-loss chooses how sure to be, which the accuracy cannot do.
# 4. Press *No length at all*. Every student gets ½, and $L = 20 \log 2 = 13.86$. Now make the arrow long
#    and point it the wrong way. A confident fool does far worse than that.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 7.5 The gradient
#
# To walk downhill we need slopes. First the sigmoid's, by the chain rule on $(1 + e^{-s})^{-1}$:
#
# $$\sigma'(s) = \frac{e^{-s}}{(1 + e^{-s})^2} = \frac{1}{1 + e^{-s}} \cdot \frac{e^{-s}}{1 + e^{-s}} = p\,(1 - p) .$$
#
# This is ¼ at $p = \tfrac12$, and less everywhere else. Far out on either side it is nearly 0.

# %% [markdown] slideshow={"slide_type": "subslide"}
# One student's loss is $L_i = -y \log p - (1 - y) \log (1 - p)$. It depends on the score through $p$, so
# differentiate with respect to $p$, and multiply by $\sigma'(s)$:
#
# $$
# \begin{aligned}
# \frac{\mathrm d L_i}{\mathrm d s} &= \left( -\frac yp + \frac{1 - y}{1 - p} \right) p\,(1 - p) \\
# &= -y\,(1 - p) + (1 - y)\, p \\
# &= p - y .
# \end{aligned}
# $$
#
# The sigmoid's slope has cancelled. What remains is the prediction minus the label. As in section
# 1.5, the size of this derivative is the student's pull.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** We could keep the sigmoid and charge the squared error $(p - y)^2$ instead. Under that loss,
# which of these students pulls hardest? All three passed.
#
# <details><summary>The one who was given p = 0.0025.</summary>
#
# That one has the largest loss. But the pull is the loss's *slope*, and raising this score a little
# hardly changes $p$.
#
# </details>
# <details><summary>The one who was given p = 0.5.</summary>
#
# Right. By the chain rule the slope is $2(p - y)\, p\,(1 - p)$. This time nothing cancels the sigmoid's
# slope, which is nearly 0 whenever the model is sure, rightly or wrongly.
#
# </details>
# <details><summary>The one who was given p = 0.9975.</summary>
#
# That prediction is almost perfect, so there is next to nothing to gain by changing it.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.two_losses()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Drag the ring to the left. The log-loss becomes a straight ramp, and its pull rises towards 1. The
#    worse the mistake, the harder the correction, up to that limit.
# 2. Press *Sure and right*. Neither loss pulls much. That is why the tireless student left the sigmoid
#    alone.
# 3. Press *Unsure*, then *Sure and wrong*. The squared error's pull *falls*, from 0.25 to 0.0049, while
#    the log-loss's nearly doubles, to 0.9975: about 200 times as hard. Squared error through a sigmoid barely
#    corrects its worst mistakes.
# 4. Press *Sure and wrong, for a fail*. The picture is mirrored, because the loss depends only on the
#    signed score.
# 5. Slide the ring from end to end, and watch the tangents. The blue curve never dips below its tangent.
#    In the shaded half the pink one does. Section 7.6 shows why that matters.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **From the score to the weights.** For the algebra, bring back chapter 1's trick. Give $X$ a column of
# ones, and let $b$ be its weight $w_0$. Then $s_i = \sum_j X_{ij} w_j$, so
# $\partial s_i / \partial w_j = X_{ij}$. Use the chain rule once more, and add up the students:
#
# $$\frac{\partial L}{\partial w_j} = \sum_{i=1}^n (p_i - y_i)\, X_{ij}, \qquad\text{that is,}\qquad
# \boxed{\nabla L(w) = X^\top \bigl(\sigma(Xw) - y\bigr)}$$
#
# Chapter 1's gradient was $X^\top (Xw - y)/n$. Apart from the $n$ (our $L$ is a sum, not a mean), only the
# prediction has changed.


# %% slideshow={"slide_type": "subslide"}
def loss(w):
    """The log-loss of the weights w (2,), the intercept first."""
    return np.sum(np.log(1 + np.exp(-(2 * y - 1) * (X @ w))))


def gradient(w):
    """The gradient (2,) of that loss."""
    return X.T @ (sigmoid(X @ w) - y)


X = np.column_stack([np.ones(n), x])
w, h = np.array([-1.0, 0.5]), 1e-6
nudged = [(loss(w + h * e) - loss(w - h * e)) / (2 * h) for e in np.eye(2)]  # as in section 1.7
assert np.allclose(gradient(w), nudged)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** In chapter 3, 117 of 400 people recalled methanol's formula, and 283 did not. Fit logistic
# regression to those answers with no features, only an intercept. What is $b$?
#
# <details><summary>log(117/283).</summary>
#
# Right. Everybody gets the same $p = \sigma(b)$, and the gradient is $\sum_i (p - y_i) = 400p - 117$. It
# is zero at chapter 3's estimate $p = 117/400$, whose odds are $117/283$.
#
# </details>
# <details><summary>117/400.</summary>
#
# That is the fitted probability, $\sigma(b)$. The intercept is a score.
#
# </details>
# <details><summary>log(117/400).</summary>
#
# That is the logarithm of the probability. Odds compare the yeses with the noes, not with everybody.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# With features too, the column of ones gives $\sum_i (p_i - y_i) = 0$ at the minimum. So the fitted
# probabilities add up to the number of positives, just as least-squares residuals add up to zero.

# %% slideshow={"slide_type": "fragment"}
survey = logistic.fit(np.zeros(400), np.repeat([1, 0], [117, 283]), lam=0)  # a blank feature
print(f"b = {survey.intercept:.4f}, and log(117/283) = {np.log(117 / 283):.4f}")
print(f"our students' probabilities add up to {fit.probability(x).sum():.4f}; {y.sum()} passed")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 7.6 One valley, and the way down
#
# The equations $X^\top (\sigma(Xw) - y) = 0$ are not linear in $w$, and in general no formula solves
# them. We must walk downhill. Could the walk end in a hollow that is not the lowest?
#
# Not if the loss is **convex**, which for a smooth function means that along every straight line its
# second derivative is never negative. Along such a line the slope can only rise, so the function never
# dips below a tangent. At a point of zero gradient all the tangents are level. Hence *nowhere is lower*.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **The log-loss is convex.** One student's loss has slope $p - y$, so its second derivative with respect
# to the score is $\sigma'(s) = p\,(1 - p)$, which is positive.
#
# Now move the weights along any line $w + tu$. The score $s_i$ changes at the constant rate $(Xu)_i$, so
# each differentiation with respect to $t$ brings out that factor:
#
# $$\frac{\mathrm dL}{\mathrm dt} = \sum_i (p_i - y_i)\, (Xu)_i , \qquad
# \frac{\mathrm d^2L}{\mathrm dt^2} = \sum_i p_i (1 - p_i)\, (Xu)_i^2 \;\ge\; 0 .$$
#
# It is zero only if $Xu = 0$. So when the columns of $X$ are linearly independent, there is at most one
# minimum.

# %% [markdown] slideshow={"slide_type": "notes"}
# The squared error through a sigmoid has no such guarantee: you saw it dip below its tangent.
#
# Why only "at most" one? If some boundary leaves no point on the wrong side, the log-loss has no minimum
# at all, and `logistic.fit` with `lam=0` raises an error that says so. Chapter 8 tells that story.
# Every boundary has one of our students on its wrong side, so we are safe.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **How long a step?** Put the numbers $p_i (1 - p_i)$ on the diagonal of a matrix $D$. The second
# derivative is then $u^\top H u$, where
#
# $$H = X^\top D X$$
#
# is the **Hessian**, the matrix of the second partial derivatives of $L$ (and no relation of chapter 2's
# hat matrix). Its eigenvalues are the curvatures of the valley, and chapter 1's rule was to keep $\eta$
# under 2 divided by the largest. Here they change as we walk. But $p\,(1 - p) \le \tfrac14$, so
# $u^\top H u \le \tfrac14 \lVert Xu \rVert^2$, and none ever exceeds the largest eigenvalue of $X^\top X / 4$.

# %% slideshow={"slide_type": "fragment"}
print(f"any step size under {2 / np.linalg.eigvalsh(X.T @ X / 4).max():.4f} is safe")

# %% slideshow={"slide_type": "subslide"}
w = np.zeros(2)
for step in range(1, 10_001):
    w = w - 0.025 * gradient(w)
    if step in (1, 10, 100, 1000, 10_000):
        print(f"step {step:5}: b = {w[0]:6.3f}, w = {w[1]:.3f}, L = {loss(w):.4f}")

w_hat = np.array([fit.intercept, *fit.coef])
assert np.allclose(w, w_hat, atol=1e-3)

# %% [markdown] slideshow={"slide_type": "fragment"}
# That is all there is to fitting logistic regression, and it agrees with the library. But it took 10,000
# steps to get three decimals: like chapter 1's, this valley is long and narrow.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 7.7 A faster way: Newton's method
#
# Descent uses one step size for steep and flat directions alike. The Hessian knows which is which. By
# Taylor's formula, near the current $w$ the loss is close to a bowl:
#
# $$L(w + u) \approx L(w) + \nabla L^\top u + \tfrac12\, u^\top H u .$$
#
# By the two rules of section 1.4, the bowl's gradient with respect to $u$ is $\nabla L + Hu$. That is
# zero at $u = -H^{-1} \nabla L$. **Newton's method** jumps there, fits a new bowl, and repeats:
#
# $$\boxed{w \leftarrow w - H^{-1} \nabla L(w)}$$

# %% slideshow={"slide_type": "subslide"}
w = np.zeros(2)
for step in range(1, 7):
    p = sigmoid(X @ w)
    H = X.T @ np.diag(p * (1 - p)) @ X
    w = w - np.linalg.solve(H, gradient(w))
    print(f"step {step}: {np.linalg.norm(w - w_hat):.6f} from the minimum")

assert np.allclose(w[1:], logistic.history(x, y, lam=0, steps=6).coef[-1])

# %% [markdown] slideshow={"slide_type": "fragment"}
# Six steps beat ten thousand. Near the minimum the bowl fits so well that each step about doubles the
# number of correct digits.

# %% [markdown] slideshow={"slide_type": "notes"}
# There are two catches. Far from the minimum the bowl can be a poor likeness, and a full jump can land
# higher than it began. So `logistic.fit`, which uses Newton's method, halves a doubtful step until the
# loss falls enough. And every step builds and solves a system with an equation for each weight. That is
# quick for dozens of weights and hopeless for millions, which is why the neural networks of chapter
# 12 are trained by descent.
#
# Each step solves a weighted least-squares problem (section 4.4), in which row $i$ has the trust
# $p_i (1 - p_i)$. So statisticians call the method **iteratively reweighted least squares**.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 7.8 Can the probabilities be believed?
#
# The sigmoid always returns a number between 0 and 1, but that does not make the number true. A model is
# **calibrated** if, of the cases to which it gives about 0.8, about 80% are positive, and likewise for
# every other probability.
#
# To check, sort the cases into **bins** by their predicted probability. In each bin, compare the mean
# prediction with the share of positives. Twelve students can fill only two bins; the usual number is five
# or ten. And as in chapter 6, a fair check uses cases that the fit has not seen.

# %% slideshow={"slide_type": "subslide"}
p = fit.probability(x)
table = calibration.table(y, p, bins=2)
for k, inside in enumerate([p <= 0.5, p > 0.5]):
    predicted, observed = p[inside].mean(), y[inside].mean()
    assert np.allclose([predicted, observed], [table.predicted[k], table.observed[k]])
    print(f"{inside.sum()} students: predicted {predicted:.2f}, observed {observed:.2f}")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 7.9 Exercises
#
# **Exercise 1: the model.** At a score of $-1000$ our `sigmoid` asks for $e^{1000}$, which overflows.
# Write a sigmoid for an array of scores, of any size, that never overflows. The check counts an
# overflow as an error, even if the answer would have come out right.


# %% slideshow={"slide_type": "fragment"}
def safe_sigmoid(s):
    """s (n,) -> (n,)"""
    ...  # your code here


exercises.check("safe_sigmoid", safe_sigmoid)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: the loss.** A colleague sends you labels `signs`, each $+1$ or $-1$, and a model's
# probabilities `p` that the label is $+1$, all strictly between 0 and 1. Return the log-loss $L$: minus the
# natural logarithm of the likelihood of all these labels. There may be thousands of them.


# %% slideshow={"slide_type": "fragment"}
def total_log_loss(signs, p):
    """signs (n,), p (n,) -> a number"""
    ...  # your code here


exercises.check("total_log_loss", total_log_loss)

# %% [markdown] slideshow={"slide_type": "notes"}
# The figure slides the boundary past our twelve students, and asks your function for the loss at each place.
# A log-loss is smooth and never negative. Is yours?

# %% slideshow={"slide_type": "subslide"}
exercises.compare("total_log_loss", total_log_loss)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: the algorithm.** Take one step of gradient descent on $L$, with step size `eta` and labels
# `y` of 0 and 1. This time `X` has *no* column of ones, so work out $\partial L / \partial b$ for yourself.
# Return the new weights and then the new intercept, and leave the arguments as they were. You may call
# `sigmoid`.


# %% slideshow={"slide_type": "fragment"}
def logistic_step(X, y, w, b, eta):
    """X (n, m), y (n,), w (m,), b and eta numbers -> w (m,), b a number"""
    ...  # your code here


exercises.check("logistic_step", logistic_step)

# %% [markdown] slideshow={"slide_type": "notes"}
# Now your steps train the twenty students of section 7.4, from an arrow that points the wrong way. Once your
# function passes, multiply $p - y$ by $p\,(1 - p)$, as the squared error would, and run both cells again.

# %% slideshow={"slide_type": "subslide"}
exercises.compare("logistic_step", logistic_step)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 7.10 Real data: is the tumour malignant?
#
# We have samples from 569 breast tumours in Wisconsin (Wolberg, Street and Mangasarian, 1995). `radius` is
# the mean radius of a sample's *cell nuclei*, in the units of its image. `malignant` is the diagnosis:
# cancer, or else **benign**.
#
# 1. Check which label means cancer. The source reports 212 malignant tumours and 357 benign.
# 2. Predict `malignant` from `radius`, with `lam=0`. Find the boundary, and say in one sentence what the
#    odds ratio means.
# 3. Use `validation.k_fold` to give each tumour a probability from a fit that has not seen it. Does the
#    accuracy beat always saying "benign"? Does `calibration.table` find the probabilities calibrated?

# %% slideshow={"slide_type": "subslide"}
tumours = datasets.load("tumours")
tumours.groupby("malignant")["radius"].describe().round(1)

# %% slideshow={"slide_type": "skip"}
# A start: the row numbers of the first of five splits. Your work goes below.
train, held = validation.k_fold(len(tumours), k=5, seed=0)[0]
len(train), len(held)

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the labels and the odds ratio</summary>
#
# ```python
# tumours = datasets.load("tumours")
# radius, y = tumours["radius"].to_numpy(), tumours["malignant"].to_numpy()
# fit = logistic.fit(radius, y, lam=0)
# w, b = fit.coef[0], fit.intercept
# print(f"{y.sum()} have the label 1; w = {w:.2f}, b = {b:.2f}, boundary at {-b / w:.2f}")
# swapped = logistic.fit(radius, 1 - y, lam=0)
# print(f"odds ratio {np.exp(w):.2f}; with the labels swapped {np.exp(swapped.coef[0]):.2f}")
# ```
#
# Output:
#
# ```text
# 212 have the label 1; w = 1.03, b = -15.25, boundary at 14.75
# odds ratio 2.81; with the labels swapped 0.36
# ```
#
# So 1 means cancer. Samples whose nuclei are one unit larger in radius have about 2.8 times the odds of
# being malignant. scikit-learn's copy of this table gives cancer the label 0. That fits just as well, with
# every sign reversed, and a careless reader would conclude that large nuclei are good news.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: held-out probabilities</summary>
#
# ```python
# p = np.empty(len(y))
# for train, held in validation.k_fold(len(y), k=5, seed=0):
#     p[held] = logistic.fit(radius[train], y[train], lam=0).probability(radius[held])
# print(f"accuracy {np.mean((p >= 0.5) == y):.0%}, against {np.mean(y == 0):.0%} for 'benign'")
# table = calibration.table(y, p)
# chance = np.sqrt(table.predicted * (1 - table.predicted) / table.count)
# for row in zip(table.count, table.predicted, table.observed, chance):
#     print("{:3} tumours: predicted {:.2f}, observed {:.2f}, chance ±{:.2f}".format(*row))
# ```
#
# Output:
#
# ```text
# accuracy 88%, against 63% for 'benign'
# 289 tumours: predicted 0.06, observed 0.07, chance ±0.01
#  66 tumours: predicted 0.28, observed 0.27, chance ±0.06
#  45 tumours: predicted 0.50, observed 0.38, chance ±0.07
#  31 tumours: predicted 0.68, observed 0.84, chance ±0.08
# 138 tumours: predicted 0.96, observed 0.96, chance ±0.02
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: are they calibrated?</summary>
#
# Even a true probability $p$ is not matched exactly. Among $k$ independent cases, the share of positives
# has an SD of $\sqrt{p\,(1 - p)/k}$, which is the column `chance`.
#
# The three largest bins agree closely. The other two miss by 0.12 and 0.16. But they are small, and
# neither miss is more than about two SDs. So the table shows no clear fault, and is too
# thin to vouch for the middle of the range.
#
# Calibration also belongs to a population. Here 37% of the tumours are malignant. In a clinic with the
# same kinds of tumour but far fewer cancers, the same fit would give probabilities that are too high.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - **Model:** the score $s = w^\top x + b$ is the log-odds, so $p = \sigma(s)$. One more unit of feature
#   $j$ multiplies the odds by $e^{w_j}$.
# - The boundary $s = 0$ is straight, with normal vector $w$. Scaling up $w$ and $b$ together changes the
#   confidence, and no predicted class.
# - **Loss:** Bernoulli labels give the log-loss, $\log(1 + e^{-\tilde y s})$ for each point. It pulls hard
#   on confident mistakes, and leaves confident right answers alone.
# - **Algorithm:** $\nabla L = X^\top (\sigma(Xw) - y)$, and $L$ is convex. Where a minimum exists, descent
#   finds it in many cheap steps and Newton's method in a few costly ones.
# - Accuracy judges the classes. To judge the probabilities, use the log-loss and check the calibration.

# %% slideshow={"slide_type": "skip"}
exercises.progress("logistic")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** James, Witten, Hastie and Tibshirani, *An Introduction to Statistical Learning*,
# chapter 4, for logistic regression in practice. Bishop, *Pattern Recognition and Machine Learning*,
# sections 4.3.2 and 4.3.3, for the gradient and reweighted least squares. Boyd and Vandenberghe, *Convex
# Optimization*, chapter 9, for why descent and Newton's method converge.
#
# **Previous:** [6. Validation and learning curves](06_validation.ipynb).
# **Next:** [8. Regularising logistic regression](08_regularised_logistic.ipynb) asks what goes wrong when
# a boundary gets every point right.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
