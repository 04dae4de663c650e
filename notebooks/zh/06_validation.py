# %% [markdown] slideshow={"slide_type": "slide"} english="13bd9cb1"
# # 6. 验证与学习曲线
#
# **该增加数据，还是该换个模型？**
#
# 在第 4 章和第 5 章，我们把拟合结果与真实函数相比较，找出了最好的次数和最好的 $\lambda$。可是面对真实数据，谁也不知道真实函数。手头只有一张数据表和一个不尽如人意的模型：接下来的一个月，是去收集更多样本，还是另建一个模型？这张表本身能不能给出答案？

# %% [markdown] slideshow={"slide_type": "subslide"} english="12e025bb"
# 学完本章，你将能够：
#
# - 定量说明最小二乘法的训练误差偏乐观的程度；
# - 用交叉验证选择次数或惩罚系数，并在选定之后如实报告模型的性能；
# - 从学习曲线看出增加数据有没有用；
# - 识破数据泄漏，不把毫无用处的模型当成好模型。
#
# 约需 120 分钟，学完 6.4 节可以休息一下。本章要用到第 2 章的帽子矩阵、第 4 章的偏差与方差，以及第 5 章的岭回归。

# %% [markdown] slideshow={"slide_type": "skip"} english="b8849ffb"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。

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

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="fe0a54c9"
# ## 6.1 训练误差偏于乐观
#
# 回到第 4 章的正弦曲线：$y = \sin 2\pi x + \varepsilon$，噪声的标准差为 $\sigma = 0.3$。这回有 $n = 30$ 个点。应当用几次多项式来拟合？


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

# %% [markdown] slideshow={"slide_type": "fragment"} english="35663f46"
# 只看训练均方误差（`training MSE`），次数（`degree`）最高的模型最好，而且总是如此，因为每个模型都包含前一个模型。训练均方误差甚至降到了 $\sigma^2 = 0.09$ 以下，而任何模型在新数据上的平均误差都不可能低于这个值。这就好比拿做过的练习题来考试。误差因此被低估了多少，可以精确地算出来。

# %% [markdown] slideshow={"slide_type": "subslide"} english="67408270"
# 假设模型是正确的，即 $y = Xw + \varepsilon$，其中 $X$ 有 $p$ 个线性无关的列（包括全 1 列）。与 4.3 节一样，各误差项均值为零，方差为 $\sigma^2$，且互不相关。拟合值为 $\hat y = Hy$，其中 $H = X(X^\top X)^{-1}X^\top$ 是帽子矩阵。由 $HX = X$ 可得
#
# $$\hat y = Xw + H\varepsilon .$$
#
# 也就是说，拟合值等于真实值加上一部分噪声。再设想输入不变，噪声重新独立抽取，得到**新目标值**（fresh targets）$y' = Xw + \varepsilon'$。把拟合值分别与训练目标值、新目标值相比较：
#
# $$y - \hat y = (I - H)\,\varepsilon, \qquad\qquad y' - \hat y = \varepsilon' - H\varepsilon .$$
#
# 拟合吸收的那部分噪声，在第一式中被**扣除**了，在第二式中却成了**额外**的误差。

# %% [markdown] slideshow={"slide_type": "subslide"} english="912d8b78"
# **吸收了多少？** $H$ 对称且 $H^2 = H$，所以 $\lVert H\varepsilon \rVert^2 = \varepsilon^\top H \varepsilon = \sum_{i,j} H_{ij}\,\varepsilon_i \varepsilon_j$。其中 $i \ne j$ 的各项期望为零，于是
#
# $$\mathrm E\,\lVert H\varepsilon \rVert^2 = \sigma^2 \sum_i H_{ii} .$$
#
# 矩阵的对角元素之和称为**迹**（trace），记作 $\operatorname{tr}$。$\operatorname{tr}(AB)$ 与 $\operatorname{tr}(BA)$ 都等于 $\sum_{i,j} A_{ij} B_{ji}$，因此求迹时可以把 $H$ 的第一个因子移到最后：
#
# $$\operatorname{tr} H = \operatorname{tr}\big((X^\top X)^{-1} X^\top X\big) = \operatorname{tr} I_p = p .$$
#
# 噪声向量长度平方的期望是 $n\sigma^2$，每个权值从中吸收一个 $\sigma^2$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="2854f300"
# **在训练目标值上。** $H\varepsilon$ 与 $(I - H)\varepsilon$ 相互垂直，两者之和为 $\varepsilon$。由勾股定理，$\mathrm E\,\lVert (I - H)\varepsilon \rVert^2 = n\sigma^2 - p\sigma^2$。
#
# **在新目标值上。** $\varepsilon'$ 均值为零，且与 $\varepsilon$ 独立，所以交叉项的期望为零，$\mathrm E\,\lVert \varepsilon' - H\varepsilon \rVert^2 = n\sigma^2 + p\sigma^2$。
#
# 两式分别除以 $n$，得
#
# $$\boxed{\mathrm E[\text{训练均方误差}] = \sigma^2 \Big(1 - \frac pn\Big), \qquad
# \mathrm E[\text{新目标值均方误差}] = \sigma^2 \Big(1 + \frac pn\Big)}$$
#
# 两者的差距 $2\sigma^2 p/n$ 称为训练误差的**乐观度**（optimism）。每添一个多余的权值，拟合看起来好了多少，实际上就差了多少。

# %% [markdown] slideshow={"slide_type": "subslide"} english="729f4c3c"
# 做 20,000 次实验来检验，每次实验占数组的一行。9 次多项式几乎能与正弦曲线完全吻合，可以算作正确的模型，此时 $p = 10$。输出中的 `fresh` 指新目标值，`formula` 是公式给出的值。

# %% slideshow={"slide_type": "fragment"}
rng, p = np.random.default_rng(0), 10
Q = projection.basis(powers(x, 9))  # orthonormal columns, as in section 2.5
H = Q @ Q.T
Y, fresh = bias_variance.truth(x) + sigma * rng.normal(size=(2, 20_000, n))

print(f"training {np.mean((Y - Y @ H) ** 2):.3f}, formula {sigma**2 * (1 - p / n):.3f}")
print(f"fresh    {np.mean((fresh - Y @ H) ** 2):.3f}, formula {sigma**2 * (1 + p / n):.3f}")

# %% [markdown] slideshow={"slide_type": "notes"} english="fe4d7841"
# 第一个公式解释了 3.6 节为什么那样估计 $\sigma^2$：$\mathrm{RSS}/(n - p)$ 是无偏的。
#
# 如果模型不正确，真实均值 $f = (f(x_1), \dots, f(x_n))^\top$ 就不能写成 $Xw$ 的形式，两个误差向量都会多出一个固定的向量 $(I - H)f$。它与噪声的交叉项期望为零。因此两个均方误差增加同样的偏差平方 $\lVert (I - H)f \rVert^2/n$，差距仍是 $2\sigma^2 p/n$。
#
# 那么，直接把这个差距加到训练均方误差上不就行了？确实可以，这就是 Mallows 的 $C_p$ 准则。但它需要知道 $\sigma^2$，又是针对最小二乘法推导的，而且没有涉及新的**输入**。我们想要的是对任何模型、任何损失都适用的方法。

# %% [markdown] slideshow={"slide_type": "slide"} english="8203b11d"
# ## 6.2 留出一部分样本
#
# 要知道模型在没见过的样本上表现如何，可以留出一部分样本，不让它们参与拟合。这样做的前提是：样本相互独立，而且将来的样本与现有样本来源相同。
#
# | 样本 | 用途 | 何时使用 |
# |:--|:--|:--|
# | **训练集**（training set） | 拟合权值 | 每次拟合都用 |
# | **验证集**（validation set） | 选择模型 | 每个候选模型用一次 |
# | **测试集**（test set） | 评价最终的模型 | 所有选择都做完之后，只用一次 |
#
# 像次数和 $\lambda$ 这样不由拟合过程自行确定的设置，称为**超参数**（hyperparameter）。超参数要靠验证集来选择。6.5 节将说明，验证集为什么不能兼作测试集。

# %% [markdown] slideshow={"slide_type": "subslide"} english="9a9bbbbd"
# 最简单的方案是**留出法**（hold-out）：把样本打乱，用其中的大部分拟合，用其余的评估。注意打乱的是**行号**，这样每个输入仍与自己的目标值配对。下面评估的是 3 次多项式（`cubic`）。

# %% slideshow={"slide_type": "fragment"}
X = powers(x, 3)
rows = np.random.default_rng(0).permutation(n)
train, held = rows[:24], rows[24:]

fit = ols.fit(X[train], y[train])
mse = np.mean((y[held] - fit.predict(X[held])) ** 2)
assert np.isclose(mse, cross_validate(ols.fit, X, y, validation.holdout(n), squared_error).mean)
print(f"the cubic's validation MSE: {mse:.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="406befcc"
# 这个验证误差只依据 6 个样本。为了让每个样本都当一次“评委”，可以把打乱后的样本切成大小相近的 $k$ 份，每份称为一**折**（fold）。轮流留出其中一折，用其余各折**重新**拟合，最后对 $k$ 个验证误差取平均。这就是 **$k$ 折交叉验证**（$k$-fold cross-validation）。它需要拟合 $k$ 次，通常取 5 折或 10 折。

# %% slideshow={"slide_type": "fragment"}
by_fold = []
for held in np.array_split(rows, 5):
    train = np.setdiff1d(rows, held)
    fit = ols.fit(X[train], y[train])
    by_fold.append(np.mean((y[held] - fit.predict(X[held])) ** 2))
print(np.round(by_fold, 3), f"mean {np.mean(by_fold):.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="9621728b"
# 课程库里的循环与此相同。它接受一个**流程**（procedure），即任何能返回模型的函数 `fit(X, y)`。一组训练样本和相应的留出样本合称一个**划分**（split），`k_fold` 会列出 $k$ 个划分。

# %% slideshow={"slide_type": "fragment"}
scores = cross_validate(ols.fit, X, y, validation.k_fold(n, k=5), squared_error)
assert np.allclose(scores.validation, by_fold)

# %% slideshow={"slide_type": "notes"}
course_lib.show_source(cross_validate)

# %% [markdown] slideshow={"slide_type": "slide"} english="f3dd83fa"
# ## 6.3 留一交叉验证：只需拟合一次
#
# 取 $k = n$，每一折就只有一个样本，这称为**留一交叉验证**（leave-one-out cross-validation），简称留一法。它看似需要拟合 $n$ 次，但对最小二乘法有一条捷径。
#
# 用第 $i$ 个样本**以外**的所有样本拟合，记所得模型对第 $i$ 个样本的预测为 $\tilde y_i$。现在把这个样本放回去，但把它的目标值换成 $\tilde y_i$。刚才的模型在其他样本上仍是最优的，在这个样本上又毫无误差，所以它也是改动后整张表的最优拟合。

# %% [markdown] slideshow={"slide_type": "subslide"} english="3b0f3b52"
# 改动的只是目标值，输入没有变，因而帽子矩阵也不变。分别对原来的目标值和改动后的目标值，写出 $\hat y = Hy$ 的第 $i$ 行：
#
# $$\hat y_i = \sum_{j \ne i} H_{ij}\, y_j + H_{ii}\, y_i, \qquad\qquad
# \tilde y_i = \sum_{j \ne i} H_{ij}\, y_j + H_{ii}\, \tilde y_i .$$
#
# 两式相减，得 $\hat y_i - \tilde y_i = H_{ii}\,(y_i - \tilde y_i)$。左边又可写成 $(y_i - \tilde y_i) - (y_i - \hat y_i)$，所以 $(1 - H_{ii})(y_i - \tilde y_i) = y_i - \hat y_i$，即
#
# $$\boxed{y_i - \tilde y_i = \frac{y_i - \hat y_i}{1 - H_{ii}}}$$
#
# 这里要求 $H_{ii} < 1$。样本的杠杆值 $H_{ii}$ 越大，拟合曲线就被拉得离它越近，它的残差也就需要放大得越多。

# %% slideshow={"slide_type": "subslide"}
Q = projection.basis(X)
leverage = np.sum(Q**2, axis=1)  # the diagonal of QQᵀ, without building it
misses = (y - ols.fit(X, y).predict(X)) / (1 - leverage)
assert np.allclose(misses, validation.leave_one_out(X, y))

refitted = cross_validate(ols.fit, X, y, validation.k_fold(n, k=n), squared_error)
print(f"one fit: {np.mean(misses**2):.6f}; thirty fits: {refitted.mean:.6f}")

# %% [markdown] slideshow={"slide_type": "notes"} english="5d57d935"
# 上述论证对岭回归同样成立，只需换用岭回归的帽子矩阵：岭回归的预测也是 $y$ 的线性函数，而罚项不受多出的那个样本影响。不过特征必须保持不变，走这条捷径就无法在每次拟合时重新标准化。
#
# 当 $H_{ii} = 1$ 时，无论第 $i$ 个样本的目标值是多少，拟合曲线都经过它，公式变成 $0/0$。这反映了实实在在的信息缺失：去掉这个样本后，有许多拟合同样好，而它们对这个样本的预测各不相同。用 9 次多项式拟合 10 个点时，每个样本都是如此。遇到这样的样本，`leave_one_out` 会实际重新拟合一次，并像 `ols.fit` 一样，在最优的权值向量中取范数最小的一个。

# %% [markdown] slideshow={"slide_type": "subslide"} english="dd5aaec4"
# **先猜一猜。** 从 30 个样本中留出 6 个，用来在 1 到 9 之间选择多项式的次数。然后把**同一批**数据重新打乱，再选一轮，总共选 20 轮。会有几种不同的次数胜出？
#
# <details><summary>一种，因为数据没有变。</summary>
#
# 数据没有变，6 位评委却换了。每位评委带有各自的噪声，在正弦曲线上的位置也各不相同。
#
# </details>
# <details><summary>相邻的两种，难分高下。</summary>
#
# 这要求验证误差足够精确，能排除其余的次数。看看 6.2 节中 3 次多项式在各折上的 5 个误差相差多大，它们都是留出 6 个样本得到的。
#
# </details>
# <details><summary>其中大多数都会胜出。</summary>
#
# 正确。9 种里有 6 种胜出过。验证误差是估计值，和其他估计值一样有方差。只用 6 个样本时，它的波动比几个较好的次数之间的差别还大。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.reshuffle()

# %% [markdown] slideshow={"slide_type": "notes"} english="942e8978"
# **动手试，留心看。** 右图上方的数字是各个次数的累计胜场。
#
# 1. 点击“播放”或“留出法做 20 轮”。验证误差的曲线剧烈跳动，先后有 6 种次数胜出。最后一轮胜出的是 2 次多项式，在这里几乎是一条直线。它显然不对，只是碰巧离那 6 位评委比较近。
# 2. 点击“5 折更稳定”。在左图中，每个样本恰好在一条横带里被留出。现在 3 次多项式在 20 轮中胜出 16 轮。
# 3. 一步步后退，查看此前各轮。高次多项式的验证误差仍然忽高忽低。这是因为一旦留出了位于一端的样本，多项式就必须**外推**（extrapolate），即在数据范围之外做预测。
# 4. 点击“怎么打乱都一样”。结论不再变化，但稳定不等于准确。胜出者的验证误差是 0.075，低于 $\sigma^2 = 0.09$，因为这 30 个点的噪声碰巧偏小。数据本身的偶然性，是任何划分方法都消除不了的。

# %% [markdown] slideshow={"slide_type": "slide"} english="442aef96"
# ## 6.4 验证曲线
#
# 验证误差随超参数变化的曲线称为**验证曲线**（validation curve）。刚才看到的就是关于次数的验证曲线。约束模型还有另一种办法：保留全部特征，但加以惩罚。
#
# 新数据上的期望损失称为**风险**（risk），训练集上的平均损失称为**经验风险**（empirical risk）。最小二乘法做的是“经验风险最小化”，岭回归最小化的则是
#
# $$\underbrace{\frac1n \lVert y - \hat y \rVert^2}_{\text{经验风险}}
# + \underbrace{\frac{\lambda}{n} \lVert w \rVert^2}_{\text{对复杂度的惩罚}} ,$$
#
# 即第 5 章的目标函数乘以 $2/n$。像这样在拟合程度与模型复杂度之间权衡，称为**结构风险最小化**（structural risk minimisation）。权衡两者的系数 $\lambda$ 由交叉验证确定。

# %% [markdown] slideshow={"slide_type": "subslide"} english="3f26eef3"
# 来看第 4 章中最糟的那个拟合：穿过 Bishop 书中 10 个点的 9 次多项式。岭回归要求特征先标准化，`pipeline.standardised` 把这一步纳入流程，使每个划分都只用自己的训练样本计算均值和标准差。`partial` 的作用是预先固定函数的某个参数。

# %% slideshow={"slide_type": "fragment"}
inputs, targets = bishop.curve()
lams = np.logspace(-16, 2, 73)
whole_path = pipeline.standardised(partial(ridge.path, lams=lams))  # one factorisation per split

splits = validation.k_fold(10, k=5)
curve = cross_validate(whole_path, powers(inputs, 9), targets, splits, squared_error)
lam = lams[np.argmin(curve.mean)]
print(f"{len(lams)} values of λ, scores of shape {curve.validation.shape}, best λ = {lam:.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="1e1c42ec"
# **先猜一猜。** 不加惩罚时，9 次多项式在新数据上的均方误差是 1.69，3 次多项式是 0.14。用上这个 $\lambda$，9 次多项式的均方误差会是多少？
#
# <details><summary>和 3 次多项式差不多小。</summary>
#
# 正确。曲线要剧烈振荡，权值就必须极大而又几乎相互抵消，这样的权值位于很弱的方向上。岭回归抹去了这些方向，只留下勾勒出正弦曲线的少数几个强方向。
#
# </details>
# <details><summary>仍然大得多：10 个点配 10 个权值，太多了。</summary>
#
# 10 个**自由**的权值确实太多。但有了罚项，权值的个数就不再代表模型的灵活程度。
#
# </details>
# <details><summary>小于 0.09。</summary>
#
# 这个数是 $\sigma^2$，即便用真实的正弦曲线来预测也不会更低。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.penalty_curve()

# %% [markdown] slideshow={"slide_type": "notes"} english="f5a49a7f"
# **动手试，留心看。** 知道真实函数，才能画出右图的绿色曲线。面对真实数据，只能得到另外两条。
#
# 1. 点击“9 次多项式，几乎不惩罚”，然后增大 $\lambda$。训练均方误差只升不降，若按它来选，就会完全不加惩罚。5 折均方误差则先大幅下降，然后才回升。
# 2. 点击“惩罚适中”。在星号处，新数据上的均方误差从 1.69 降到了 0.15，而选这个 $\lambda$ 时并没有用到真实函数。再点击“惩罚过重”：9 次多项式也会欠拟合。
# 3. $\lambda$ 很小时，5 折均方误差超过 1,000，远高于绿色曲线。这是因为每个划分只用 8 个点训练，有的还必须外推。交叉验证所评估的模型，用的样本比实际拥有的**少**，因此结果往往偏于悲观；当每个样本都举足轻重时，这种偏离尤为严重。
# 4. 保持次数为 9，换其他数据集试试。星号处的 $\lambda$ 会相差好几个数量级，也很少恰好对应绿色曲线的最低点。但在全部 6 个数据集上，用它都比不加惩罚好。
# 5. 把次数降到 1。无论 $\lambda$ 取多少，新数据上的误差都改善不大：罚项能降低的是方差，而直线的问题在于偏差。

# %% [markdown] slideshow={"slide_type": "slide"} english="ec6bed6f"
# ## 6.5 选定模型之后
#
# **先猜一猜。** 5 折交叉验证用胜出的 $\lambda$ 拟合了 5 个模型。最终该用哪一个？
#
# <details><summary>在自己那一折上误差最小的那个。</summary>
#
# 5 个模型是在不同的样本上评估的。误差最小，也许只是因为那一折最容易预测。
#
# </details>
# <details><summary>哪个都不用。</summary>
#
# 正确。它们只是用来检验**流程**的，而且各自都少用了五分之一的样本。应当把各折的样本合在一起，按选定的流程再拟合一次。上一节的左图画的就是这次拟合的结果。
#
# </details>
# <details><summary>随便哪个都行，反正 λ 相同。</summary>
#
# 哪个都能用，但每个都舍弃了五分之一的数据，而现在已经没有理由舍弃了。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="b16fdd0a"
# **先猜一猜。** 对每个拟合好的候选模型，留出法给出的验证误差都是其风险的无偏估计。胜出者的验证误差也是吗？
#
# <details><summary>是，胜出者也是候选模型之一。</summary>
#
# 但**谁**胜出取决于验证误差。掷 9 颗骰子，每颗的平均点数都是 3.5，但若每次只取最小的点数，平均值就没有这么大了。
#
# </details>
# <details><summary>不是，会高估风险，因为拟合用的样本少了。</summary>
#
# 如果之后用更多样本重新拟合，确实要考虑这一点。但这里问的就是接受评估的那个模型，起作用的是另一种方向相反的效应。
#
# </details>
# <details><summary>不是，会低估风险。</summary>
#
# 正确。候选模型能胜出，既靠实力，**也靠运气**，而运气不会再来一次。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="91b3cdbe"
# 固定各个已拟合的候选模型。设第 $j$ 个模型的风险为 $R_j$，验证误差为 $V_j$，则对验证集取期望有 $\mathrm E[V_j] = R_j$。把风险最小的那个称为“最优者”。胜出者的验证误差不高于最优者，而风险不低于最优者：
#
# $$\mathrm E[V_{\text{胜出者}}] \;\le\; \mathrm E[V_{\text{最优者}}] \;=\; R_{\text{最优者}} \;\le\; \mathrm E[R_{\text{胜出者}}] .$$
#
# 选择也是一种拟合，验证集就是它的训练集。候选模型越多，样本越少，胜出者的验证误差往往就越偏乐观。

# %% [markdown] slideshow={"slide_type": "subslide"} english="81dc7724"
# 下面在 6.1 节的全部 20,000 个数据集上用留出法选择次数，再用同样 6 个输入处的新目标值作为测试集，评估每个胜出者（`the winner`），并与始终用 3 次多项式（`always the cubic`）相对照。（`smoother` 是把目标值变为预测值的矩阵。）

# %% slideshow={"slide_type": "fragment"}
held = np.arange(2, n, 5)
train = np.setdiff1d(np.arange(n), held)
guesses = [Y[:, train] @ bias_variance.smoother(x[train], x[held], d).T for d in range(1, 10)]
V, T = (np.mean((each[:, held] - guesses) ** 2, axis=2) for each in (Y, fresh))  # (9, 20000)

winner = V.argmin(axis=0), np.arange(len(Y))
print(f"always the cubic: validation {V[2].mean():.3f}, test {T[2].mean():.3f}")
print(f"the winner:       validation {V[winner].mean():.3f}, test {T[winner].mean():.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="12825448"
# 事先指定的 3 次多项式，测试误差与验证误差相符。胜出者的验证误差是 0.090，测试误差却是 0.115。这就是需要测试集的原因。完整的步骤如下：
#
# 1. 在查看数据之前，先封存一个测试集。
# 2. 在其余样本上对各候选模型做交叉验证，各折的分法保持一致。
# 3. 用测试集以外的全部样本，按胜出的流程重新拟合。
# 4. 在测试集上评估，只评估一次，并报告这个结果。
#
# > **注意。** 如果看了测试误差又回头修改模型，测试集就变成了验证集，它下一次给出的结果也会偏于乐观。

# %% [markdown] slideshow={"slide_type": "slide"} english="c7012c9a"
# ## 6.6 学习曲线
#
# 现在来回答本章开头的问题。固定流程，画出它的误差随**训练样本数**变化的曲线，这就是它的**学习曲线**（learning curve）。（损失随梯度下降步数变化的曲线也叫这个名字，但那是另一种图：这里每次拟合都进行到底。）
#
# 下图中的输入是等间距的。与 6.1 节一样，每次拟合都用同一批输入处的新目标值来评估。

# %% [markdown] slideshow={"slide_type": "subslide"} english="68f6098a"
# **先猜一猜。** 多项式的次数固定，样本越来越多，平均的**训练**均方误差会怎样变化？
#
# <details><summary>下降，因为拟合越来越好。</summary>
#
# 在新数据上，拟合确实越来越好。但样本数与权值个数相等时，训练均方误差是从 0 起步的。
#
# </details>
# <details><summary>上升。</summary>
#
# 正确。$\sigma^2(1 - p/n)$ 逐渐上升，趋于 $\sigma^2$。$p$ 个权值吸收的噪声还是那么多，在全部噪声中所占的比例却变小了。
#
# </details>
# <details><summary>保持在 σ²，因为噪声没有变。</summary>
#
# 那是真实正弦曲线的均方误差。拟合会迁就训练样本中的噪声，所以训练误差比它更低。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.learning_curves()

# %% [markdown] slideshow={"slide_type": "notes"} english="aa36e38f"
# **动手试，留心看。**
#
# 1. 增大 $n$。两条曲线从上下两侧对称地靠近 $\sigma^2$，实测的差距与 $2\sigma^2 p/n$ 相符。
# 2. 点击“增加数据会有用”。差距很大，上方的曲线还在下降。再点击“果然有用”：新目标值上的均方误差从 0.13 降到了 0.10 以下。
# 3. 点击“增加数据也没用”。直线模型的两条曲线在 0.29 处会合，远高于 $\sigma^2$。高出的部分是偏差的平方，样本再多也消除不了。把次数提高到 3，这部分就几乎全部消失了。
# 4. 点击“不取平均”。6.1 节的结论是就平均而言的，单次实验的曲线起伏不定。不必给每一处起伏都找个解释。

# %% [markdown] slideshow={"slide_type": "subslide"} english="741d07a0"
# 真实数据没有新目标值可用，所以要借助各折。在每个划分中，只取打乱后的前若干个训练样本来拟合，然后分别在**这些**样本上和留出的整折上评估。输出中的 `rows` 是所用的训练样本数。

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

# %% [markdown] slideshow={"slide_type": "subslide"} english="722c271b"
# 在**新的**输入处，样本很少时 9 次多项式的误差远大于 $\sigma^2(1 + p/n)$，因为随机的输入之间留有空隙，曲线会在那里大幅摆动。不过诊断的方法是一样的：
#
# | 在现有的 $n$ 处，两条曲线 | 问题在于 | 可以尝试 |
# |:--|:--|:--|
# | 相距很远 | 方差 | 增加样本，增大 $\lambda$，减少特征 |
# | 已经会合，但误差太高 | 偏差 | 改进特征，换更灵活的模型，减小 $\lambda$ |
# | 已经会合于 $\sigma^2$ | 噪声 | 测量新的变量，或者到此为止 |
#
# 真实数据不会告诉你 $\sigma^2$ 是多少，所以后两种情形看起来一样。要区分它们，可以换一个更灵活的模型，看它的两条曲线是否在更低处会合。

# %% [markdown] slideshow={"slide_type": "slide"} english="d02017f6"
# ## 6.7 数据泄漏
#
# 以上方法都有一个前提：留出的样本**完全没有**参与拟合。一旦它们的信息混了进来，就发生了**数据泄漏**（leakage）。这种错误很容易在无意中犯下。
#
# 假设有 50 位患者，分属 A、B 两类，每类 25 人，每人测量 5,000 个基因。样本所属的类别称为**标记**（label），预测标记的规则称为**分类器**（classifier），预测正确的比例称为**准确率**（accuracy）。这里用一个很简单的分类器就够了：求出每类训练样本的均值，新样本离哪个均值最近，就归入哪一类，这称为**最近均值**（nearest mean）分类器。我们的“基因”是纯噪声，所以对新患者，任何方法的平均准确率都是 50%。

# %% slideshow={"slide_type": "subslide"}
genes = np.random.default_rng(0).normal(size=(50, 5000))
labels = np.repeat(["A", "B"], 25)
splits = validation.stratified(labels, k=5)
print("the first fold holds out", *labels[splits[0][1]])

# %% [markdown] slideshow={"slide_type": "fragment"} english="ce10adfa"
# 输出的是第一折留出样本的标记。这种分法是**分层**（stratified）的：每一类都均匀地分到各折。如果只是随机打乱，某个稀有类别的样本可能大多落入同一折，留出这一折时，就几乎没有该类样本可供学习了。

# %% [markdown] slideshow={"slide_type": "subslide"} english="ae659f27"
# **先猜一猜。** 先保留与类别（编码为 0 或 1）相关性最强的 20 个基因，再用这 20 个基因对分类器做交叉验证，每个划分都重新拟合。得到的准确率会是多少？
#
# <details><summary>超过 90%。</summary>
#
# 正确。5,000 列噪声中，总有一些碰巧与这 50 个标记吻合。我们正是因为它们与**全部** 50 个标记吻合才选中它们，所以在留出的每一折上，它们也都吻合。
#
# </details>
# <details><summary>约 50%：噪声骗不过交叉验证。</summary>
#
# 交叉验证只能对在它内部进行的步骤把关。选择基因时，用到了哪些样本？
#
# </details>
# <details><summary>约 60%，因为分类器从未见过留出的样本。</summary>
#
# 分类器见没见过已无关紧要。从 5,000 列中挑出 20 列，已经完成了大部分的学习，而这一步见过那些样本。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.leakage()

# %% [markdown] slideshow={"slide_type": "notes"} english="1a7ac6e6"
# **动手试，留心看。** 左图画的是每个样本被留出时的判定结果。位于零以上，表示它离 B 类的均值更近。
#
# 1. 增加特征数。添加的全是噪声，两类却渐渐分开了。
# 2. 点击“重大发现？”，准确率达到 98%。这并非侥幸：20 个数据集的平均值也有 97%。
# 3. 点击“如实评估”。现在每个划分只用自己的训练样本来选择特征。两类重新混在一起，无论有多少特征，平均准确率都在 50% 左右。
# 4. 逐个查看各数据集。即使没有泄漏，准确率也是低的不到 30%，高的超过 65%。只有 50 个样本时，65% 的准确率说明不了多少问题。

# %% [markdown] slideshow={"slide_type": "subslide"} english="5e0de217"
# 两种做法的代码看起来差不多。第一种有泄漏（`leaky`），在调用 `cross_validate` 之前就选好了特征。第二种没有泄漏（`honest`），特征选择是流程的一部分，因此每个划分都会重做一遍。

# %% slideshow={"slide_type": "fragment"}
best_genes = pipeline.select(genes, labels, 20).transform(genes)  # this has seen every label
leaky = cross_validate(pipeline.nearest_mean, best_genes, labels, splits, misclassified)

procedure = pipeline.selected(pipeline.nearest_mean, 20)
honest = cross_validate(procedure, genes, labels, splits, misclassified)
print(f"accuracy: leaky {1 - leaky.mean:.0%}, honest {1 - honest.mean:.0%}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="7c955ac2"
# > **注意。** “先预处理数据，再对模型做交叉验证”，这个顺序是错的。凡是要从样本中学习的步骤，如选择特征、标准化、填补缺失值，都应当放到各折内部，只用该划分的训练样本来做。其中用到目标值的步骤泄漏最严重。
#
# 由样本自己的 $x$ 算出 $x^2$，不涉及其他样本的任何信息，放在哪一步做都没有问题。
#
# 划分本身也可能造成泄漏。如果同一位患者有多个样本，应当把它们放在同一折。如果样本有时间先后，请看 6.9 节。

# %% [markdown] slideshow={"slide_type": "slide"} english="88cdf3e9"
# ## 6.8 习题
#
# **习题 1：分折。** 用随机数生成器 `rng` 打乱样本，再切成 $k$ 折，其中 $2 \le k \le n$。每个样本恰好属于一折，各折的大小至多相差 1。要返回数据本身，而不是行号：先是 `X` 的 $k$ 个部分组成的列表，再是 `y` 的 $k$ 个部分组成的列表。怎样打乱都可以，但不要改动传入的 `X` 和 `y`。


# %% slideshow={"slide_type": "fragment"}
def shuffled_folds(X, y, k, rng):
    """X (n, m), y (n,), k, rng -> a list of k tables, a list of k vectors"""
    ...  # your code here


exercises.check("shuffled_folds", shuffled_folds)

# %% [markdown] slideshow={"slide_type": "subslide"} english="4daee3d4"
# **习题 2：选择 λ。** 自己动手对“先标准化，再做岭回归”这一流程做交叉验证，不能有泄漏。`fit(X, y, lam)` 就是 `ridge.fit`；每个划分是一对行号数组 `(train, held)`，分别对应训练样本和留出样本。标准差用 `np.std` 计算，不会为零。先返回胜出的 $\lambda$，再按 `lams` 的顺序返回每个值的验证误差，即各划分均方误差的平均值。不会出现并列。


# %% slideshow={"slide_type": "fragment"}
def choose_lambda(fit, X, y, splits, lams):
    """fit, X (n, m), y (n,), a list of pairs (train, held), lams (k,) -> a number, (k,)"""
    ...  # your code here


exercises.check("choose_lambda", choose_lambda)

# %% [markdown] slideshow={"slide_type": "subslide"} english="9bb675ad"
# **习题 3：增加数据有用吗？** 对一个划分，返回两条学习曲线：先是 `sizes` 中每个样本数对应的训练均方误差，再是留出样本 `X_held`、`y_held` 上的验证均方误差。训练样本 `X` 和 `y` 已经打乱，只需要一部分时，取最前面的即可。`fit(X, y)` 返回最小二乘模型，`fit(X, y, steps)` 返回梯度下降 `steps` 步之后的模型。你需要的是哪一个？


# %% slideshow={"slide_type": "fragment"}
def learning_errors(fit, X, y, X_held, y_held, sizes):
    """fit, X (n, m), y (n,), X_held (h, m), y_held (h,), sizes (k,) -> (k,), (k,)"""
    ...  # your code here


exercises.check("learning_errors", learning_errors)

# %% [markdown] slideshow={"slide_type": "notes"} english="9e4905ac"
# 下图是用多项式拟合正弦曲线时，你的函数给出的曲线。做对之后，把训练均方误差改为在整个 `X` 上计算，再重新运行这两个单元格。这时，对于用 10 个样本拟合的 5 次多项式，你会得出什么结论？

# %% slideshow={"slide_type": "subslide"}
exercises.compare("learning_errors", learning_errors)

# %% [markdown] slideshow={"slide_type": "slide"} english="51593807"
# ## 6.9 真实数据：预测二氧化碳浓度
#
# 夏威夷的莫纳罗亚观测站从 1958 年起测量空气中的 CO₂ 浓度，单位是 ppm（百万分之一）。表中每周一行，直到 2001 年。有些周没有读数。

# %% slideshow={"slide_type": "fragment"}
co2 = datasets.load("co2")
print(f"{len(co2)} weeks, {co2['co2'].isna().sum()} of them missing")

_, axes = plt.subplots(figsize=(9, 2.4))
axes.plot(co2["year"], co2["co2"], linewidth=1)
axes.set(xlabel=course_lib.translate("year"), ylabel="CO₂ (ppm)")
plt.show()

# %% [markdown] slideshow={"slide_type": "subslide"} english="cd148285"
# 用多项式趋势加上以一年为周期的波动来建模。特征取 $t = (\text{year} - 1980)/22$ 的各次幂，以及 $\sin(2\pi\,\text{year})$ 和 $\cos(2\pi\,\text{year})$，其中 `year` 是年份。
#
# 1. 处理缺失读数的那些周。为什么不用前后的读数来填补？
# 2. 打乱后留出 20% 的样本，比较次数 1、2、3、5、9。报告均方误差的平方根，它的单位是 ppm。
# 3. 改用 `validation.holdout(n, 0.2, seed=None)` 留出**最后** 20%，再试试留出最后 40%。
# 4. 几种划分的结论为什么不一致？要预测未来，你相信哪一种？

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"} english="d01a963d"
# <details><summary>参考解答：计算结果</summary>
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
# 输出（各列依次为次数、打乱后留出、留出最后 20%、留出最后 40%）：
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

# %% [markdown] slideshow={"slide_type": "subslide"} english="527162cd"
# <details><summary>参考解答：结果的含义</summary>
#
# **删去缺失读数的周。** 填补的值是由前后的读数算出来的。打乱之后，它可能把留出读数的信息带进训练集。
#
# **不同的划分问的是不同的问题。** 打乱之后，留出的某一周夹在读数几乎相同的训练样本之间，样本远非相互独立。这时的任务是**填补空缺**，9 次多项式以 0.77 ppm 胜出。留出末尾一段，任务则是**预测未来**。在数据范围之外，最高次项起主导作用，同一个模型的误差高达 77 ppm，是原来的一百倍。
#
# **模型将来怎么用，数据就怎么划分。** 要预测未来，就用较早的数据训练，用较晚的数据评估。在两个切分点上都是 3 次多项式胜出，但切分点较早时，可供学习的年份更少，要预测的年份更多，它的误差翻了一倍。何况它正是按这些误差选出来的，实际表现恐怕还要差一些：全世界的排放量没有理由非按 3 次多项式变化不可。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="d31cfff5"
# ## 本章小结
#
# - 训练误差偏于乐观。模型正确时，最小二乘法训练误差的期望是 $\sigma^2(1 - p/n)$，而在相同输入处的新目标值上，误差的期望是 $\sigma^2(1 + p/n)$。
# - 训练集用于拟合，验证集用于选择，测试集用于报告结果，且只用一次。胜出者的验证误差偏于乐观。
# - 交叉验证评估的是**流程**，选定之后要重新拟合。对最小二乘法和岭回归，留一法的预测误差等于残差除以 $1 - H_{ii}$。
# - 两条学习曲线相距很远，就该增加数据；会合处的误差太高，就该换模型。
# - 凡是要从样本中学习的步骤，都要放到各折内部；划分方式必须与模型的实际用法一致。

# %% slideshow={"slide_type": "skip"}
exercises.progress("validation")

# %% [markdown] slideshow={"slide_type": "skip"} english="3191abfd"
# **延伸阅读。** Hastie、Tibshirani 和 Friedman 的 *The Elements of Statistical Learning* 第 7 章；本章的泄漏示例仿照该书 7.10.2 节。Ambroise 和 McLachlan 的论文“Selection bias in gene extraction on the basis of microarray gene-expression data”（*PNAS*，2002）指出了已发表的研究中同样的泄漏。Vapnik 的 *The Nature of Statistical Learning Theory* 讲述严格意义上的结构风险最小化，即依据风险的上界在一系列嵌套的模型中做选择。Hyndman 和 Athanasopoulos 的 *Forecasting: Principles and Practice* 介绍时间序列的交叉验证。
#
# **上一章：** [5. 岭回归](05_ridge.ipynb)。**下一章：** [7. 逻辑斯谛回归](07_logistic.ipynb)，讨论怎样把得分变成概率。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
