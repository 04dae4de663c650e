# %% [markdown] slideshow={"slide_type": "slide"} english="2e4a542b"
# # 4. 偏差与方差
#
# **如果重新收集一次数据，结果会怎样？**
#
# 第 1 章发现，练习时间每多一小时，成绩平均高 0.6 分。可要是换一个班，学生临场发挥的好坏不同，求出的斜率也会不同。那么，我们的斜率可能差多远？有没有更巧妙的方法能做得更好？一条曲线把数据拟合得分毫不差，预测起来为什么反而很糟？

# %% [markdown] slideshow={"slide_type": "subslide"} english="f4134580"
# 学完本章，你将能够：
#
# - 推导最小二乘权值的均值和协方差；
# - 叙述并证明高斯-马尔可夫定理，说明它没有保证什么；
# - 把任何预测的误差分解为偏差²、方差和噪声；
# - 解释欠拟合与过拟合，并说明增加数据能解决其中哪一个。
#
# 约需 110 分钟，学完 4.4 节可以休息一下。需要先学第 1 至 3 章，并了解随机变量的均值和方差。

# %% [markdown] slideshow={"slide_type": "skip"} english="b8849ffb"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import bias_variance, datasets, exercises, gauss_markov, ols
from course_lib.datasets import bishop
from course_lib.figures import bias_variance as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="51618be6"
# ## 4.1 估计值是随机变量
#
# 现实中，我们只有一个数据集，也永远不知道真实值。而在模拟中，真实值可以自己设定，数据想收集几次就收集几次。设十名学生分别练习 1 至 10 小时，成绩的真实规律是 $y = 2 + 0.6x + \varepsilon$。
#
# 用来做预测的 $x$ 值称为**输入**（input）。在 4.9 节之前，**输入始终固定，每次只重新抽取误差项 $\varepsilon$**。真实权值 $w$ 也是固定的。

# %% slideshow={"slide_type": "subslide"}
rng = np.random.default_rng(0)
x = np.arange(1.0, 11.0)
X = np.column_stack([np.ones(10), x])
w, sigma = np.array([2.0, 0.6]), 1.0

for _repeat in range(3):
    y = X @ w + sigma * rng.normal(size=10)
    print(f"slope {ols.fit(x, y).coef[0]:.2f}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="d0d4d3a9"
# 真实规律相同，方法也相同，却得到三个不同的斜率（`slope`）。由数据得出猜测的规则称为**估计量**（estimator），在某个数据集上得出的猜测称为**估计值**（estimate）。某个估计值很准，也许只是运气好。要评价估计量，就得看它在所有可能出现的数据集上表现如何。

# %% [markdown] slideshow={"slide_type": "subslide"} english="f3cf6855"
# $u$ 在所有这些数据集上的平均称为**期望**（expectation），记作 $\mathrm E[u]$。下面要用到三条性质。
#
# 1. 期望是线性的：对常数 $a$ 和 $b$，有 $\mathrm E[au + bv] = a\,\mathrm E[u] + b\,\mathrm E[v]$。因此，常数矩阵也可以提到期望之外。
# 2. 3.5 节给出了均值为零时的方差，其一般形式是 $\mathrm{Var}(u) = \mathrm E\big[(u - \mathrm E[u])^2\big]$。方差的平方根就是标准差（SD）。
# 3. 若 $u$ 与 $v$ 相互独立，则 $\mathrm E[uv] = \mathrm E[u]\,\mathrm E[v]$。

# %% [markdown] slideshow={"slide_type": "slide"} english="5f498d4b"
# ## 4.2 估不准的两种原因
#
# 设 $\hat\theta$ 是某个常数 $\theta$（例如真实斜率）的估计量，记其均值为 $\mu = \mathrm E[\hat\theta]$。称 $\mu - \theta$ 为**偏差**（bias）。如果**无论 $\theta$ 取何值**，偏差都为零，就称该估计量是**无偏的**（unbiased）。（不看数据、一律回答“0.6”不算无偏。）
#
# 在估计的误差中加上再减去 $\mu$，把它拆成两项。其中只有 $\hat\theta$ 是随机的，且 $\mathrm E[\hat\theta - \mu] = 0$，于是
#
# $$
# \begin{aligned}
# \mathrm E\big[(\hat\theta - \theta)^2\big]
# &= \mathrm E\big[\big((\mu - \theta) + (\hat\theta - \mu)\big)^2\big] \\
# &= (\mu - \theta)^2 + 2(\mu - \theta)\,\mathrm E[\hat\theta - \mu] + \mathrm E\big[(\hat\theta - \mu)^2\big] \\
# &= \text{偏差}^2 + \text{方差}.
# \end{aligned}
# $$

# %% [markdown] slideshow={"slide_type": "notes"} english="c29c1bdd"
# 不妨想象投飞镖：靶心是真实值，每位选手是一个估计量，每支飞镖是由一个数据集得到的估计值。偏差好比瞄得偏，方差好比手发抖。（距离的平方等于水平、竖直两个分量的平方和，所以上式在靶面上同样成立。）图中的横条表示公式里的两项，下方的数字则是根据靶上的飞镖实测的。

# %% slideshow={"slide_type": "slide"}
figures.four_dartboards()

# %% [markdown] slideshow={"slide_type": "notes"} english="b7417d49"
# **动手试，留心看。**
#
# 1. 比较 B 和 C。B 的飞镖围绕着靶心，但大多离靶心很远。“无偏”说的是平均情况，对任何一支飞镖都不作保证。
# 2. 点击“有偏，却更好”。这时 C 的误差远小于 B。付出一点偏差，换来方差大幅下降，是划算的。
# 3. 点击“每人一镖”，再遮住标签和横条。你能看出谁有偏吗？面对真实数据时，处境正是如此，而且连靶心也看不见。

# %% [markdown] slideshow={"slide_type": "slide"} english="ebdd47a2"
# ## 4.3 最小二乘估计量的偏差与方差
#
# 假设模型正确，即存在 $w$ 使 $y = Xw + \varepsilon$，并且 $X$ 的各列线性无关（列满秩）。再对误差项作三条假设。
#
# | | 误差项 | 用符号表示 | 不成立的例子 |
# |:--|:--|:--|:--|
# | 1 | 均值为零 | $\mathrm E[\varepsilon_i] = 0$ | 用直线拟合曲线 |
# | 2 | 方差相等 | $\mathrm E[\varepsilon_i^2] = \sigma^2$ | 成绩越高越分散 |
# | 3 | 互不相关 | $\mathrm E[\varepsilon_i \varepsilon_j] = 0$，$i \ne j$ | 邻座互抄答案 |
#
# 方差相等称为**同方差性**（homoscedasticity），反之称为**异方差性**（heteroscedasticity）。假设 2 和 3 可以合写为 $\mathrm E[\varepsilon \varepsilon^\top] = \sigma^2 I$。与第 3 章不同，这里既不要求误差项服从高斯分布，也不要求它们相互独立。

# %% [markdown] slideshow={"slide_type": "subslide"} english="a488d3a1"
# 形如 $Cy$ 的估计量称为**线性**（linear）估计量，其中 $p \times n$ 矩阵 $C$ 可以依赖于 $X$，但不能依赖于 $y$。（这里的线性是就**目标值**而言，线性**模型**则是就 $w$ 而言。）解正规方程可知，最小二乘估计量是线性的：
#
# $$\hat w = By, \qquad\text{其中 } B = (X^\top X)^{-1} X^\top \text{，从而 } BX = I .$$
#
# 代入模型，可见估计值等于真实值加上变换后的误差项：
#
# $$\hat w = B(Xw + \varepsilon) = w + B\varepsilon .$$
#
# 式中只有 $\varepsilon$ 是随机的，所以仅凭假设 1 就能得出，**最小二乘估计量是无偏的**：
#
# $$\mathrm E[\hat w] = w + B\,\mathrm E[\varepsilon] = w .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="70432149"
# 随机向量的分散程度用**协方差矩阵**（covariance matrix）描述：$\mathrm{Cov}(u) = \mathrm E\big[(u - \mathrm E[u])(u - \mathrm E[u])^\top\big]$。其对角元是各分量的方差，非对角元则反映哪些分量会一同偏离均值。由于 $\hat w - w = B\varepsilon$，根据假设 2 和 3 可得
#
# $$
# \mathrm{Cov}(\hat w) = \mathrm E\big[B \varepsilon \varepsilon^\top B^\top\big]
# = B\,\mathrm E[\varepsilon \varepsilon^\top]\,B^\top = \sigma^2 B B^\top .
# $$
#
# 又因 $X^\top X$ 对称，有 $BB^\top = (X^\top X)^{-1} X^\top X (X^\top X)^{-1} = (X^\top X)^{-1}$，所以
#
# $$\boxed{\mathrm E[\hat w] = w, \qquad \mathrm{Cov}(\hat w) = \sigma^2 (X^\top X)^{-1}}$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="01d90672"
# 用 100,000 个数据集验证这两个结论。`Y` 的每一行是一个数据集，一次矩阵乘法就能全部拟合。输出依次是均值、实测的协方差和公式给出的协方差。

# %% slideshow={"slide_type": "fragment"}
B = np.linalg.solve(X.T @ X, X.T)
Y = X @ w + sigma * rng.normal(size=(100_000, 10))
estimates = Y @ B.T

print("mean", estimates.mean(axis=0))
print("measured covariance", np.cov(estimates.T), sep="\n")
print("formula", sigma**2 * np.linalg.inv(X.T @ X), sep="\n")

# %% [markdown] slideshow={"slide_type": "notes"} english="338d739e"
# 非对角元是负的，也就是说，拟合出的直线若偏陡，截距往往就偏小。
#
# 第 1 章已经给出 $B$ 中对应斜率的那一行，其元素为 $(x_i - \bar x)/S_{xx}$，其中 $S_{xx} = \sum_i (x_i - \bar x)^2$。这些元素的平方和是 $1/S_{xx}$，所以 $\mathrm{Var}(\hat w_1) = \sigma^2 / S_{xx}$。可见，噪声越小、点越多、点与点相距越远，斜率就估得越准。估计量的标准差称为**标准误**（standard error）。

# %% [markdown] slideshow={"slide_type": "slide"} english="d882feaa"
# ## 4.4 高斯-马尔可夫定理
#
# 线性无偏估计量并非只有最小二乘法（OLS）一种。下面再举两种，作为它的“对手”。
#
# - **端点法：** 把第一个点和最后一个点连起来，斜率为 $(y_{10} - y_1)/9$。
# - **加权最小二乘法**（weighted least squares）：最小化 $\sum_i t_i r_i^2$，其中 $t_i$ 是事先给定的对第 $i$ 个点的信任度。以下简称加权法，并让它假定误差项从左到右越来越大，因而更信任左边的点。

# %% [markdown] slideshow={"slide_type": "subslide"} english="22854afe"
# 什么样的线性估计量 $\tilde w = Cy$ 才是无偏的？与前面一样，
#
# $$\tilde w = CXw + C\varepsilon, \qquad\text{所以}\qquad \mathrm E[\tilde w] = CXw .$$
#
# 这个期望对**任意** $w$ 都等于 $w$，当且仅当 $CX = I$。也就是说，没有噪声时，估计量必须能准确还原直线，两个对手都做得到。此时 $\tilde w - w = C\varepsilon$，仿照 4.3 节的推导可得 $\mathrm{Cov}(\tilde w) = \sigma^2 CC^\top$。下面构造端点法的估计量，其截距等于 $y_1$ 减去一小时对应的增量（即斜率）。

# %% slideshow={"slide_type": "fragment"}
first, last = np.eye(10)[[0, -1]]
slope_row = (last - first) / 9
C = np.array([first - slope_row, slope_row])

assert np.allclose(C, gauss_markov.line_estimator(x, trust=first + last))
assert np.allclose(C @ X, np.eye(2))  # so it is unbiased

# %% [markdown] slideshow={"slide_type": "subslide"} english="4726df23"
# > **高斯-马尔可夫定理**（Gauss–Markov theorem）。设 $y = Xw + \varepsilon$，其中 $X$ 列满秩，误差项均值为零、方差相等且互不相关。则对每个权值，任何线性无偏估计量的方差都不小于最小二乘估计量的方差。
#
# 简言之，最小二乘估计量是**最佳线性无偏估计量**（best linear unbiased estimator，BLUE）。

# %% [markdown] slideshow={"slide_type": "subslide"} english="e9880b23"
# **证明。** 记对手与最小二乘法的矩阵之差为 $D$，即 $C = B + D$。两个估计量都无偏，所以
#
# $$DX = CX - BX = I - I = 0, \qquad\text{从而}\qquad DB^\top = DX(X^\top X)^{-1} = 0 .$$
#
# 其转置 $BD^\top$ 也为零，因此协方差中的交叉项都消失了：
#
# $$
# \begin{aligned}
# \mathrm{Cov}(\tilde w) = \sigma^2 (B + D)(B + D)^\top
# &= \sigma^2 \big(BB^\top + BD^\top + DB^\top + DD^\top\big) \\
# &= \mathrm{Cov}(\hat w) + \sigma^2 DD^\top .
# \end{aligned}
# $$
#
# 取对角元，得 $\mathrm{Var}(\tilde w_j) = \mathrm{Var}(\hat w_j) + \sigma^2 \sum_i D_{ji}^2$。平方和总是非负的，而且只有当 $C$ 与 $B$ 的第 $j$ 行相同时才为零。∎

# %% slideshow={"slide_type": "subslide"}
D = C - B
assert np.allclose(C @ C.T, B @ B.T + D @ D.T)
for name, matrix in [("OLS", B), ("end points", C)]:
    print(f"{name}: the slope's SD is {sigma * np.sqrt((matrix @ matrix.T)[1, 1]):.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="bed62a4a"
# **定理对预测同样成立。** 设一名新学生的特征为 $a = (1, x)^\top$，则其成绩的真实均值是 $a^\top w$。最小二乘法的预测是 $a^\top \hat w = b^\top y$，其中 $b = B^\top a$。
#
# 其他任何线性预测都可以写成 $(b + d)^\top y$，其均值为 $a^\top w + d^\top X w$。要对任意 $w$ 都无偏，必须有 $d^\top X = 0$。于是 $d^\top b = d^\top X (X^\top X)^{-1} a = 0$，这个预测的方差为
#
# $$\sigma^2 \lVert b + d \rVert^2 = \sigma^2 \lVert b \rVert^2 + \sigma^2 \lVert d \rVert^2
# \;\ge\; \sigma^2 \lVert b \rVert^2 = \sigma^2 a^\top (X^\top X)^{-1} a .$$
#
# 右端正是最小二乘预测的方差。与第 2 章一样，这又是勾股定理：对手多出的部分 $d$ 必定垂直于 $X$ 的各列。

# %% [markdown] slideshow={"slide_type": "subslide"} english="789dd328"
# **先猜一猜。** 这么说，最小二乘法是不可战胜的吗？
#
# <details><summary>是的：刚刚证明了，没有哪个估计量的误差更小。</summary>
#
# 我们证明的结论要弱得多。数一数，定理对对手和误差项各提了几个条件。
#
# </details>
# <details><summary>只有误差项服从高斯分布时才是。若是偏态分布，端点法可能获胜。</summary>
#
# 证明只用到 $\mathrm E[\varepsilon]$ 和 $\mathrm E[\varepsilon\varepsilon^\top]$，从未涉及分布的形状。因此无论什么形状，线性无偏的对手都赢不了。
#
# </details>
# <details><summary>不是。</summary>
#
# 正确。只有在模型正确、列满秩且三条假设都成立时，才能保证它胜过**线性**且**无偏**的对手。去掉其中任何一个条件，它都可能落败。下面就用三种办法胜过它。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="7c385274"
# 下图中，最后一个误差项与第一个误差项的标准差之比由“真实比值”设定，比值为 1 即方差相等。而加权法按“假定比值”推算各点的方差，并取其倒数作为信任度。
#
# 误差项有四种分布可选，彼此只有形状不同：钟形（高斯）、平顶的矩形（均匀）、尖峰长尾（拉普拉斯），以及只有一侧拖着长尾（偏态）。

# %% slideshow={"slide_type": "slide"}
figures.rival_slopes()

# %% [markdown] slideshow={"slide_type": "notes"} english="e8127f3a"
# **动手试，留心看。**
#
# 1. 拖动“数据集”滑块。有时离真实直线最近的反而是某个对手，这并不矛盾，因为定理说的是直方图。三者的均值都是 0.60，而蓝色的直方图最窄，标准差为 0.11。
# 2. 点击“远非高斯分布”，再试试其他几种误差项。直方图的形状变了，三个标准差却几乎不动。最小二乘法获胜，并不需要误差项服从高斯分布。
# 3. 点击“方差不等”，这时假设 2 不再成立。无偏性只依赖假设 1，所以最小二乘法仍然无偏；但它的标准差是 0.12，输给了加权法的 0.08。这就是胜过最小二乘法的第一种办法。
# 4. 点击“加权过度”，再调低假定比值。调到 2，即等于真实比值时，加权法表现最好。把每行数据除以该行误差项的标准差，方差就重新相等了，而对**变换后**的数据用最小二乘法，恰好就是这个加权拟合。所以根据定理，这时最佳的正是加权法。

# %% [markdown] slideshow={"slide_type": "subslide"} english="d3e31309"
# **第二种办法：放弃线性。** 如果只拟合截距，最小二乘估计就是目标值的均值（`mean`）。目标值的中位数（`median`）不能写成 $Cy$ 的形式，但只要误差项的分布对称，它也是无偏的。下面比较二者的方差：真实值为 0，每个数据集有 25 个点。

# %% slideshow={"slide_type": "fragment"}
for law in ["gaussian", "laplace"]:
    samples = gauss_markov.errors(law, repeats=20_000, n=25)
    of_mean, of_median = samples.mean(axis=1).var(), np.median(samples, axis=1).var()
    print(f"{law}: variance of the mean {of_mean:.3f}, of the median {of_median:.3f}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="2b35d55b"
# > **注意。** “最小二乘估计量是最佳无偏估计量”这句话漏了一个词。它只是在**关于 $y$ 线性**的无偏估计量中最佳。误差项服从拉普拉斯分布时，中位数就胜过均值。

# %% [markdown] slideshow={"slide_type": "subslide"} english="cbae7332"
# **第三种办法：接受偏差**，就像选手 C 那样。设无偏估计量 $\hat\theta$ 的方差为 $v$，把它收缩为 $k\hat\theta$，则偏差为 $(k - 1)\theta$，方差为 $k^2 v$，所以期望平方误差为
#
# $$(k - 1)^2 \theta^2 + k^2 v .$$
#
# 上式在 $k = 1$ 处的导数是 $2v > 0$，因此让 $k$ 略小于 1，效果会更好。麻烦在于，最佳的 $k$ 取决于未知的 $\theta$。第 5 章将把这个想法发展成一种方法。

# %% [markdown] slideshow={"slide_type": "subslide"} english="95822908"
# > **注意。** 有些讲义把“平方误差最小”列为高斯-马尔可夫定理的条件之一。这并不是条件，而是定理所讨论的那个估计量的**定义**。
#
# > **注意。** 三条假设也不是线性回归的定义（见 1.2 节）。假设不成立时，模型照样可以拟合，只是没有了上述保证。

# %% [markdown] slideshow={"slide_type": "slide"} english="8b53f900"
# ## 4.5 如果模型不正确
#
# 到目前为止，真实函数都包含在模型之中，而实际上很少如此。现在设目标值为
#
# $$y = f(x) + \varepsilon, \qquad f(x) = \sin 2\pi x ,$$
#
# 十个输入等间距地分布在 0 到 1 之间，噪声相互独立，服从标准差 $\sigma = 0.3$ 的高斯分布。由于不知道 $f$，我们用最小二乘法拟合一个**次数**（degree）为 $m$ 的多项式，其 $m$ 个特征是输入的各次幂：
#
# $$\hat f(x) = w_0 + w_1 x + \dots + w_m x^m .$$
#
# 用于拟合的数据称为**训练集**（training set），拟合结果在训练集上的均方误差（MSE）称为**训练误差**（training error），也叫训练均方误差。而我们真正想要的是**泛化**（generalisation），即对同一来源的新数据也能预测得好。

# %% [markdown] slideshow={"slide_type": "subslide"} english="8c4596c0"
# Bishop 的 *Pattern Recognition and Machine Learning* 开篇用了一个训练集，下面是在这个训练集上按不同次数（`degree`）求得的权值。除最大几个权值的末几位外，结果与该书的表 1.1 一致。

# %% slideshow={"slide_type": "fragment"}
inputs, targets = bishop.curve()
for degree in [0, 1, 3, 9]:
    powers = np.vander(inputs, degree + 1, increasing=True)  # the columns 1, x, x², …
    weights = ols.fit(powers, targets, intercept=False).coef
    print(f"degree {degree}:", *(f"{weight:.2f}" for weight in weights))

# %% [markdown] slideshow={"slide_type": "subslide"} english="0640fd2b"
# **先猜一猜。** 9 次多项式有十个权值，恰好能穿过全部十个点，权值最大可达百万。用它分别拟合 2,000 个训练集，再把这些曲线平均起来，会得到什么？
#
# <details><summary>几乎就是那条正弦曲线。</summary>
#
# 正确。拟合结果关于 $y$ 是线性的，所以先拟合再平均，等于先对目标值平均再拟合。平均后的目标值落在正弦曲线上，而穿过正弦曲线上十个点的多项式与它非常接近。
#
# </details>
# <details><summary>一条同样剧烈振荡的曲线。</summary>
#
# 只有各条曲线都朝同一个方向摆动，才会如此。但摆动来自噪声，而噪声向上、向下的机会相等。
#
# </details>
# <details><summary>一条水平线，因为全都抵消了。</summary>
#
# 抵消的只是噪声。正弦曲线是各训练集共有的成分，会保留下来。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.refits()

# %% [markdown] slideshow={"slide_type": "notes"} english="b49ba094"
# **动手试，留心看。**
#
# 1. 点击“播放”，次数会逐步升高。每个模型都包含前一个模型，所以训练均方误差绝不会上升；新数据上的均方误差（对 0 到 1 之间的 $x$ 取平均）则先降后升。
# 2. 点击“过于简单”，再拖动“训练集”滑块。直线几乎不动，而且总是错在同样的地方。这就是**欠拟合**（underfitting）：模型无法贴合真实函数，好比选手 C。
# 3. 点击“恰到好处”。用 Bishop 的数据拟合出的 3 次多项式没有穿过任何一个点，在新数据上的均方误差却只有 0.14。
# 4. 点击“穿过每个点”。训练均方误差为 0，新数据上的均方误差却高达 1.69。换一个训练集，曲线就剧烈摆动。这就是**过拟合**（overfitting）：模型把噪声也拟合了进去。不过在右图中，各次拟合的平均（简称平均拟合）与真实函数相差不到 0.05，好比选手 B。

# %% [markdown] slideshow={"slide_type": "slide"} english="5ea4eb24"
# ## 4.6 预测误差的三个部分
#
# 固定一个新输入 $x_0$（这里指横轴上的一个位置，不是第 1 章的哑特征）。先作出预测 $\hat f(x_0)$，随后观测到目标值 $y_0 = f(x_0) + \varepsilon_0$。其中哪些量是随机的？
#
# | 简记 | 含义 | 是否随机 |
# |:--|:--|:--|
# | $f_0$ | 真实值 $f(x_0)$ | 否 |
# | $\hat f_0$ | 预测值 $\hat f(x_0)$ | 是，随训练集而变 |
# | $\bar f_0$ | 预测值对所有训练集的平均 $\mathrm E[\hat f_0]$ | 否 |
# | $\varepsilon_0$ | 新目标值的噪声，均值为 0，方差为 $\sigma^2$ | 是，且与训练集独立 |

# %% [markdown] slideshow={"slide_type": "subslide"} english="092bcfbf"
# 预测的误差为 $y_0 - \hat f_0 = \varepsilon_0 + (f_0 - \hat f_0)$。两边平方，再对新噪声和训练集取平均：
#
# $$
# \underbrace{\mathrm E\big[(y_0 - \hat f_0)^2\big]}_{\text{对两者平均}}
# = \underbrace{\mathrm E[\varepsilon_0^2]}_{\text{对新噪声平均}}
# + \underbrace{2\,\mathrm E\big[\varepsilon_0 (f_0 - \hat f_0)\big]}_{\text{对两者平均}}
# + \underbrace{\mathrm E\big[(f_0 - \hat f_0)^2\big]}_{\text{对训练集平均}} .
# $$
#
# 右边第一项是 $\sigma^2$，中间的交叉项等于零。

# %% [markdown] slideshow={"slide_type": "subslide"} english="a9bacd5f"
# **先猜一猜。** 交叉项为什么等于零？
#
# <details><summary>因为拟合结果是无偏的。</summary>
#
# 拟合结果未必无偏，用直线拟合正弦曲线就是有偏的。请看另一个因子。
#
# </details>
# <details><summary>因为新噪声的均值为零，而且它没有参与拟合。</summary>
#
# 正确。两个因子相互独立，所以这一项等于 $2\,\mathrm E[\varepsilon_0]\,\mathrm E[f_0 - \hat f_0] = 0$。而在**训练点**上，拟合结果会被该点自身的噪声带偏，交叉项就成了负的。训练均方误差之所以偏乐观，原因就在这里。
#
# </details>
# <details><summary>因为噪声的均值为零，有这一条就够了。</summary>
#
# 光有这一条还不够：$\mathrm E[\varepsilon_0 \cdot \varepsilon_0]$ 也含有均值为零的因子，却等于 $\sigma^2$。两个因子还必须互不相关。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="2c77de2b"
# 最后一项中只有训练集是随机的。令 $\theta = f_0$，$\hat\theta = \hat f_0$，$\mu = \bar f_0$，它就是 4.2 节的飞镖问题。由此得到**偏差-方差分解**（bias–variance decomposition）：
#
# $$
# \boxed{\mathrm E\big[(y_0 - \hat f_0)^2\big]
# = \underbrace{(\bar f_0 - f_0)^2}_{\text{偏差}^2}
# + \underbrace{\mathrm E\big[(\hat f_0 - \bar f_0)^2\big]}_{\text{方差}}
# + \underbrace{\sigma^2}_{\text{噪声}}}
# $$
#
# 即使直接用真实函数 $f$ 来预测，也还剩下 $\sigma^2$，所以这一部分称为**不可约误差**（irreducible error）。
#
# > **注意。** 这个分解既不要求模型是线性的，也不要求噪声服从高斯分布，推导中两者都没有用到。它要求的是采用**平方**损失，并且新噪声均值为零、与拟合结果独立。

# %% [markdown] slideshow={"slide_type": "subslide"} english="70a1fe9e"
# 下面用直线拟合，在 $x_0 = 0.25$ 处把各项都测一遍。总误差（`measured`）是用新抽取的噪声单独测出的。

# %% slideshow={"slide_type": "fragment"}
f, x0, repeats = bias_variance.truth, 0.25, 100_000
Y = f(inputs) + 0.3 * rng.normal(size=(repeats, 10))
lines = np.linalg.lstsq(np.column_stack([np.ones(10), inputs]), Y.T, rcond=None)[0]
predictions = lines[0] + lines[1] * x0

bias2, variance = (predictions.mean() - f(x0)) ** 2, predictions.var()
error = np.mean((f(x0) + 0.3 * rng.normal(size=repeats) - predictions) ** 2)
print(f"{bias2:.3f} + {variance:.3f} + 0.090 = {bias2 + variance + 0.09:.3f}; measured {error:.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="cfe87507"
# 课程库可以对任意次数做同样的实验，只是使用它自己生成的随机数。

# %% slideshow={"slide_type": "fragment"}
run = bias_variance.simulate(degree=1, repeats=repeats, x=[x0])
assert np.allclose([*run.bias2, *run.variance, *run.error], [bias2, variance, error], rtol=0.03)
run.bias2, run.variance, run.noise, run.error

# %% [markdown] slideshow={"slide_type": "subslide"} english="21a2feee"
# **先猜一猜。** 如果拟合出的模型在训练集上毫无误差，它的偏差一定是零吗？
#
# <details><summary>是的：偏差就是训练集上的误差。</summary>
#
# 请看 $\bar f_0 - f_0$：式中只有真实值和对所有训练集的平均，根本没有出现观测到的目标值。
#
# </details>
# <details><summary>不一定。</summary>
#
# 正确。设真实函数为 $\sin 9\pi x$，它在十个输入处都等于零。9 次多项式仍能穿过每个点，但它拟合的只是噪声，所以平均拟合恒为零，反映不出任何波峰和波谷。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="082edf44"
# > **注意。** 你也许见过这样的说法：偏差是训练集上的误差，方差是新数据上的误差。其实，二者都是**对所有训练集**取平均得到的，也都是新数据上误差的组成部分。训练误差大，可能说明有偏差，但也可能是噪声造成的。

# %% [markdown] slideshow={"slide_type": "notes"} english="a07e7770"
# 下图可以在任意 $x_0$ 处做这个实验。每重复一次，就抽取一个训练集，作出一次预测，相当于投一支飞镖。预测值只是一个数，所以靶环变成了横带，只需看飞镖的高度。右图把三个部分叠在一起，与新目标值上的误差并排比较。

# %% slideshow={"slide_type": "slide"}
figures.error_at_a_point()

# %% [markdown] slideshow={"slide_type": "notes"} english="4798579f"
# **动手试，留心看。**
#
# 1. 只重复五次时，两根柱子并不等高。增大重复数，或点击“大量重复”，二者就逐渐接近。公式描述的是长期的平均结果。
# 2. 左右拖动探针，或点击“走运的位置”。在平均拟合（直线）与正弦曲线的交点处，连这么差的模型也没有偏差。可见偏差不仅与方法有关，还与位置有关。
# 3. 点击“9 次多项式，输入点之间”。飞镖以真实值为中心，但非常分散。把探针向左拖到 0.04，方差会超过 4，远远超出图的范围。
# 4. 点击“9 次多项式，输入点上”。这里的预测值就是训练集的目标值，所以方差就是 $\sigma^2$。此处的训练误差为 0，新目标值上的误差却是 $2\sigma^2 = 0.18$。

# %% [markdown] slideshow={"slide_type": "slide"} english="111e27b1"
# ## 4.7 偏差与方差的权衡
#
# 为了比较不同的次数，把每个部分都对 0 到 1 之间的所有 $x_0$ 取平均。这不必借助模拟。与 4.4 节一样，最小二乘预测可以写成 $\hat f_0 = b^\top y = \sum_i b_i f(x_i) + b^\top\varepsilon$，其中 $b$ 只取决于各个输入和 $x_0$。于是
#
# $$\text{偏差} = \sum_i b_i f(x_i) - f(x_0), \qquad \text{方差} = \sigma^2 \lVert b \rVert^2 .$$
#
# 对这类方法来说，偏差（`bias`）与噪声无关，方差（`variance`）与真实函数无关。

# %% slideshow={"slide_type": "subslide"}
everywhere = (np.arange(200) + 0.5) / 200
for degree in [0, 1, 3, 9]:
    exact = bias_variance.expected(degree, x=everywhere)
    print(f"degree {degree}: bias² {exact.bias2.mean():.3f}, variance {exact.variance.mean():.3f}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="e761a3b9"
# 模型越灵活，越能贴合真实函数，但也越容易贴合噪声。一般来说，要降低偏差和方差中的一个，就得抬高另一个。这就是**偏差-方差权衡**（bias–variance trade-off）。

# %% [markdown] slideshow={"slide_type": "subslide"} english="1ac15340"
# **先猜一猜。** 把数据从 10 个点增加到 100 个点，直线和 9 次多项式，谁的误差下降得更多？
#
# <details><summary>9 次多项式。</summary>
#
# 正确。数据多了，噪声就在平均中相互抵消，方差随之减小。而直线的问题出在偏差上。
#
# </details>
# <details><summary>直线，因为它的进步空间最大。</summary>
#
# 直线只有两个权值要学，而且已经学得相当准了。再好的直线也终究是直线。
#
# </details>
# <details><summary>二者都降到原来的十分之一左右。</summary>
#
# 三个部分中只有一个会这样缩小。况且，二者的误差都不可能低于 $\sigma^2 = 0.09$。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.trade_off()

# %% [markdown] slideshow={"slide_type": "notes"} english="bd69d238"
# **动手试，留心看。**
#
# 1. 点击“播放”，再点击“最佳次数”。总误差（图中的“总和”）在次数为 3 时最小，而 3 次多项式是有偏的。5 次多项式几乎没有偏差，表现反而更差。
# 2. 把次数从 1 调到 2，偏差²丝毫没有下降。这是因为正弦曲线关于 $x = \frac12$ 奇对称，而抛物线只多出一个偶对称的成分。增加的灵活性如果用不上，就只会徒增方差。
# 3. 点击“更多数据，直线”，总误差仅从 0.33 降到 0.29。再点击“更多数据，9 次曲线”，总误差从 0.68 降到了 0.10。最佳次数也升到了 5。
# 4. 点击“无噪声”，这时 9 次多项式最好。增大 $\sigma$，可以看到星号移向较低的次数。哪个模型合适，不仅取决于真实函数，还取决于手头的数据。
#
# 偏差-方差分解是定理，U 形曲线却只是常见的现象。而且，正因为知道 $f$，我们才画得出这条曲线。第 6 章将只凭数据来估计总误差。

# %% [markdown] slideshow={"slide_type": "slide"} english="2f4be8c7"
# ## 4.8 习题
#
# **习题 1：重新收集数据。** `X` 是列满秩的设计矩阵，已含全 1 列；`truth` 是 $f$ 在这 $n$ 个输入处的值。给 `truth` 加上标准差为 `sigma` 的独立高斯噪声，生成 `repeats` 个训练集，并分别用最小二乘法拟合。返回拟合值，每个训练集占一行。随机数请用 `np.random.default_rng(seed)` 生成，抽取顺序不限。


# %% slideshow={"slide_type": "fragment"}
def simulate_fits(X, truth, sigma, repeats, seed):
    """X (n, p), truth (n,), three numbers -> (repeats, n)"""
    ...  # your code here


exercises.check("simulate_fits", simulate_fits)

# %% [markdown] slideshow={"slide_type": "subslide"} english="1999e17d"
# **习题 2：瞄得准不准。** 现在给出这样一次实验的完整记录：`Y` 的每一行是一个训练集的目标值，`fits` 的同一行是相应的拟合值。用各行的平均代替 $\mathrm E$，求出偏差²，并返回它在 $n$ 个输入上的平均值。参数不一定都用得上。


# %% slideshow={"slide_type": "fragment"}
def squared_bias(fits, Y, truth):
    """fits (repeats, n), Y (repeats, n), truth (n,) -> a number"""
    ...  # your code here


exercises.check("squared_bias", squared_bias)

# %% [markdown] slideshow={"slide_type": "subslide"} english="1f0f625d"
# **习题 3：手稳不稳。** 求出预测值的方差，并返回它在 $n$ 个输入上的平均值。$\mathrm E$ 仍用各行的平均代替，所以应除以 `repeats`。想一想，为什么不需要 `truth`？


# %% slideshow={"slide_type": "fragment"}
def fit_variance(fits):
    """fits (repeats, n) -> a number"""
    ...  # your code here


exercises.check("fit_variance", fit_variance)

# %% [markdown] slideshow={"slide_type": "notes"} english="beafb0df"
# 现在用你写的两个函数画出偏差与方差的权衡。调节 $\sigma$：偏差²应当几乎不变，方差则应随噪声一起消失。（这里只在十个输入处测量，所以反映不出 9 次多项式在输入之间的剧烈振荡。）

# %% slideshow={"slide_type": "subslide"}
exercises.compare("squared_bias", squared_bias)

# %% slideshow={"slide_type": "subslide"}
exercises.compare("fit_variance", fit_variance)

# %% [markdown] slideshow={"slide_type": "slide"} english="1ab4d6ca"
# ## 4.9 真实数据：收入与食品支出
#
# 1857 年，恩格尔（Ernst Engel）研究了比利时家庭的食品支出。表中是 235 户家庭的年收入 `income` 和年食品支出 `food`，单位为法郎。
#
# 这些数据已无法重新收集，但可以用**自助法**（bootstrap）来模仿这一过程：从表中**有放回地**抽取 235 个样本（于是有的会抽到两次，有的一次也抽不到），做一次拟合，如此反复。这些拟合结果的分散程度，可以用来估计原拟合的波动大小。（这样做连输入也重新抽取了，正如重新做一次调查。）

# %% [markdown] slideshow={"slide_type": "subslide"} english="7a967132"
# 1. 用 `income` 拟合 `food`。像 3.6 节那样以 $\mathrm{RSS}/(n - p)$ 估计 $\sigma^2$，再由 $\sigma^2 (X^\top X)^{-1}$ 求斜率的标准误。
# 2. 用自助法求出 1,000 个斜率（可用 `rng.integers(n, size=n)` 抽取行号），把它们的标准差与上一问的标准误比较。
# 3. 按收入把家庭等分为低、中、高三组，比较各组的残差。哪条假设不成立？
# 4. 自助法能告诉你这条直线的真实偏差吗？

# %% slideshow={"slide_type": "subslide"}
engel = datasets.load("engel")
engel.describe().round()

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"} english="7e41bf11"
# <details><summary>参考解答：计算结果</summary>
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
# 输出（`by formula` 是公式的结果，`by bootstrap` 是自助法的结果）：
#
# ```text
# slope 0.49; its SD 0.014 by formula, 0.049 by bootstrap
# residuals: -32 ± 48, 9 ± 74, 23 ± 171
# slope without the richest 0.55
# mean bootstrap slope 0.50
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="d48a5ba0"
# <details><summary>参考解答：结果的含义</summary>
#
# 收入每多一法郎，食品支出平均约增加半个法郎。但自助法表明，这个斜率的不确定性是公式所给结果的三倍多。
#
# **方差相等的假设不成立。** 低收入组在开支上没有多少选择余地，高收入组残差的标准差则是低收入组的三倍多。而且最富裕的家庭力臂最长：只去掉收入最高的一户，斜率的变化就相当于公式所给标准误的四倍。方差不等不会使最小二乘法有偏，却会使这个公式和高斯-马尔可夫定理都失效。改用加权拟合应当更好。
#
# **真实的偏差是看不到的。** 偏差是 $\bar f_0 - f_0$，可是没有人知道 $f$。自助法把这张表当作整个总体，所以得到的直线都围绕在原拟合直线附近，即使真实函数是曲线也是如此。残差倒是透露出有偏的迹象：低收入组平均比直线低 32 法郎，可见假设 1 也值得怀疑。但要测出偏差，非知道真实函数不可。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="4931642b"
# ## 本章小结
#
# - 估计值是随机的。偏差和方差描述的是估计量在所有可能的训练集上的表现。
# - 若模型正确、列满秩且误差项均值为零，则 $\mathrm E[\hat w] = w$。若误差项还互不相关、方差相等，则 $\mathrm{Cov}(\hat w) = \sigma^2 (X^\top X)^{-1}$。
# - **高斯-马尔可夫定理：** 此时在**线性无偏**估计量中，最小二乘估计量的方差最小；非线性或有偏的估计量则可能方差更小。
# - 新目标值上的期望平方误差 = **偏差² + 方差 + $\sigma^2$**。
# - 模型过于简单会欠拟合（偏差大），过于灵活会过拟合（方差大）。增加数据能降低方差，但对无法贴合真实函数的模型无济于事。

# %% slideshow={"slide_type": "skip"}
exercises.progress("bias_variance")

# %% [markdown] slideshow={"slide_type": "skip"} english="2e42db81"
# **延伸阅读。** 正弦曲线的例子和偏差-方差分解，见 Bishop 的 *Pattern Recognition and Machine Learning* 1.1 节和 3.2 节。另见 Hastie、Tibshirani 和 Friedman 的 *The Elements of Statistical Learning* 3.2.2 节和 7.3 节，以及 Efron 和 Tibshirani 的 *An Introduction to the Bootstrap*。模型大到一定程度，误差会再次下降，见 Belkin、Hsu、Ma 和 Mandal 的论文“Reconciling modern machine-learning practice and the classical bias–variance trade-off”（*PNAS*，2019）。
#
# **上一章：** [3. 似然](03_likelihood.ipynb)。**下一章：** [5. 岭回归](05_ridge.ipynb)，讨论什么时候主动接受一点偏差，能换来方差的大幅下降。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
