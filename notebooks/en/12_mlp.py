# %% [markdown] slideshow={"slide_type": "slide"}
# # 12. Multilayer perceptrons and backpropagation
#
# **No line solves XOR. How can two?**
#
# Chapter 8's staircase lamp is lit when exactly one of its two switches is up. A child learns this rule
# in a minute, yet it defeated logistic regression, and then the perceptron. We rescued the first by
# inventing a feature. Could a model invent its own? Feed two lines into a third, and it can. But then
# who tells the two in the middle what they ought to have said?

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - build a network that solves XOR, and say why it needs a bend;
# - turn one score for each class into probabilities, with softmax;
# - derive backpropagation from the chain rule, write it in six lines, and check it;
# - say why training starts from random weights, and why spare units help.
#
# *About 130 minutes, with a natural break after section 12.5. You need the chain rule, logistic regression
# and its penalty (chapters [7](07_logistic.ipynb) and [8](08_regularised_logistic.ipynb)), and the
# perceptron (chapter 10). The last task uses chapter 6's learning curves.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life.

# %% slideshow={"slide_type": "skip"}
import matplotlib.pyplot as plt
import numpy as np

import course_lib
from course_lib import datasets, exercises, logistic, mlp, validation
from course_lib.figures import mlp as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 12.1 Four points that no line separates
#
# Here is XOR, *exclusive or*, once more. Write 1 for a switch that is up and for a lamp that is lit, and 0
# otherwise. The four cases are the corners of a square, and opposite corners share a class.

# %% slideshow={"slide_type": "fragment"}
X = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])
y = np.array([0, 1, 1, 0])

# %% [markdown] slideshow={"slide_type": "subslide"}
# Recall the argument of section 10.7. A linear classifier says 1 where its score
# $s = w_1 x_1 + w_2 x_2 + b$ is zero or more. So it needs
#
# | $(x_1, x_2)$ | $y$ | Needed |
# |:-:|:-:|:--|
# | $(0, 0)$ | 0 | $b < 0$ |
# | $(0, 1)$ | 1 | $w_2 + b \ge 0$ |
# | $(1, 0)$ | 1 | $w_1 + b \ge 0$ |
# | $(1, 1)$ | 0 | $w_1 + w_2 + b < 0$ |
#
# Add the middle two: $w_1 + w_2 + 2b \ge 0$. Add the outer two: $w_1 + w_2 + 2b < 0$. No weights
# satisfy both. The fault lies with the *model*, so no loss and no algorithm can mend it.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The same proof as a picture: link the two points of each class by a straight segment. If both ends
# of a link lie on one side of a line, all of it does. But the two links cross at
# $(\tfrac12, \tfrac12)$, and that point cannot lie on both sides.
#
# So here is a plan. First *move* the points until the links come apart. Then draw the line. In section 8.5
# we moved them ourselves, with the feature $x_1 x_2$. This time the move will have weights, and be learnt.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 12.2 Hidden units move the points
#
# A **unit** forms a weighted sum $z = w^\top x + b$, and puts out $h = f(z)$. In a network the
# intercept $b$ is called the **bias** (no relation to chapter 4's), and $f$ is the **activation**.
#
# | Activation | $f(z)$ | Its shape |
# |:--|:--|:--|
# | sign | $+1$ or $-1$ | the perceptron's step: flat on both sides, so it gives descent no slope |
# | **ReLU**, the rectified linear unit | $\max(0, z)$ | flat, then a ramp |
# | sigmoid | $\sigma(z) = 1/(1 + e^{-z})$ | chapter 7's smooth step from 0 to 1 |
# | **tanh** | $(e^z - e^{-z})/(e^z + e^{-z})$ | the same step, from $-1$ to $1$: it equals $2\sigma(2z) - 1$ |

# %% [markdown] slideshow={"slide_type": "subslide"}
# Let $t = x_1 + x_2$ count the switches that are up. As $t$ runs through 0, 1, 2 we want 0, 1, 0:
# a rise and then a fall. One ReLU makes the rise. A second wakes up at $t = 1$, and subtracting it
# twice turns the slope from $+1$ to $-1$:
#
# $$h_1 = \mathrm{ReLU}(t), \qquad h_2 = \mathrm{ReLU}(t - 1), \qquad \hat y = h_1 - 2h_2 .$$

# %% slideshow={"slide_type": "fragment"}
t = X.sum(axis=1)
h1, h2 = np.maximum(0, t), np.maximum(0, t - 1)
print(f"h1 = {h1},  h2 = {h2},  h1 - 2 h2 = {h1 - 2 * h2}")

# %% [markdown] slideshow={"slide_type": "notes"}
# That is XOR exactly. The first two units are called **hidden**, because the data say nothing about
# what they should put out. The third, the **output unit**, is an ordinary linear model. It just sees
# the features $(h_1, h_2)$ in place of $(x_1, x_2)$. To make it a classifier, give it the score
# $h_1 - 2h_2 - \tfrac12$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Leave out the activation, so that $h = z$. To make up for it, you may stack as many
# layers of units as you like, each fed by the one before. Can you solve XOR?
#
# <details><summary>No, however many you stack.</summary>
#
# Right. A weighted sum of weighted sums is one weighted sum. The stack is a single line in disguise.
#
# </details>
# <details><summary>Yes, with the same two hidden units.</summary>
#
# Try it: $t - 2(t - 1) = 2 - t$. The rise has gone, and only a fall is left.
#
# </details>
# <details><summary>Yes, but only with many layers.</summary>
#
# More layers bring more weights, but do they bring any new functions? Put $z = 2x + 1$ into
# $3z - 4$, and look at what you get.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# On the left of the figure, each orange line is where one hidden unit has $z = 0$. Shifting a line
# changes that unit's bias. On the right, the four points stand at their new coordinates
# $(h_1, h_2)$, and the grey grid has travelled with them. Whenever a line can separate the classes
# there, it appears in dark blue. The inputs that land on it are dark blue on the left.

# %% slideshow={"slide_type": "slide"}
figures.hidden_space()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. At the start both lines miss the square, so no ReLU cuts anything off. The grid is slanted but
#    straight. Drag a line into the square: all that lies behind it is pressed flat against $h = 0$.
#    Can you get the links apart?
# 2. Press *Our solution*. Both triangles land on $(1, 0)$, below the link from $(0, 0)$ to $(2, 1)$.
#    *One* dark blue line on the right is *two* on the left, with the triangles between them.
# 3. Press *Same lines, no activation*, and drag anything anywhere. The gap stays at zero.
# 4. Press *Same lines, tanh*. A smooth bend does the job too.
# 5. Press *One unit for each triangle*. Now the points of class 0 share one spot. Quite different
#    hidden units solve the same problem.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Why was the gap stuck at zero? Write a layer's weights as a matrix $W$, with a column for each
# unit, and its biases as a row $b$. Without an activation, two layers send the row $x$ to
#
# $$(xW_1 + b_1)\,W_2 + b_2 = x\,\underbrace{(W_1 W_2)}_{W} + \underbrace{(b_1 W_2 + b_2)}_{b} .$$
#
# That is one layer: an **affine** map, linear plus a constant. Repeat the argument, and any number
# of layers collapse into one.
#
# > **Watch out.** You may read that three layers (input, hidden and output) solve XOR. They do so
# > only with a *nonlinear* activation. It is the bend that does the work.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 12.3 The model: layers, then softmax
#
# A **multilayer perceptron** (MLP) has an **input layer**, which only holds the $m$ features; one or
# more **hidden layers**; and an **output layer** with one score for each of the $K$ classes.
#
# It is **feedforward**: values flow one way, with no loops. Ours is also **fully connected**: each
# unit hears from every unit of the layer before, and from none in its own layer. The number of units
# in a layer is its **width**.

# %% [markdown] slideshow={"slide_type": "subslide"}
# With one hidden layer of $d$ tanh units, the **forward pass** for all $n$ rows at once is
#
# | Step | Shape | Its parameters |
# |:--|:--|:--|
# | $Z = XW_1 + b_1$ | $n \times d$ | $W_1$ is $m \times d$, and $b_1$ is $1 \times d$ |
# | $H = \tanh Z$, entry by entry | $n \times d$ | |
# | $S = HW_2 + b_2$ | $n \times K$ | $W_2$ is $d \times K$, and $b_2$ is $1 \times K$ |
#
# A bias row is added to every row, so this $X$ needs no column of ones. $H$ holds the hidden values, and is
# neither a hat matrix nor a Hessian. We predict the class with the highest score.

# %% [markdown] slideshow={"slide_type": "subslide"}
# To train, we need more than a winner: we need to know how *nearly* each class won. Take one row's
# scores $s_0, \dots, s_{K-1}$. They can be any real numbers, but probabilities must be positive and
# sum to 1. Exponentials see to the first, and dividing by their total sees to the second. This is
# **softmax**:
#
# $$p_k = \frac{e^{s_k}}{\sum_j e^{s_j}} .$$

# %% slideshow={"slide_type": "fragment"}
s = np.array([2.0, 1.0, -1.0])
p = np.exp(s) / np.exp(s).sum()
p

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Only differences matter**, for $p_k / p_j = e^{s_k - s_j}$. A lead of 1 makes a class $e$ times
# as probable, and a long lead takes nearly everything: hence a "soft" maximum.
#
# Adding one number to every score therefore changes nothing. The library uses this: it subtracts the
# row's largest score first, so that no exponential can overflow.

# %% slideshow={"slide_type": "fragment"}
assert np.allclose(mlp.softmax(s + 1000), p)
print(mlp.softmax(5 * s), mlp.softmax(0 * s))

# %% [markdown] slideshow={"slide_type": "subslide"}
# With two classes, divide top and bottom by $e^{s_1}$, and softmax becomes the sigmoid of the difference:
#
# $$p_1 = \frac{e^{s_1}}{e^{s_0} + e^{s_1}} = \frac{1}{1 + e^{-(s_1 - s_0)}} = \sigma(s_1 - s_0) .$$
#
# So $s_1 - s_0$ is chapter 7's score, the log-odds, and the output layer is *logistic regression on the
# hidden values*.

# %% slideshow={"slide_type": "fragment"}
assert np.isclose(mlp.softmax(s[:2])[1], logistic.sigmoid(s[1] - s[0]))

# %% [markdown] slideshow={"slide_type": "subslide"}
# The loss is chapter 7's log-loss too. Row $i$ costs minus the logarithm of the probability that we gave to
# what happened, its true class $c$:
#
# $$L_i = -\log p_c = -s_c + \log \sum_j e^{s_j} .$$
#
# Chapters 7 and 8 added these costs up. Here $L$ is their *mean*, as in chapter 1, so that a step size
# need not change with the number of rows.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 12.4 Backpropagation, one number at a time
#
# Gradient descent needs $\partial L/\partial w$ for every weight, however deeply it is buried. The
# **chain rule** supplies it. If $u$ affects $L$ only through $v_1, v_2, \dots$, then
#
# $$\frac{\partial L}{\partial u} = \sum_k \frac{\partial L}{\partial v_k}\, \frac{\partial v_k}{\partial u} .$$
#
# Multiply along each route, and add the routes up. So once we know the derivatives for one layer,
# those for the layer *before* it are a short sum away. **Backpropagation** starts at the loss and
# works backwards, using each result again and again. Take a single row, so that $L$ is its cost.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **From the loss to the scores.** Write the label in **one-hot** form: $y_k$ is 1 for the true class
# $c$ and 0 for the others. Now differentiate $L = -s_c + \log \sum_j e^{s_j}$. The first term
# contains $s_k$ only if $k = c$, and the derivative of $\log u$ is $u'/u$:
#
# $$\frac{\partial L}{\partial s_k} = -y_k + \frac{e^{s_k}}{\sum_j e^{s_j}} = p_k - y_k .$$
#
# Prediction minus label: section 7.5's $p - y$, once for each class.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Back through the weights.** Hidden unit $j$ feeds every score, since
# $s_k = \sum_j h_j (W_2)_{jk} + (b_2)_k$. That makes one route for each class:
#
# $$\frac{\partial L}{\partial h_j} = \sum_k \frac{\partial L}{\partial s_k}\, (W_2)_{jk} .$$
#
# This answers the opening question. Nobody tells a hidden unit what it should have said. It receives
# a share of each output's error, in proportion to the weight between them.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Back through the activation.** $z_j$ affects only $h_j = \tanh z_j$. By the quotient rule,
#
# $$\tanh'(z) = \frac{(e^z + e^{-z})^2 - (e^z - e^{-z})^2}{(e^z + e^{-z})^2} = 1 - \tanh^2 z ,
# \qquad\text{so}\qquad \frac{\partial L}{\partial z_j} = \frac{\partial L}{\partial h_j}\, (1 - h_j^2) .$$
#
# The forward pass has already computed $h_j$, so we keep it. (For ReLU the factor is 1 where
# $z_j > 0$ and 0 where $z_j < 0$.)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Into a weight.** The weight from input $i$ to unit $j$ appears only in
# $z_j = \sum_i x_i (W_1)_{ij} + (b_1)_j$, where it is multiplied by $x_i$. In the same way,
# $(W_2)_{jk}$ appears only in $s_k$:
#
# $$\frac{\partial L}{\partial (W_1)_{ij}} = x_i\, \frac{\partial L}{\partial z_j}, \qquad
# \frac{\partial L}{\partial (W_2)_{jk}} = h_j\, \frac{\partial L}{\partial s_k} .$$
#
# Think of a weight as a wire. Its derivative is *the value at its start, times the derivative at its
# end*. A bias is a wire whose start is always 1.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** You run a forward pass, then backpropagation, then a second forward pass on the same
# row. How does the second loss compare with the first?
#
# <details><summary>It is lower: the network has learnt from its error.</summary>
#
# Look through the four rules again. Which of them changes a weight?
#
# </details>
# <details><summary>That depends on the step size.</summary>
#
# It would after a step of descent. But no $\eta$ appears in any of the four rules.
#
# </details>
# <details><summary>It is the same.</summary>
#
# Right. Backpropagation only *computes* the gradient. Changing the weights is a separate job, for
# gradient descent or one of its relatives.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# The figure sends one row, $x = (2, -1)$ of class 1, through a network with two hidden units. Each
# wire carries its weight, and all the biases are 0. On the right we put the chain rule to the test:
# change the orange weight a little, run the network again, and see what the loss really does.

# %% slideshow={"slide_type": "slide"}
figures.chain_rule()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Rewind, and step forwards to the loss. Work out each column before it appears: for example,
#    $z_1 = 2 \times 0.4 - 1 \times 0.3 = 0.5$.
# 2. Step on, and the derivatives come back along the same wires:
#    $\partial L/\partial h_1 = 0.46 \times 1.0 + (-0.46) \times (-0.6) = 0.74$. No weight changes,
#    and the loss stays at 0.62.
# 3. Press *A small nudge*. The orange weight's derivative is $x_1$ times $\partial L/\partial z_1$,
#    which makes 1.165. It predicts that a nudge of 0.02 raises the loss by 0.0233. Running the
#    network again gives 0.0232.
# 4. Press *A large nudge*. The prediction is 0.58 and the truth 0.39. A derivative describes only
#    its own neighbourhood, which is why descent takes small steps.
# 5. Press *A saturated unit*. Unit 2 is **saturated**: it sits on the flat end of tanh, where
#    $1 - h_2^2$ is under 0.03. A derivative of $-0.42$ arrives, and only $-0.01$ gets through. The
#    weights into this unit learn almost nothing from this row.
# 6. Press *An output weight*. Its derivative is negative, so descent would *raise* it. Nothing to
#    the left of the wire moves when you nudge it.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 12.5 Backpropagation, one layer at a time
#
# Every layer computes $Z = AW + b$ from some input $A$. For row $r$ and unit $j$ that reads
# $Z_{rj} = \sum_i A_{ri} W_{ij} + b_j$. Suppose that we already have the **upstream gradient** $G$,
# the matrix with $G_{rj} = \partial L/\partial Z_{rj}$. Ask where each symbol appears:
#
# | Symbol | Appears in | So its derivative is |
# |:--|:--|:--|
# | $W_{ij}$ | $Z_{rj}$ for every row $r$, times $A_{ri}$ | $\sum_r A_{ri} G_{rj}$ |
# | $b_j$ | $Z_{rj}$ for every row $r$, times 1 | $\sum_r G_{rj}$ |
# | $A_{ri}$ | $Z_{rj}$ for every unit $j$, times $W_{ij}$ | $\sum_j G_{rj} W_{ij}$ |

# %% [markdown] slideshow={"slide_type": "subslide"}
# The first and last of these sums are matrix products:
#
# $$\boxed{\frac{\partial L}{\partial W} = A^\top G, \qquad
# \frac{\partial L}{\partial b} = \text{the sum of the rows of } G, \qquad
# \frac{\partial L}{\partial A} = G W^\top}$$
#
# They have the shapes of $W$, $b$ and $A$. The last is passed backwards: multiplied
# entry by entry by the activation's slope, it is the $G$ of the layer before.
#
# To begin, stack the probabilities in $P$ and the one-hot labels in $Y$, both $n \times K$. As $L$ is
# a mean over rows, the output layer has $G = (P - Y)/n$. With $A = X$, compare $A^\top G$ with
# chapter 7's gradient, $X^\top (p - y)$. The new part is $GW^\top$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Now in numpy, for XOR with three hidden units. First the forward pass:

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(0)
W1, b1, W2, b2 = (rng.normal(size=shape) for shape in [(2, 3), (1, 3), (3, 2), (1, 2)])
Y, n = np.eye(2)[y], len(y)


def forward(W1):
    """The hidden values (n, 3), the probabilities (n, 2) and the loss, for this W1."""
    H = np.tanh(X @ W1 + b1)
    powers = np.exp(H @ W2 + b2)
    P = powers / powers.sum(axis=1, keepdims=True)
    return H, P, -np.sum(Y * np.log(P)) / n


# %% [markdown] slideshow={"slide_type": "subslide"}
# Then the backward pass. The six lines from `G2` to `db1` are the whole algorithm. In code,
# `dW1` is short for $\partial L/\partial W_1$.

# %% slideshow={"slide_type": "fragment"}
H, P, loss = forward(W1)

G2 = (P - Y) / n
dW2 = H.T @ G2
db2 = G2.sum(axis=0, keepdims=True)
G1 = (G2 @ W2.T) * (1 - H**2)
dW1 = X.T @ G1
db1 = G1.sum(axis=0, keepdims=True)
dW1

# %% [markdown] slideshow={"slide_type": "subslide"}
# Never trust a derivative you have not checked. As in section 1.7, nudge each entry of $W_1$ up and
# down by a tiny amount, and divide the change in the loss by the whole distance moved.

# %% slideshow={"slide_type": "fragment"}
nudges = 1e-6 * np.eye(W1.size).reshape(-1, *W1.shape)
measured = [(forward(W1 + e)[-1] - forward(W1 - e)[-1]) / 2e-6 for e in nudges]
assert np.allclose(measured, dW1.ravel(), rtol=0, atol=1e-8)
np.reshape(measured, W1.shape)

# %% [markdown] slideshow={"slide_type": "subslide"}
# Why not always nudge, then? It costs two forward passes *for each weight*: two million passes for a
# million weights. Backpropagation needs two matrix products a layer, where the forward pass needs
# one. It finds *all* the derivatives for the price of about two forward passes.

# %% [markdown] slideshow={"slide_type": "subslide"}
# The library puts the same lines in a loop, for any number of layers, and agrees with ours.

# %% slideshow={"slide_type": "fragment"}
course_lib.show_source(mlp.backward)

# %% slideshow={"slide_type": "subslide"}
layers = [(W1, b1), (W2, b2)]
first, second = mlp.backward(layers, mlp.forward(layers, X), Y)
assert all(map(np.allclose, [*first, *second], [dW1, db1, dW2, db2]))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 12.6 Training, and where to start it
#
# A step of training has three parts: run forwards, run backwards, and only then move every weight
# and bias downhill, $W \leftarrow W - \eta\, \partial L/\partial W$. Move $W_2$ any sooner, and the
# backward pass would go through weights that the forward pass never used.

# %% slideshow={"slide_type": "fragment"}
run = mlp.descend(layers, X, y, eta=1, steps=200)
assert np.allclose(run.layers[1][0][0], W1 - dW1)  # W1 after one step
print(f"the loss falls from {run.loss[0]:.3f} to {run.loss[-1]:.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** You give six hidden units identical incoming weights, identical biases and identical
# outgoing weights. What does plain gradient descent make of them?
#
# <details><summary>They drift apart, and each finds its own job.</summary>
#
# What would push them apart? Look for anything in the backward pass that differs between two of them.
#
# </details>
# <details><summary>They move, but stay identical.</summary>
#
# Right. Equal incoming weights give equal $h$. Equal outgoing weights give equal
# $\partial L/\partial h$. So their gradients are equal, and after the step they are identical again.
# Six such units can do no more than one.
#
# </details>
# <details><summary>They never move.</summary>
#
# Their gradients are equal, but that does not make them zero.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# The usual start, or **initialisation**, is random, with biases of zero. Its size matters. Add up
# $m$ inputs of size about 1, each times an independent weight of mean 0 and variance $v$, and the
# sum $z$ has variance about $mv$. We choose $v = 1/m$, so that $z$ is of size about 1 as well, and
# tanh does not begin on its flat ends. Each later layer does the same, with its own number of inputs.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Two hidden units are enough for XOR: we built such a network by hand. From a random
# start, with a sensible step size, will descent find one?
#
# <details><summary>Often, but far from always.</summary>
#
# Right. Logistic regression had a single valley. This loss has nearly flat ground well above the
# bottom, and the start decides where you end up.
#
# </details>
# <details><summary>Always: a solution exists, and descent goes downhill.</summary>
#
# Downhill need not lead to the *lowest* place. Descent only feels the slope under its feet.
#
# </details>
# <details><summary>Almost never: the weights must be just so.</summary>
#
# They need not be. In the first figure, many positions of the two lines opened a gap.
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"}
# The figure trains tanh networks from 50 seeds, with $\eta = 1$. The map shows your run's $p_1$ in
# chapter 7's shades, which change at 0.1, 0.3, 0.7 and 0.9. A run counts as solved once
# $L < 0.1$. Then no row's loss can reach 0.4, so each gives its true class more than
# $e^{-0.4} \approx 0.67$.

# %% slideshow={"slide_type": "slide"}
figures.many_starts()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Press *Two units, lucky*, and play. The loss lingers near $\log 2 \approx 0.69$, the loss of
#    saying ½ everywhere. Then the two lines settle on either side of the triangles, and it drops.
# 2. Press *Two units, stalled*. Only the start has changed. The network is sure of two points and
#    says ½ for the other two, so its loss levels off near $\frac12 \log 2 \approx 0.35$. Both units
#    are saturated at those two points, and hardly any gradient gets through.
# 3. Raise the number of hidden units. Of the 50 starts, two units solve 29, three solve 46, four
#    solve 48 and six solve all. Spare units are spare chances that some start out useful. A model
#    that *can* represent the answer is one thing, and descent *finding* it is another.
# 4. Press *Six units*, and walk through the starts. All agree at the four points, but they disagree
#    between them, where the loss never looks.
# 5. Press *Six identical units*, and play. The six lines move as one, and no start solves XOR.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **The loss is not convex.** Take a two-unit network with $L < 0.1$, and let its hidden units swap places,
# each with all its weights and its bias. No score changes, so this second network has the same loss.
#
# Now walk in a straight line from the first set of weights to the second. Halfway, the two units are
# identical, and act as one. One unit draws a straight boundary, so some row gives its true class at most ½,
# and $L \ge \tfrac14 \log 2 \approx 0.17$. The loss has risen and then fallen. Along a line, the slope of
# a convex function can only rise (section 7.6). This is the price of learning the features.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 12.7 A network for everyday use
#
# `mlp.fit` computes the same gradients, and adds four habits of practice.
#
# - It standardises each feature, as in chapter 5. An input in the hundreds would saturate nearly every
#   unit from the start.
# - It minimises chapter 8's $J$: the *summed* log-loss, plus $\frac\lambda2$ times the sum of all the squared
#   weights. The biases are not charged. Without a penalty, a network that gets every row right would
#   lengthen its output weights for ever, as in section 8.1.
# - On a long table, each step uses a **minibatch**, a random sample of the rows: a compromise between
#   chapter 1's all and chapter 10's one.
# - It steps with **Adam**, a relative of gradient descent that averages recent gradients and gives
#   each weight a step size of its own.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **When does it stop?** After a fixed number of steps, or sooner if $\lambda > 0$ and the gradient over
# *all* the rows is nearly zero. Only then is `model.converged` true. A minibatch's gradient is too noisy to
# tell, so a run on minibatches always takes all its steps.
#
# > **Watch out.** With a hidden layer, "converged" means flat ground, and not the lowest ground. A
# > stalled network has converged too. Look at its loss, and try another seed.

# %% [markdown] slideshow={"slide_type": "subslide"}
# `hidden` is the width of the hidden layer, or a tuple of widths for several. With `hidden=()` there
# is no hidden layer, and the model is **softmax regression**: logistic regression for $K$ classes. That is
# convex, so `mlp.fit` uses all the rows at every step, and flat ground is the bottom. But its boundaries are
# straight, and on XOR it says ½ everywhere, as in section 8.5.

# %% slideshow={"slide_type": "fragment"}
lamp = ["dark", "lit", "lit", "dark"]
for hidden in [(), 4]:
    model = mlp.fit(X, lamp, hidden=hidden, seed=0)
    print(f"hidden={hidden}: probability of lit = {model.probabilities(X)[:, 1].round(2)}")
model.predict(X).tolist()

# %% [markdown] slideshow={"slide_type": "subslide"}
# More classes need nothing new, only more outputs. Ask how many switches are up, and there is one
# column of probabilities for each answer.

# %% slideshow={"slide_type": "fragment"}
model = mlp.fit(X, ["none", "one", "one", "two"], hidden=4, seed=0)
print(model.classes)
print(model.probabilities(X).round(2))

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 12.8 Exercises
#
# **Exercise 1: the forward pass.** `layers` is a list of pairs `(W, b)`, with the output layer last. Before
# it come any number of hidden layers, perhaps none, and their units are *ReLUs*. Return each row's
# probability of each class. Write the softmax yourself, and let it cope with scores in the thousands.


# %% slideshow={"slide_type": "fragment"}
def forward_pass(X, layers):
    """X (n, m), a list of pairs W (inputs, units) and b (1, units) -> (n, K)"""
    ...  # your code here


exercises.check("forward_pass", forward_pass)

# %% [markdown] slideshow={"slide_type": "notes"}
# The figure gives your function the two ReLUs of section 12.2, with the scores $s_0 = 0$ and
# $s_1 = 8\,(h_1 - 2h_2 - \tfrac12)$. Once it is right, leave out the activation and run both cells again.
# Can any position of the slider bring the hump back?

# %% slideshow={"slide_type": "subslide"}
exercises.compare("forward_pass", forward_pass)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: the backward pass.** This network has one hidden layer of *sigmoid* units, whose slope you
# found in section 7.5, and then softmax. Take one step of gradient descent on the mean log-loss $L$, for
# one-hot labels `Y`. Return the four new arrays, and leave the arguments as they were. You may call
# `logistic.sigmoid` and `mlp.softmax`.


# %% slideshow={"slide_type": "fragment"}
def backprop_step(X, Y, W1, b1, W2, b2, eta):
    """X (n, m), Y (n, K), W1 (m, d), b1 (1, d), W2 (d, K), b2 (1, K), eta -> W1, b1, W2, b2"""
    ...  # your code here


exercises.check("backprop_step", backprop_step)

# %% [markdown] slideshow={"slide_type": "notes"}
# Now your steps train three hidden units on XOR. Once your function passes, move `W2` *before* you send the
# gradient back through it, and run both cells again. Would the falling loss have told you of the mistake?
# And at the largest step size?

# %% slideshow={"slide_type": "subslide"}
exercises.compare("backprop_step", backprop_step)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: the check.** A wrong gradient can still go downhill, so it needs a test of its own. Section
# 12.5 tested only $W_1$. Here `weights` is a list of arrays, such as `[W1, b1, W2, b2]`, and `loss(weights)`
# is a number. Measure every derivative by section 1.7's **central difference**: nudge one entry up by `h`
# and down by `h`, while all the others keep their values. Leave `weights` as you found it.


# %% slideshow={"slide_type": "fragment"}
def measured_gradients(loss, weights, h):
    """loss, a list of arrays, h a number -> a list of arrays of the same shapes"""
    ...  # your code here


exercises.check("measured_gradients", measured_gradients)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 12.9 Real data: ten handwritten digits
#
# The table has 1,797 digits, each an 8 × 8 picture with ink from 0 to 16 (Alpaydin and Kaynak, 1998).
# Is a hidden layer worth having? Compare `hidden=32` with the linear model, `hidden=()`. Give both `lam=1`,
# and follow the recipe of [chapter 6](06_validation.ipynb). `mlp.fit` does its own standardising, so that
# stays inside the folds.
#
# 1. Lock a fifth of the rows away as a test set.
# 2. On the rest, draw both models' learning curves on the same three folds, with
#    `validation.learning_curve` and the loss `validation.misclassified`. Choose a model.
# 3. Refit it and test it once. Print its confusion matrix, which is chapter 9's table grown to ten classes.
#    This time give each true digit a row, and each predicted one a column.
# 4. Defend your choice. How sure can you be?

# %% slideshow={"slide_type": "subslide"}
digits = datasets.load("digits")
pictures = digits.drop(columns="digit").to_numpy().reshape(-1, 8, 8)
_, panels = plt.subplots(2, 10, figsize=(9, 2.4))
for panel, picture, digit in zip(panels.flat, pictures, digits["digit"], strict=False):
    panel.imshow(picture, cmap="gray_r", vmin=0, vmax=16)
    panel.set(title=digit, xticks=[], yticks=[], frame_on=False)
plt.show()

# %% slideshow={"slide_type": "skip"}
# A start: the row numbers of the two sets. Your work goes below.
[(rest, test)] = validation.holdout(len(digits), share=0.2, seed=0)

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the learning curves</summary>
#
# ```python
# from functools import partial
#
# digits = datasets.load("digits")
# X, y = digits.drop(columns="digit").to_numpy(), digits["digit"].to_numpy()
# [(rest, test)] = validation.holdout(len(y), share=0.2, seed=0)
# folds, sizes = validation.stratified(y[rest], 3), [50, 150, 400, 950]
# fits = {"linear": partial(mlp.fit, hidden=(), lam=1), "network": partial(mlp.fit, hidden=32, lam=1)}
# _, axes = plt.subplots(subplot_kw={"xlabel": "training rows", "ylabel": "wrong (%)"})
# for name, fit in fits.items():
#     curve = validation.learning_curve(fit, X[rest], y[rest], folds, validation.misclassified, sizes)
#     seen, unseen = 100 * curve.training.mean(axis=1), 100 * curve.mean
#     [line] = axes.plot(sizes, unseen, "o-", label=f"{name}, validation")
#     axes.plot(sizes, seen, "--", color=line.get_color(), label=f"{name}, training")
#     print(f"{name}: % wrong {unseen.round(1)}, in training at most {seen.max():.1f}")
#     print("  fold by fold, at 950 rows:", (100 * curve.validation[-1]).round(1))
# _ = axes.legend()
# ```
#
# Output:
#
# ```text
# linear: % wrong [15.9  8.8  5.   3.9], in training at most 0.1
#   fold by fold, at 950 rows: [4.4 4.  3.3]
# network: % wrong [15.6  8.   4.9  3. ], in training at most 0.0
#   fold by fold, at 950 rows: [3.1 3.5 2.3]
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the test</summary>
#
# At 950 rows the network is ahead in every fold, so we choose it. The linear model is tested only for
# comparison: whatever it scores, the choice is made.
#
# ```python
# said = {name: fit(X[rest], y[rest]).predict(X[test]) for name, fit in fits.items()}
# confusion = np.zeros((10, 10), dtype=int)
# np.add.at(confusion, (y[test], said["network"]), 1)
# print(confusion)
# linear, network = said["linear"] != y[test], said["network"] != y[test]
# both = linear & network
# print(f"wrong of {len(test)}: network {network.sum()}, linear {linear.sum()}, both {both.sum()}")
# ```
#
# Output:
#
# ```text
# [[38  0  0  0  0  0  0  0  0  0]
#  [ 0 37  0  0  0  0  0  0  0  0]
#  [ 0  0 47  0  0  0  0  0  0  0]
#  [ 0  0  0 28  0  0  0  0  0  0]
#  [ 0  0  0  0 41  0  0  1  0  0]
#  [ 0  0  0  0  0 32  0  0  0  0]
#  [ 0  0  0  0  0  0 36  0  1  0]
#  [ 0  0  0  0  0  0  0 27  0  0]
#  [ 0  0  0  0  0  0  0  0 30  0]
#  [ 0  0  0  0  0  2  0  0  1 38]]
# wrong of 359: network 5, linear 9, both 5
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the defence</summary>
#
# **Rows matter more than the model.** Both get nearly every training row right, so neither is too
# simple: their main trouble is variance. From 50 rows to 950 the error falls by about 12 percentage
# points, and it is still falling. The hidden layer gains less than one.
#
# **The network is our choice.** It wins all three folds, and gets 5 of the 359 test digits wrong.
# The matrix's rows and columns run from 0 to 9, so three of the five are nines: two read as a 5, and
# one as an 8.
#
# **But the evidence is thin.** Each split has eight or nine training rows that we did not use. Add them, and
# the network loses one of the folds. And only four test digits are read right by just one of the models. All
# four favour the network, yet four tosses of a fair coin all agree once in eight tries. We also tried just
# one $\lambda$ and one seed.
#
# The linear model has 650 parameters against 2,410, a convex loss, and for each digit a picture of weights
# that you can look at. If those things matter more to you than one digit in a hundred, it would have been
# just as easy to defend.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - No line solves XOR. Hidden units move the points to where a line does, but only with a nonlinear
#   activation: affine layers collapse into one.
# - Softmax turns scores into probabilities. With the log-loss, one row has $\partial L/\partial s = p - y$.
# - For $Z = AW + b$ and upstream gradient $G$: $W$ gets $A^\top G$, $b$ gets the sum of $G$'s rows,
#   and $GW^\top$ goes backwards.
# - Backpropagation computes the gradient; descent changes the weights.
# - Identical units stay identical, so start at random. The loss is not convex: descent can stall, and
#   spare units help.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Our last model comes down to the three choices of chapter 1. The **model** now learns its own features,
# the **loss** scores probabilities, and the **algorithm** still walks downhill. The largest networks
# are built from the same three choices, and you can ask the same three questions of them.

# %% slideshow={"slide_type": "skip"}
exercises.progress("mlp")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** Rumelhart, Hinton and Williams, "Learning representations by back-propagating
# errors" (*Nature*, 1986). Goodfellow, Bengio and Courville, *Deep Learning*, chapter 6, which opens
# with the same two ReLUs for XOR. Nielsen, *Neural Networks and Deep Learning*, chapter 2, for
# backpropagation at a gentle pace. Kingma and Ba, "Adam: A Method for Stochastic Optimization" (2015).
#
# **Previous:** [11. Support vector machines](11_svm.ipynb).
# **Next:** [13. Your own data](13_your_data.ipynb) asks whether any of this works on a table that you care about.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
