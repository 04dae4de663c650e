# %% [markdown] slideshow={"slide_type": "slide"} english="8c9c9b38"
# # 7. 逻辑斯谛回归
#
# **怎样把得分变成概率？**
#
# 12 名学生参加了一场考试，这回我们只知道谁及格了。有人练习 4 小时就及格了，也有人练习 5 小时却没及格。你的一位朋友练习了 6 小时。对他说“你能及格”，未免太武断；说“谁知道呢”，又等于没说。有用的回答是一个概率。可是，特征的加权和可以取任何值，概率却必须在 0 与 1 之间。

# %% [markdown] slideshow={"slide_type": "subslide"} english="7ea4fae5"
# 学完本章，你将能够：
#
# - 把线性得分变成概率，并说出权值对几率有什么影响；
# - 根据权值画出分类器的决策边界；
# - 推导对数损失及其梯度，并证明它是凸函数；
# - 用几行代码拟合模型，并检验它给出的概率是否可信。
#
# 约需 100 分钟，学完 7.4 节可以休息一下。本章要用到[第 1 章](01_least_squares.ipynb)的梯度下降法和[第 3 章](03_likelihood.ipynb)的似然。最后一项任务还要用到第 6 章的交叉验证。

# %% [markdown] slideshow={"slide_type": "skip"} english="b8849ffb"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import calibration, datasets, exercises, logistic, ols, validation
from course_lib.figures import logistic as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="8d803ff1"
# ## 7.1 当目标值是类别
#
# 到目前为止，我们预测的大多是数值。现在与 6.7 节一样，每名学生属于两个**类别**（class）之一，我们需要的是分类器。其中一类称为**正类**（positive），这里指及格的学生；另一类称为**负类**（negative）。正类的标记 $y_i$ 为 1，负类的为 0。下面是练习时间 $x_i$ 和相应的标记（数据是虚构的）。

# %% slideshow={"slide_type": "fragment"}
x = np.array([1, 2, 2.5, 3.5, 4, 5, 4, 5, 5.5, 6.5, 7, 8])
y = np.array([0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1])
n = len(y)

# %% [markdown] slideshow={"slide_type": "subslide"} english="96375a17"
# 标记既然是数，就不妨用最小二乘法拟合一条直线，凡是直线的高度（`heights`）达到 ½ 的地方，就预测为及格。这样做的准确率（`accuracy`），即预测正确的比例，有多高？

# %% slideshow={"slide_type": "fragment"}
heights = ols.fit(x, y).predict(x)
print(f"accuracy {np.mean((heights >= 0.5) == y):.0%}")
print(f"heights from {heights.min():.2f} to {heights.max():.2f}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="ad9790fd"
# 12 人中预测对了 10 人。但直线的高度不能当作概率，否则有一名学生的及格概率是 −16%，另一名是 116%。只要直线是倾斜的，就总会在某处越出 0 到 1 的范围。

# %% [markdown] slideshow={"slide_type": "slide"} english="ffb1af86"
# ## 7.2 模型：从得分到概率
#
# 我们仍然使用加权和，并称之为**得分**（score）。（它是模型算出的数，不是学生的考试分数。）设向量 $x$ 含有 $m$ 个特征，则得分为
#
# $$s = w^\top x + b .$$
#
# 截距在第 1 章记作 $w_0$，现在改记为 $b$。许多书把点积 $w^\top x$ 写成 $w \cdot x$。这里只有一个特征，得分就是 $wx + b$。
#
# 记 $p$ 为给定 $x$ 时 $y = 1$ 的概率。（本章的 $p$ 不再表示列数。）我们需要换一种尺度来表示 $p$，使它像得分一样，既无上界，也无下界。

# %% [markdown] slideshow={"slide_type": "subslide"} english="bd3f13c3"
# 上下界分两步去掉。**几率**（odds）不同于概率，是指发生与不发生的概率之比 $p/(1 - p)$：概率为 0.8，几率就是 4，即及格与不及格为四比一。几率没有上界，但不会是负数。再取对数，得到**对数几率**（log-odds），也称 **logit**，就连下界也没有了。

# %% slideshow={"slide_type": "fragment"}
for p in (0.01, 0.2, 0.5, 0.8, 0.99):
    print(f"probability {p:4.2f}   odds {p / (1 - p):5.2f}   log-odds {np.log(p / (1 - p)):5.2f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="4387d389"
# **逻辑斯谛回归**（logistic regression）假设**对数几率就等于得分**。它虽然名叫回归，却是用来分类的。为了解出 $p$，两边取指数，乘以 $1 - p$，再合并含 $p$ 的项：
#
# $$\log \frac{p}{1 - p} = s \quad\Longrightarrow\quad p = e^s (1 - p) \quad\Longrightarrow\quad
# p\,(1 + e^s) = e^s .$$
#
# 两边除以 $1 + e^s$，再把分子、分母同除以 $e^s$，得
#
# $$\boxed{p = \sigma(s) = \frac{1}{1 + e^{-s}}}$$
#
# 这个 S 形的函数称为 **sigmoid 函数**，也叫逻辑斯谛函数。这里的 $\sigma$ 与标准差无关，只是字母相同。

# %% [markdown] slideshow={"slide_type": "subslide"} english="14f597f8"
# sigmoid 函数从 0 附近开始上升，经过 $\sigma(0) = \tfrac12$，最后接近 1。它对两个类别是对称的：把得分取相反数再代入，得到的就是另一类的概率，即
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

# %% [markdown] slideshow={"slide_type": "subslide"} english="f5d517ed"
# **先猜一猜。** 你及格的概率是 0.5。再多练一会儿，及格的几率翻了一倍。现在及格的概率是多少？
#
# <details><summary>1：概率也翻一倍。</summary>
#
# 那么再翻一倍又是多少？概率为 1 意味着几率为无穷大。
#
# </details>
# <details><summary>2/3。</summary>
#
# 正确。几率从 1 变成 2：及格与不及格是二比一，也就是三次中有两次及格。
#
# </details>
# <details><summary>3/4：不及格的概率减半。</summary>
#
# 那样及格与不及格就是三比一，几率成了原来的三倍。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="3996a8fc"
# **权值的含义。** 几率等于 $e^s$。把第 $j$ 个特征增加一个单位，其他特征不变，则得分增加 $w_j$，几率变为 $e^{s + w_j} = e^{w_j} e^s$。无论原来取何值，几率都乘以同一个数 $e^{w_j}$，这个数称为**几率比**（odds ratio）。
#
# 课程库可以根据这些学生的数据求出 $w$ 和 $b$，具体怎么求，本章后面会讲。`lam=0` 表示不对权值加罚项，罚项是第 8 章的主题。

# %% slideshow={"slide_type": "fragment"}
fit = logistic.fit(x, y, lam=0)
print(f"w = {fit.coef[0]:.2f}, b = {fit.intercept:.2f}, odds ratio {np.exp(fit.coef[0]):.1f}")
print("after 4, 5, 6 and 7 hours:", fit.probability([4, 5, 6, 7]).round(2))

# %% [markdown] slideshow={"slide_type": "subslide"} english="715e0092"
# 可见，你那位练习了 6 小时的朋友，及格的概率是 0.94。
#
# > **注意。** 几率比为 6.3，并不是说“概率变为 6.3 倍”。每多练 1 小时，乘以 6.3 的是**几率**。至于概率，第 5 个小时使它从 0.28 升到 0.72，第 7 个小时却只使它从 0.94 升到 0.99。只有当概率很小、$1 - p$ 接近 1 时，几率与概率才相近。
#
# 如果必须给出一个类别，就取概率较大的那一类：$p \ge \tfrac12$ 时判为正类。预测的类别发生改变的地方称为**决策边界**（boundary）。直线和 sigmoid 曲线给出的决策边界都在 4.5 小时处。

# %% [markdown] slideshow={"slide_type": "subslide"} english="a8ee2462"
# **先猜一猜。** 最用功的那名学生及格了，后来发现他练习的不是 8 小时，而是 40 小时。两种拟合原本就都预测他及格。现在重新拟合，哪条决策边界会移动？
#
# <details><summary>都不动：这名学生本来就在正确的一侧。</summary>
#
# 拟合只看损失，不看准确率。直线在 40 小时处有多高？标记又是多少？
#
# </details>
# <details><summary>都会动：这名学生的力臂很长。</summary>
#
# 光有力臂不够，还得有残差提供拉力。在 40 小时处，sigmoid 曲线几乎等于 1，而标记正是 1。
#
# </details>
# <details><summary>只有直线的边界明显移动。</summary>
#
# 正确。在 40 小时处，原直线的预测值约为 7，而标记是 1。尽管类别判对了，平方损失仍把它算作巨大的误差。sigmoid 曲线则不会超过 1。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.line_and_sigmoid()

# %% [markdown] slideshow={"slide_type": "notes"} english="b248b83d"
# **动手试，留心看。**
#
# 1. 把带圆环的学生向右拖动。粉色直线为了迁就这一个点而变得平缓，它的决策边界（竖线）随之移入及格的学生之中。蓝色的决策边界则停在 4.50 小时处。
# 2. 点击“不知疲倦：40 小时”。现在按最小二乘法，要练 7.17 小时才能及格，6 名及格的学生中有 5 名被预测为不及格。准确率从 83% 降到 58%，只因为有一名学生“对得过了头”。
# 3. 点击“没练习也及格”。这次两条决策边界都移动了，sigmoid 曲线也变得平缓。可见逻辑斯谛回归并不是不理会远处的点，它几乎不予理会的，是那些已经预测得很好的点。

# %% [markdown] slideshow={"slide_type": "slide"} english="6cc9e809"
# ## 7.3 损失：这些标记有多出人意料？
#
# 什么样的 $w$ 和 $b$ 最好？一个想法是让准确率最高。但权值稍作改动，准确率几乎总是不变，因此它指不出改进的方向。而且，它也区分不了 0.51 和 0.99 这两个概率。
#
# 第 3 章给出过一套办法：先说明数据是怎样产生的，再最小化负对数似然。与那里的问卷调查一样，每个标记都是伯努利随机变量，只不过第 $i$ 名学生有自己的概率 $p_i = \sigma(s_i)$。由于指数为 0 的因子等于 1，两种结果可以合写成一个式子：
#
# $$P(y_i) = p_i^{\,y_i} (1 - p_i)^{1 - y_i} =
# \begin{cases} p_i & \text{若 } y_i = 1, \\ 1 - p_i & \text{若 } y_i = 0. \end{cases}$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="387efd9b"
# 假设给定特征后，各标记相互独立，也就是没有人抄袭。那么似然就是各个 $P(y_i)$ 的乘积，取负对数后变成求和。这就是**对数损失**（log-loss），也称**交叉熵**（cross-entropy）：
#
# $$\boxed{L(w, b) = -\sum_{i=1}^n \bigl[\, y_i \log p_i + (1 - y_i) \log (1 - p_i) \,\bigr]}$$
#
# 也就是说，**模型赋予实际结果的概率，取负对数就是该学生的损失**。概率为 1 时没有损失，概率为 ½ 时损失为 $\log 2 \approx 0.69$。概率趋于 0 时，损失无限增大。

# %% [markdown] slideshow={"slide_type": "subslide"} english="543b0f62"
# **简写形式。** 把标记重新编码为 $\tilde y = 2y - 1$，取值为 $+1$ 或 $-1$。及格的概率是 $\sigma(s)$，不及格的概率是 $1 - \sigma(s) = \sigma(-s)$，所以无论哪种情况，实际结果的概率都是 $\sigma(\tilde y s)$，相应的损失为
#
# $$-\log \sigma(\tilde y s) = -\log \frac{1}{1 + e^{-\tilde y s}} = \log\bigl(1 + e^{-\tilde y s}\bigr) .$$
#
# 乘积 $\tilde y s = \tilde y\,(w^\top x + b)$ 称为**函数间隔**（signed score）。得分与标记 $\tilde y$ 同号时它为正，异号（即判错）时它为负；它的绝对值表示模型有多大把握。第 10 章和第 11 章只用 $\pm 1$ 标记，届时记作 $y\,s$。

# %% slideshow={"slide_type": "subslide"}
s = fit.coef[0] * x + fit.intercept
p, signed = sigmoid(s), (2 * y - 1) * s
costs = -(y * np.log(p) + (1 - y) * np.log(1 - p))

assert np.allclose(costs, np.log(1 + np.exp(-signed)))
assert np.allclose(costs, logistic.log_loss(signed))
print(f"L = {costs.sum():.2f}, of which the two mistakes cost {costs[signed < 0].sum():.2f}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="4c12e34b"
# > **注意。** 完整形式要求标记取 0 和 1，简写形式要求标记取 $\pm 1$。即使弄混了，程序也照样能算出一个数，不会报错。

# %% [markdown] slideshow={"slide_type": "notes"} english="8d366a01"
# 用计算机计算时，也最好从简写形式出发。得分为 40 时，$p$ 会被舍入成 1，完整形式就要对 0 取对数了。课程库从函数间隔算起，并适当改写算式，使指数运算不会**上溢**（overflow），即不会大到浮点数存不下。

# %% [markdown] slideshow={"slide_type": "slide"} english="4999ec2d"
# ## 7.4 两个特征时的决策边界
#
# 另取 20 名（虚构的）学生和两个特征：$x_1$ 是练习时间，$x_2$ 是睡眠时间，都以通常的时长为零点。这样，每名学生就是平面上的一个点。
#
# **先猜一猜。** sigmoid 函数的图像是曲线。那么，预测及格与预测不及格的区域之间，决策边界是什么形状？
#
# <details><summary>直线。</summary>
#
# 正确。sigmoid 函数改变了每个点的取值，却不改变**哪些**点取值相同：仍然是得分相同的那些点。
#
# </details>
# <details><summary>S 形，和 sigmoid 曲线一样。</summary>
#
# 呈 S 形的是概率，它是平面**上方**的高度。想一想，这个高度在哪些地方等于 ½。
#
# </details>
# <details><summary>数据需要什么形状，就是什么形状。</summary>
#
# 数据只能决定 $w_1$、$w_2$ 和 $b$ 这三个数，形状早已由模型定下了。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="ae62eb9f"
# sigmoid 函数只在得分为 0 时等于 ½，所以决策边界是
#
# $$w^\top x + b = 0 ,$$
#
# 有两个特征时它是直线，有三个特征时是平面。因此逻辑斯谛回归是**线性分类器**（linear classifier）。其他每个概率值也各对应一个固定的得分，因而对应一条与决策边界平行的直线。
#
# 设点 $a$ 和点 $c$ 都在决策边界上，把它们满足的方程相减，得 $w^\top (a - c) = 0$。可见 $w$ 垂直于决策边界，称为它的**法向量**（normal vector）。

# %% [markdown] slideshow={"slide_type": "subslide"} english="fade866e"
# 从决策边界上的点 $a$ 出发，沿 $w$ 的方向走过距离 $d$，到达 $x = a + d\, w / \lVert w \rVert$。该点的得分为
#
# $$s = \underbrace{w^\top a + b}_{0} + d\, \frac{w^\top w}{\lVert w \rVert} = \lVert w \rVert\, d .$$
#
# 可见 $w$ 指向正类一侧。规定在另一侧时 $d$ 取负值，称 $d$ 为**有符号距离**（signed distance）。任何一点都能这样表示，所以只要 $w \ne 0$，整个模型就可以写成
#
# $$p = \sigma\bigl(\lVert w \rVert \times \text{到决策边界的有符号距离}\bigr) .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="6dfcd0c4"
# **先猜一猜。** 把最优拟合的 $w$ 和 $b$ 同时加倍，什么会改变？
#
# <details><summary>什么都不变：还是同一条直线。</summary>
#
# 直线的确没变。但每个得分都加倍了，而概率是由得分算出来的。
#
# </details>
# <details><summary>决策边界移动，准确率也随之改变。</summary>
#
# 满足 $2w^\top x + 2b = 0$ 的点与满足 $w^\top x + b = 0$ 的点完全相同。
#
# </details>
# <details><summary>对数损失改变，准确率不变。</summary>
#
# 正确。得分的符号都没变，所以预测的类别也都不变。但模型对每个预测都更有把握了，错误的预测也不例外。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="3f8d3fbb"
# 在下图中，你可以设定 $w$ 的长度和方向，以及决策边界从原点沿 $w$ 平移多远。截距随之确定：$b = -\lVert w \rVert \times \text{平移量}$，所以拉长箭头时，$w$ 和 $b$ 按同一比例放大。右图画的是同一批学生，横坐标是有符号距离，纵坐标是标记。右图的横向色带兼作左图的图例。

# %% slideshow={"slide_type": "slide"}
figures.probability_map()

# %% [markdown] slideshow={"slide_type": "notes"} english="8fccaa61"
# **动手试，留心看。**
#
# 1. 转动箭头。决策边界跟着转动，始终与箭头垂直，各条色带也始终笔直且相互平行。你能把对数损失降到 7 以下吗？
# 2. 先点击“极大似然”，再点击“长度加倍”。决策边界不变，准确率仍是 85%，但色带变窄，sigmoid 曲线变陡。对数损失从 6.50 升到 8.05，因为 17 个正确预测省下的损失，抵不上 3 个错误预测增加的损失。
# 3. 点击“长度减半”。准确率还是 85%，对数损失是 7.49。可见把握不足也有代价。对数损失能确定模型该有多大把握，准确率却做不到。
# 4. 点击“长度为零”。每名学生的概率都是 ½，$L = 20 \log 2 = 13.86$。再把箭头拉长，并指向错误的方向：判错了还信心十足，损失比这大得多。

# %% [markdown] slideshow={"slide_type": "slide"} english="9ff74f21"
# ## 7.5 梯度
#
# 要往下坡走，就得知道斜率。先求 sigmoid 函数的导数，对 $(1 + e^{-s})^{-1}$ 使用链式法则：
#
# $$\sigma'(s) = \frac{e^{-s}}{(1 + e^{-s})^2} = \frac{1}{1 + e^{-s}} \cdot \frac{e^{-s}}{1 + e^{-s}} = p\,(1 - p) .$$
#
# 它在 $p = \tfrac12$ 处等于 ¼，在其他地方都更小，在两侧的远处则接近 0。

# %% [markdown] slideshow={"slide_type": "subslide"} english="a512f9a1"
# 一名学生的损失是 $L_i = -y \log p - (1 - y) \log (1 - p)$。它通过 $p$ 依赖于得分，所以先对 $p$ 求导，再乘以 $\sigma'(s)$：
#
# $$
# \begin{aligned}
# \frac{\mathrm d L_i}{\mathrm d s} &= \left( -\frac yp + \frac{1 - y}{1 - p} \right) p\,(1 - p) \\
# &= -y\,(1 - p) + (1 - y)\, p \\
# &= p - y .
# \end{aligned}
# $$
#
# sigmoid 函数的导数恰好约去了，只剩下预测值减去标记。与 1.5 节一样，这个导数的绝对值就是这名学生的拉力。

# %% [markdown] slideshow={"slide_type": "subslide"} english="1a9a8e09"
# **先猜一猜。** 也可以保留 sigmoid 函数，而改用平方误差 $(p - y)^2$ 作为损失。下面三名学生都及格了，在这种损失下，谁的拉力最大？
#
# <details><summary>预测概率 p = 0.0025 的学生。</summary>
#
# 这名学生的损失最大。但拉力是损失的**斜率**，而把这个得分稍微提高一点，$p$ 几乎不变。
#
# </details>
# <details><summary>预测概率 p = 0.5 的学生。</summary>
#
# 正确。由链式法则，斜率为 $2(p - y)\, p\,(1 - p)$。这次 sigmoid 函数的导数无法约去，而只要模型很有把握，无论对错，这个导数都接近 0。
#
# </details>
# <details><summary>预测概率 p = 0.9975 的学生。</summary>
#
# 这个预测已近乎完美，再改也几乎得不到什么好处。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.two_losses()

# %% [markdown] slideshow={"slide_type": "notes"} english="e42947f3"
# **动手试，留心看。**
#
# 1. 把圆环向左拖动。对数损失逐渐变成一道笔直的斜坡，拉力趋于 1。错得越厉害，纠正的力度就越大，但以 1 为限。
# 2. 点击“有把握且判对”。两种损失的拉力都很小。那名不知疲倦的学生之所以没有影响 sigmoid 曲线，原因就在这里。
# 3. 先点击“没把握”，再点击“有把握却判错”。平方误差的拉力反而**减小**了，从 0.25 降到 0.0049；对数损失的拉力却几乎翻倍，达到 0.9975，约为前者的 200 倍。sigmoid 函数配上平方误差，几乎纠正不了最严重的错误。
# 4. 点击“有把握却判错（不及格者）”。图像左右翻转了，因为损失只取决于函数间隔。
# 5. 把圆环从一端拖到另一端，观察切线。蓝色曲线从不落到切线下方，粉色曲线在有阴影的那一半却会。7.6 节将说明这一点为什么重要。

# %% [markdown] slideshow={"slide_type": "subslide"} english="9a6d2c72"
# **从得分到权值。** 为便于推导，沿用第 1 章的技巧：给 $X$ 添上全 1 列，把 $b$ 看作这一列的权值 $w_0$。于是 $s_i = \sum_j X_{ij} w_j$，从而 $\partial s_i / \partial w_j = X_{ij}$。再用一次链式法则，并对所有学生求和：
#
# $$\frac{\partial L}{\partial w_j} = \sum_{i=1}^n (p_i - y_i)\, X_{ij}, \qquad\text{即}\qquad
# \boxed{\nabla L(w) = X^\top \bigl(\sigma(Xw) - y\bigr)}$$
#
# 第 1 章的梯度是 $X^\top (Xw - y)/n$。这里不除以 $n$（$L$ 是总和，不是平均），此外只有预测值的形式不同。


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

# %% [markdown] slideshow={"slide_type": "subslide"} english="e06c026c"
# **先猜一猜。** 在第 3 章的调查中，400 人里有 117 人记得甲醇的化学式，283 人不记得。用逻辑斯谛回归拟合这些回答，不用任何特征，只保留截距。$b$ 等于多少？
#
# <details><summary>log(117/283)。</summary>
#
# 正确。每个人的概率都是 $p = \sigma(b)$，梯度为 $\sum_i (p - y_i) = 400p - 117$。它在第 3 章的估计值 $p = 117/400$ 处为零，相应的几率是 $117/283$。
#
# </details>
# <details><summary>117/400。</summary>
#
# 这是拟合出的概率 $\sigma(b)$，而截距是得分。
#
# </details>
# <details><summary>log(117/400)。</summary>
#
# 这是概率的对数。几率是记得的人数与不记得的人数之比，分母不是总人数。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="8c2c7614"
# 有特征时也一样：在最小值点，截距的偏导数为零，即 $\sum_i (p_i - y_i) = 0$。因此，拟合出的概率之和等于正例的个数，正如最小二乘法的残差之和等于零。

# %% slideshow={"slide_type": "fragment"}
survey = logistic.fit(np.zeros(400), np.repeat([1, 0], [117, 283]), lam=0)  # a blank feature
print(f"b = {survey.intercept:.4f}, and log(117/283) = {np.log(117 / 283):.4f}")
print(f"our students' probabilities add up to {fit.probability(x).sum():.4f}; {y.sum()} passed")

# %% [markdown] slideshow={"slide_type": "slide"} english="bc36f47b"
# ## 7.6 山谷只有一个，怎样下到谷底
#
# 方程组 $X^\top (\sigma(Xw) - y) = 0$ 关于 $w$ 不是线性的，一般没有求解公式，只能一步步往下坡走。会不会走进一处洼地就停下，而那里并不是最低点？
#
# 只要损失是**凸**（convex）函数，就不会。光滑函数是凸（即下凸）的，是指沿任何直线的二阶导数都非负。这样，沿直线前进时斜率只增不减，函数就不会落到切线下方。而在梯度为零的点，所有切线都是水平的，因此**该点就是最低点**。

# %% [markdown] slideshow={"slide_type": "subslide"} english="85fccdc9"
# **对数损失是凸函数。** 一名学生的损失对得分的导数是 $p - y$，所以二阶导数是 $\sigma'(s) = p\,(1 - p)$，恒为正。
#
# 现在让权值沿任意一条直线 $w + tu$ 移动。得分 $s_i$ 的变化率是常数 $(Xu)_i$，所以每对 $t$ 求一次导，就多出这样一个因子：
#
# $$\frac{\mathrm dL}{\mathrm dt} = \sum_i (p_i - y_i)\, (Xu)_i , \qquad
# \frac{\mathrm d^2L}{\mathrm dt^2} = \sum_i p_i (1 - p_i)\, (Xu)_i^2 \;\ge\; 0 .$$
#
# 二阶导数仅当 $Xu = 0$ 时为零。因此，当 $X$ 的各列线性无关时，最小值点至多有一个。

# %% [markdown] slideshow={"slide_type": "notes"} english="e99dd1b6"
# sigmoid 函数配上平方误差就没有这样的保证：前面已经看到，它的曲线会落到切线下方。
#
# 为什么只说“至多”一个？如果存在一条决策边界，使得没有任何点落在错误的一侧，对数损失就根本没有最小值，这时用 `lam=0` 调用 `logistic.fit` 会报错并说明原因。第 8 章将详细讨论这种情形。而在本例中，无论决策边界放在哪里，总有人落在错误的一侧，所以不必担心。

# %% [markdown] slideshow={"slide_type": "subslide"} english="26c3b78f"
# **步长取多大？** 以 $p_i (1 - p_i)$ 为对角元素构造对角矩阵 $D$，则上面的二阶导数可写成 $u^\top H u$，其中
#
# $$H = X^\top D X$$
#
# 称为**黑塞矩阵**（Hessian），由 $L$ 的二阶偏导数组成（与第 2 章的帽子矩阵无关）。它的特征值就是山谷的曲率；按第 1 章的规则，步长 $\eta$ 应小于 2 除以最大特征值。这里的特征值随 $w$ 变化。不过，由 $p\,(1 - p) \le \tfrac14$ 可得 $u^\top H u \le \tfrac14 \lVert Xu \rVert^2$，所以它们都不会超过 $X^\top X / 4$ 的最大特征值。下面先算出安全步长的上限。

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

# %% [markdown] slideshow={"slide_type": "fragment"} english="f5c3dae3"
# 拟合逻辑斯谛回归，只需要这几行代码，结果也与课程库一致。但精确到三位小数用了 10,000 步：与第 1 章一样，这里的山谷又长又窄。

# %% [markdown] slideshow={"slide_type": "slide"} english="32ac6657"
# ## 7.7 更快的办法：牛顿法
#
# 无论方向是陡是缓，梯度下降法都用同一个步长，而黑塞矩阵能分辨哪个方向陡、哪个方向缓。由泰勒公式，在当前的 $w$ 附近，损失近似于一个碗形的二次曲面：
#
# $$L(w + u) \approx L(w) + \nabla L^\top u + \tfrac12\, u^\top H u .$$
#
# 根据 1.4 节的两条求导法则，这个二次函数对 $u$ 的梯度是 $\nabla L + Hu$，在 $u = -H^{-1} \nabla L$ 处为零。**牛顿法**（Newton's method）直接跳到这个碗底，再做新的二次近似，如此反复：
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

# %% [markdown] slideshow={"slide_type": "fragment"} english="870f0e8f"
# 输出的是每一步之后到最小值点的距离：6 步就胜过了一万步。在最小值点附近，二次近似非常准确，每走一步，正确的位数就大约翻一倍。

# %% [markdown] slideshow={"slide_type": "notes"} english="ad4172e2"
# 牛顿法有两点不足。其一，远离最小值点时，二次近似可能很差，走完一整步，损失反而可能比原来更高。所以 `logistic.fit` 虽然用的是牛顿法，但遇到不可靠的一步时，会把步长不断减半，直到损失下降得足够多。其二，每一步都要建立并求解一个方程组，有多少个权值，就有多少个方程。权值有几十个时算得很快，有几百万个时就无能为力了。正因如此，第 12 章的神经网络要用梯度下降法训练。
#
# 牛顿法的每一步都相当于求解一个加权最小二乘问题（4.4 节），其中第 $i$ 个样本的信任度为 $p_i (1 - p_i)$。因此统计学家称之为**迭代重加权最小二乘法**（iteratively reweighted least squares）。

# %% [markdown] slideshow={"slide_type": "slide"} english="5d24f343"
# ## 7.8 这些概率可信吗？
#
# sigmoid 函数的值总在 0 与 1 之间，但这并不保证它就是真实的概率。如果在预测概率约为 0.8 的样本中，正例约占 80%，对其他概率值也都如此，就称模型是**校准**（calibrated）的。
#
# 检验的办法是按预测概率把样本**分箱**（bin），在每个箱内比较预测概率的均值（`predicted`）与正例的实际比例（`observed`）。12 名学生只够分两个箱，通常则分 5 个或 10 个。此外，正如第 6 章所说，公正的检验应当使用拟合时没见过的样本。

# %% slideshow={"slide_type": "subslide"}
p = fit.probability(x)
table = calibration.table(y, p, bins=2)
for k, inside in enumerate([p <= 0.5, p > 0.5]):
    predicted, observed = p[inside].mean(), y[inside].mean()
    assert np.allclose([predicted, observed], [table.predicted[k], table.observed[k]])
    print(f"{inside.sum()} students: predicted {predicted:.2f}, observed {observed:.2f}")

# %% [markdown] slideshow={"slide_type": "slide"} english="a177bd36"
# ## 7.9 习题
#
# **习题 1：模型。** 得分为 $-1000$ 时，前面的 `sigmoid` 要计算 $e^{1000}$，会发生上溢。请写一个 sigmoid 函数，输入是得分数组，无论得分多大或多小都不会上溢。只要发生上溢，即使最终结果正确，检查器也判为错误。


# %% slideshow={"slide_type": "fragment"}
def safe_sigmoid(s):
    """s (n,) -> (n,)"""
    ...  # your code here


exercises.check("safe_sigmoid", safe_sigmoid)

# %% [markdown] slideshow={"slide_type": "subslide"} english="e4c64484"
# **习题 2：损失。** 同事发来一组标记 `signs`，取值为 $+1$ 或 $-1$，以及某个模型的输出 `p`，即各标记为 $+1$ 的概率，都严格介于 0 与 1 之间。请返回对数损失 $L$，即对全部标记的似然取自然对数，再取相反数。标记可能有几千个。


# %% slideshow={"slide_type": "fragment"}
def total_log_loss(signs, p):
    """signs (n,), p (n,) -> a number"""
    ...  # your code here


exercises.check("total_log_loss", total_log_loss)

# %% [markdown] slideshow={"slide_type": "notes"} english="76ec17a0"
# 下图让决策边界依次扫过那 12 名学生，并在每个位置调用你的函数计算损失。对数损失应当是光滑的，而且不会为负。你的结果是这样吗？

# %% slideshow={"slide_type": "subslide"}
exercises.compare("total_log_loss", total_log_loss)

# %% [markdown] slideshow={"slide_type": "subslide"} english="9761e80e"
# **习题 3：算法。** 对 $L$ 做一步梯度下降，步长为 `eta`，标记 `y` 取 0 或 1。这次 `X` **没有**全 1 列，所以要自己推导 $\partial L / \partial b$。依次返回新的权值和新的截距，不要改动传入的参数。可以调用 `sigmoid`。


# %% slideshow={"slide_type": "fragment"}
def logistic_step(X, y, w, b, eta):
    """X (n, m), y (n,), w (m,), b and eta numbers -> w (m,), b a number"""
    ...  # your code here


exercises.check("logistic_step", logistic_step)

# %% [markdown] slideshow={"slide_type": "notes"} english="bfad54f4"
# 下面用你的函数在 7.4 节那 20 名学生的数据上训练，初始的权值向量指向错误的方向。通过检查之后，像平方误差的梯度那样，给 $p - y$ 乘上 $p\,(1 - p)$，再重新运行这两个单元格。

# %% slideshow={"slide_type": "subslide"}
exercises.compare("logistic_step", logistic_step)

# %% [markdown] slideshow={"slide_type": "slide"} english="def717d4"
# ## 7.10 真实数据：肿瘤是恶性的吗？
#
# 这份数据来自威斯康星州 569 例乳腺肿瘤的标本（Wolberg、Street 和 Mangasarian，1995）。`radius` 是标本中**细胞核**的平均半径，以图像中的长度单位计。`malignant` 是诊断结果：恶性（即癌症）或**良性**（benign）。
#
# 1. 核实哪个标记表示癌症。据数据来源记载，恶性 212 例，良性 357 例。
# 2. 取 `lam=0`，用 `radius` 预测 `malignant`。求出决策边界，并用一句话说明几率比的含义。
# 3. 借助 `validation.k_fold`，对每例肿瘤，都用没见过它的模型来预测概率。准确率比一律判为“良性”高吗？从 `calibration.table` 的结果看，这些概率校准得好吗？

# %% slideshow={"slide_type": "subslide"}
tumours = datasets.load("tumours")
tumours.groupby("malignant")["radius"].describe().round(1)

# %% slideshow={"slide_type": "skip"}
# A start: the row numbers of the first of five splits. Your work goes below.
train, held = validation.k_fold(len(tumours), k=5, seed=0)[0]
len(train), len(held)

# %% [markdown] slideshow={"slide_type": "subslide"} english="72488307"
# <details><summary>参考解答：标记与几率比</summary>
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
# 输出：
#
# ```text
# 212 have the label 1; w = 1.03, b = -15.25, boundary at 14.75
# odds ratio 2.81; with the labels swapped 0.36
# ```
#
# 标记为 1 的有 212 例，所以 1 表示癌症。细胞核半径每大一个单位，肿瘤为恶性的几率约为原来的 2.8 倍。在 scikit-learn 收录的同一份数据中，癌症的标记却是 0。这样对调标记（`swapped`）后，拟合得同样好，只是所有符号都反了过来，粗心的读者会以为细胞核大是好事。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="7033bf57"
# <details><summary>参考解答：留出样本的概率</summary>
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
# 输出（首行的 63% 是一律判为良性的准确率）：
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

# %% [markdown] slideshow={"slide_type": "subslide"} english="3a9e1409"
# <details><summary>参考解答：这些概率校准得好吗？</summary>
#
# 即使 $p$ 是真实的概率，实际比例也不会与它分毫不差。在 $k$ 个独立样本中，正例比例的标准差为 $\sqrt{p\,(1 - p)/k}$，这就是 `chance` 一列。
#
# 样本最多的三个箱吻合得很好。另两个箱的预测与实际分别相差 0.12 和 0.16，但样本少，偏离都不超过大约两个标准差。因此，这张表没有显示出明显的问题；不过中间一段的样本太少，还不足以保证那里的概率可靠。
#
# 另外，校准总是针对特定总体而言的。这里有 37% 的肿瘤是恶性的。如果某家诊所遇到的肿瘤类型相同，但癌症所占的比例低得多，同一个模型给出的概率就会偏高。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="8a7115de"
# ## 本章小结
#
# - **模型：** 得分 $s = w^\top x + b$ 就是对数几率，因此 $p = \sigma(s)$。第 $j$ 个特征每增加一个单位，几率就乘以 $e^{w_j}$。
# - 决策边界 $s = 0$ 是平直的，法向量为 $w$。按同一比例放大 $w$ 和 $b$，只改变把握的大小，不改变预测的类别。
# - **损失：** 由标记服从伯努利分布可导出对数损失，每个点的损失为 $\log(1 + e^{-\tilde y s})$。有把握却判错的点拉力很大，有把握且判对的点则几乎没有拉力。
# - **算法：** $\nabla L = X^\top (\sigma(Xw) - y)$，且 $L$ 是凸函数。只要最小值存在，梯度下降法和牛顿法都能找到它：前者步数多，每步计算量小；后者步数少，每步计算量大。
# - 准确率只评价预测的类别。要评价概率，应当用对数损失，并检验是否校准。

# %% slideshow={"slide_type": "skip"}
exercises.progress("logistic")

# %% [markdown] slideshow={"slide_type": "skip"} english="e45a8626"
# **延伸阅读。** James、Witten、Hastie 和 Tibshirani 的 *An Introduction to Statistical Learning* 第 4 章介绍逻辑斯谛回归的实际应用。Bishop 的 *Pattern Recognition and Machine Learning* 4.3.2 节和 4.3.3 节讲述梯度和重加权最小二乘法。Boyd 和 Vandenberghe 的 *Convex Optimization* 第 9 章说明梯度下降法和牛顿法为什么收敛。
#
# **上一章：** [6. 验证与学习曲线](06_validation.ipynb)。**下一章：** [8. 逻辑斯谛回归的正则化](08_regularised_logistic.ipynb)，讨论决策边界把所有点都分对时会出什么问题。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
