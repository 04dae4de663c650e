# %% [markdown] slideshow={"slide_type": "slide"} english="83d58764"
# # 1. 最小二乘法
#
# **哪条直线最好？**
#
# 八名学生为一次测验做了练习。练习时间长的，成绩大多也更好，但没有哪条直线能同时穿过这八个点。让十个人拿尺子去画，会画出十条不同的直线。凭什么说其中某一条才是**正确答案**？计算机又怎样找到它？

# %% [markdown] slideshow={"slide_type": "subslide"} english="760a2ebf"
# 学完本章，你将能够：
#
# - 说出一次拟合背后三个相互独立的选择：模型、损失和算法；
# - 推导平方损失的梯度，并由此得到正规方程；
# - 说明什么时候一个点就能毁掉拟合，什么时候梯度下降法会发散。
#
# 约需 75 分钟。需要会求偏导数、会做矩阵乘法；1.6 节还要用到对称矩阵的特征值。

# %% [markdown] slideshow={"slide_type": "skip"} english="b8849ffb"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, ols
from course_lib.figures import least_squares as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="59efa986"
# ## 1.1 三个选择
#
# 下面是 $n = 8$ 名学生的数据（虚构）：$x_i$ 是第 $i$ 名学生练习的小时数，$y_i$ 是其成绩。用第 0 章的话说，$x$ 是特征，$y$ 是目标值。

# %% slideshow={"slide_type": "fragment"}
x = np.array([1.0, 2.0, 3.0, 4.0, 6.0, 7.0, 8.0, 9.0])
y = np.array([2.9, 2.3, 4.9, 3.6, 6.6, 5.0, 7.5, 7.2])
n = len(y)

# %% [markdown] slideshow={"slide_type": "subslide"} english="a8503147"
# “拟合一条直线”听起来是一件事，其实包含三个选择。本课程的每种方法都要做这三个选择。
#
# | 选择 | 回答的问题 | 本章的做法 |
# |:--|:--|:--|
# | **模型**（model） | 允许做出哪些预测？ | 直线 $\hat y = w_0 + w_1 x$ |
# | **损失**（loss） | 给定的一组预测有多差？ | 预测误差的平方和 |
# | **算法**（algorithm） | 怎样找到损失最小的那一组？ | 解方程，或者一步步往低处走 |
#
# 换了模型或损失，问的就是另一个问题了。如果只换算法，那么只要最优解唯一，得到的答案就应该相同，区别只在快慢。

# %% [markdown] slideshow={"slide_type": "slide"} english="4865631d"
# ## 1.2 模型
#
# 给定两个**权值**（weight），即**截距**（intercept）$w_0$ 和斜率 $w_1$，就确定了一条直线。没有哪条直线完全正确，所以为每名学生引入一个**误差项**（error）$\varepsilon_i$，代表练习以外所有影响成绩的因素：
#
# $$y_i = w_0 \cdot 1 + w_1 x_i + \varepsilon_i .$$
#
# 写成 $w_0 \cdot 1$ 是个有用的技巧：添一个对所有人都取 1 的**哑特征**（dummy feature）$x_0$，截距就成了这个特征的权值。

# %% [markdown] slideshow={"slide_type": "subslide"} english="b1052c35"
# 把这 $n$ 个方程写成矩阵形式，每个方程占一行：
#
# $$
# \underbrace{\begin{pmatrix} y_1 \\ \vdots \\ y_n \end{pmatrix}}_{y}
# = \underbrace{\begin{pmatrix} 1 & x_1 \\ \vdots & \vdots \\ 1 & x_n \end{pmatrix}}_{X}
# \underbrace{\begin{pmatrix} w_0 \\ w_1 \end{pmatrix}}_{w}
# + \underbrace{\begin{pmatrix} \varepsilon_1 \\ \vdots \\ \varepsilon_n \end{pmatrix}}_{\varepsilon}.
# $$
#
# $X$ 称为**设计矩阵**（design matrix）。若有 $m$ 个特征，$X$ 就有 $p = m + 1$ 列，模型仍写作 $y = Xw + \varepsilon$。用这样的模型预测数值，就是**线性回归**（linear regression）。此后的矩阵公式对任意 $m$ 都成立。

# %% slideshow={"slide_type": "subslide"}
X = np.column_stack([np.ones(n), x])
X[:3]

# %% [markdown] slideshow={"slide_type": "subslide"} english="cd52e58c"
# **先猜一猜。** 拟合抛物线 $\hat y = w_0 + w_1 x + w_2 x^2$，算不算线性回归？
#
# <details><summary>不算，抛物线不是直线。</summary>
#
# 不对。$x_i$ 是已知数，它们的平方也是已知数。想一想：**未知量**是哪些？它们以什么形式出现在式子里？
#
# </details>
# <details><summary>算。</summary>
#
# 正确。给 $X$ 添上一列 $x_i^2$，预测值就仍是 $Xw$。“线性”指的是关于权值线性。曲线 $w_0 e^{w_1 x}$ 则不然：无论怎样选取各列，都无法把它写成 $Xw$。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="ff732efc"
# > **注意。** 你也许会读到这样的说法：误差项必须均值为零、方差相等且互不相关，模型才算线性回归。其实这些是第 4 章高斯-马尔可夫定理的假设，该定理讨论的是**拟合结果的性质**。“线性”仅指关于 $w$ 线性，本章对 $\varepsilon$ 不作任何假设。

# %% [markdown] slideshow={"slide_type": "slide"} english="3110ed46"
# ## 1.3 损失
#
# 任取一组权值 $w$，都能得到预测值 $\hat y = Xw$。目标值与预测值之差 $r = y - Xw$ 称为**残差**（residual）。残差不能直接相加，否则正负会互相抵消，所以先平方再求和，得到**残差平方和**（residual sum of squares）
#
# $$\mathrm{RSS}(w) = \sum_{i=1}^n r_i^2 = \lVert y - Xw \rVert^2 ,$$
#
# 其中 $\lVert r \rVert = \sqrt{r^\top r}$ 是向量的长度。**普通最小二乘法**（ordinary least squares，OLS）就是选取使 RSS 最小的权值 $\hat w$。


# %% slideshow={"slide_type": "subslide"}
def rss(w):
    """The residual sum of squares of the weights w (2,)."""
    return np.sum((y - X @ w) ** 2)


print(f"{rss([5.5, 0.1]):.2f} and {rss([3.0, 0.5]):.2f}")

# %% [markdown] slideshow={"slide_type": "notes"} english="82517f85"
# 上面猜了两组权值，第二组好得多。你能找到更好的吗？下图把每个残差的平方真的画成了正方形，RSS 就是它们的总面积（重叠部分要重复计算）。右图好比一张地形图：**每条**直线都对应图上的一个点 $(w_0, w_1)$，同一条灰色等高线上 RSS 处处相等。

# %% slideshow={"slide_type": "slide"}
figures.residual_squares()

# %% [markdown] slideshow={"slide_type": "notes"} english="3f13352d"
# **动手试，留心看。**
#
# 1. 拖动直线的两端，使 RSS 小于 6。右图中对应的点会逐渐靠近星号。
# 2. 先点击“总是猜均值”，再点击“过均值点，但太陡”。两条直线都很差，残差之和却都是零。可见残差直接求和不能用作损失。
# 3. 在右图中先沿椭圆的长轴拖动那个点，再垂直于长轴拖动。沿长轴移动时，直线绕着数据的中部转动，RSS 变化缓慢；垂直于长轴移动时，直线离开数据，RSS 急剧上升。损失的形状就像一条狭长的山谷。
# 4. 点击“最小二乘法”。最优直线恰好经过蓝色十字，即均值点 $(\bar x, \bar y)$。下一节将证明这是必然的。

# %% [markdown] slideshow={"slide_type": "slide"} english="8760a576"
# ## 1.4 一种算法：令梯度为零
#
# 山谷的最低处，地面是平的。为了找到这个位置，我们对下式求导：
#
# $$L(w) = \frac{\mathrm{RSS}(w)}{2n} .$$
#
# 除以常数不会改变最小值点。除以 $n$ 是为了取平均，$\mathrm{RSS}/n$ 称为**均方误差**（mean squared error，MSE）；分母中的 2 则马上会约掉。

# %% [markdown] slideshow={"slide_type": "subslide"} english="318d81f5"
# 把所有偏导数 $\partial f / \partial w_j$ 排成向量，就是**梯度**（gradient）$\nabla_w f$。这里只需两条求导法则。设 $a$ 为常向量，则 $a^\top w = \sum_k a_k w_k$ 中只有一项含 $w_j$，所以
#
# $$\frac{\partial (a^\top w)}{\partial w_j} = a_j, \qquad\text{即}\qquad \nabla_w (a^\top w) = a .$$
#
# 设 $A$ 为常数方阵，则在 $w^\top A w = \sum_{k,l} w_k A_{kl} w_l$ 中，$w_j$ 既作为左边的因子出现（$k = j$ 时），也作为右边的因子出现（$l = j$ 时）。由乘积的求导法则，得
#
# $$\frac{\partial (w^\top A w)}{\partial w_j} = \sum_l A_{jl} w_l + \sum_k w_k A_{kj},
# \qquad\text{即}\qquad \nabla_w (w^\top A w) = (A + A^\top) w .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="9c679138"
# 现在把损失展开。$w^\top X^\top y$ 是一个数，转置后不变，所以两个交叉项相等：
#
# $$
# \begin{aligned}
# 2n\,L(w) &= (y - Xw)^\top (y - Xw) \\
# &= y^\top y - y^\top X w - w^\top X^\top y + w^\top X^\top X w \\
# &= y^\top y - 2\,(X^\top y)^\top w + w^\top (X^\top X)\, w .
# \end{aligned}
# $$
#
# 第一项不含 $w$。对第二项用第一条法则，取 $a = X^\top y$。对第三项用第二条法则，取 $A = X^\top X$；它是对称矩阵，故 $A + A^\top = 2X^\top X$。于是
#
# $$\nabla L(w) = \frac{-2X^\top y + 2X^\top X w}{2n} = \frac{X^\top (Xw - y)}{n} .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="f8841126"
# 梯度为零，当且仅当 $w$ 满足**正规方程**（normal equations）：
#
# $$\boxed{X^\top X \hat w = X^\top y}$$
#
# 无论数据有多少行，这都是含 $p$ 个未知数、$p$ 个方程的线性方程组。

# %% slideshow={"slide_type": "fragment"}
w_hat = np.linalg.solve(X.T @ X, X.T @ y)
w_hat

# %% [markdown] slideshow={"slide_type": "notes"} english="50b892cb"
# 因此 $\hat y = 2 + 0.6x$：练习时间每多一小时，成绩相应高 0.6 分。课程库算出的结果与此一致。库函数会自动添加全 1 列，所以只需传入特征本身；截距存放在 `intercept` 中，其余权值存放在 `coef` 中。（它还避免了直接计算 $X^\top X$，因为那样可能丢失有效数字，原因见第 5 章。）

# %% slideshow={"slide_type": "subslide"}
fit = ols.fit(x, y)
assert np.allclose([fit.intercept, *fit.coef], w_hat)
round(fit.intercept, 4), fit.coef

# %% [markdown] slideshow={"slide_type": "subslide"} english="f0662524"
# **地面是平的，就一定是最低点吗？** 山顶也是平的。记 $\hat r = y - X\hat w$，则正规方程可写成 $X^\top \hat r = 0$。给 $\hat w$ 加上任意偏移 $d$，有
#
# $$
# \mathrm{RSS}(\hat w + d) = \lVert \hat r - Xd \rVert^2
# = \lVert \hat r \rVert^2 - 2\, d^\top \underbrace{X^\top \hat r}_{0} + \lVert Xd \rVert^2
# = \mathrm{RSS}(\hat w) + \lVert Xd \rVert^2 .
# $$
#
# 最后一项非负，所以无论怎样移动，RSS 都不会减小。这一项只在 $Xd = 0$ 时为零。如果仅当 $d = 0$ 时才有 $Xd = 0$，就称 $X$ 的各列线性无关（详见 2.5 节），此时 $\hat w$ 是**唯一**的最小值点。另外，使 $\lVert Xd \rVert^2$ 等于常数的曲线，正是图中的那些椭圆。

# %% [markdown] slideshow={"slide_type": "subslide"} english="dfeada2b"
# **为什么必过均值点？** 在 $X^\top \hat r = 0$ 中，$X$ 的每一列对应一个方程。全 1 列给出 $\sum_i \hat r_i = 0$，展开并除以 $n$，得
#
# $$\frac1n \sum_i (y_i - \hat w_0 - \hat w_1 x_i) = 0 \quad\Longrightarrow\quad \bar y = \hat w_0 + \hat w_1 \bar x .$$
#
# 于是 $\hat r_i = (y_i - \bar y) - \hat w_1 (x_i - \bar x)$。另一列给出 $\sum_i x_i \hat r_i = 0$，减去 $\bar x \sum_i \hat r_i = 0$，得 $\sum_i (x_i - \bar x)\, \hat r_i = 0$。代入 $\hat r_i$ 即可解出斜率（要求 $x_i$ 不全相等）。把其中的两个和式分别记作 $S_{xy}$ 和 $S_{xx}$：
#
# $$\hat w_1 = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2} = \frac{S_{xy}}{S_{xx}} .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="b0624f08"
# **先猜一猜。** 反过来，拟合一条由成绩预测练习时间的直线，并画在同一坐标系中。得到的还是同一条直线吗？
#
# <details><summary>是，因为点还是那些点。</summary>
#
# 点没有变，损失却变了。前一次拟合是对竖直方向的误差求平方，后一次则是对水平方向的误差求平方。
#
# </details>
# <details><summary>只有各点恰好共线时才是。</summary>
#
# 正确。两次拟合的斜率分别是 $S_{xy}/S_{xx}$ 和 $S_{xy}/S_{yy}$，其中 $S_{yy} = \sum_i (y_i - \bar y)^2$。若是同一条直线，二者应互为倒数。但它们的乘积是 $S_{xy}^2/(S_{xx}S_{yy})$，只有各点共线时才等于 1。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="179f445b"
# 各点在多大程度上接近一条直线，可以用**相关系数**（correlation）$S_{xy} / \sqrt{S_{xx} S_{yy}}$ 来衡量，其中 $S_{yy} = \sum_i (y_i - \bar y)^2$。它的取值在 $-1$ 到 1 之间：各点都在一条下降的直线上时为 $-1$，都在一条上升的直线上时为 1。上述两个斜率的乘积，正是相关系数的平方（`squared correlation`）。

# %% slideshow={"slide_type": "fragment"}
product_of_slopes = ols.fit(x, y).coef[0] * ols.fit(y, x).coef[0]
print(f"{product_of_slopes:.4f}, and the squared correlation is {np.corrcoef(x, y)[0, 1] ** 2:.4f}")

# %% [markdown] slideshow={"slide_type": "slide"} english="c2411c1f"
# ## 1.5 换一种损失，换一条直线
#
# 取平方只是一种选择。**绝对损失**（absolute loss）$\sum_i \lvert r_i \rvert$ 同样能防止残差互相抵消。二者的区别在于每个点对直线的**拉力**（pull），即该点损失的导数。在平方损失下，拉力是 $2r_i$：距离变为十倍，拉力也变为十倍。在绝对损失下，无论点离得多远，拉力都是 $\pm 1$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="50e06ecf"
# 拉力**作用在哪里**也很重要。由于 $\sum_i (x_i - \bar x) = 0$，$S_{xy}$ 中的 $\bar y$ 可以消去，斜率便成为各目标值的加权和：
#
# $$\hat w_1 = \sum_i \frac{x_i - \bar x}{S_{xx}}\; y_i .$$
#
# 直线好比跷跷板，支点在 $\bar x$ 处，而 $x_i - \bar x$ 就是第 $i$ 个点的**力臂**（lever）。

# %% [markdown] slideshow={"slide_type": "subslide"} english="f4ec3a7a"
# **先猜一猜。** 第九名学生恰好练习了五小时，正是平均时间，但成绩误录成了 19 分。最小二乘直线会怎样变化？
#
# <details><summary>会翘起来。</summary>
#
# 翘起的会是哪一端呢？看看这名学生的力臂 $x_i - \bar x$。
#
# </details>
# <details><summary>整体上移，斜率不变。</summary>
#
# 正确。力臂为零，所以斜率不变。但 $\bar y$ 增大了，直线必须随之上移。
#
# </details>
# <details><summary>没有变化。</summary>
#
# 斜率确实不变，但直线仍须经过 $(\bar x, \bar y)$，而 $\bar y$ 已经增大了。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.one_outlier()

# %% [markdown] slideshow={"slide_type": "notes"} english="b5f4b3d8"
# **动手试，留心看。**
#
# 1. 点击“在 x̄ 处抬高”。蓝线上移，但与虚线保持平行，斜率仍是 0.60。
# 2. 点击“在边缘抬高”。成绩相同，但这次有了力臂，蓝线的斜率几乎翻倍。让该点保持在各条直线上方，再上下拖动它，粉线纹丝不动：它只在乎点位于哪一侧。
# 3. 点击“移到右侧远处”。一个点压倒了八个点，练习看上去反而有害了。像这样远离其他点总体规律的点，称为**离群点**（outlier）。然而它的残差很小，因为它把直线拉到了自己身边。所以，只查找残差大的点是发现不了它的。
# 4. 这时粉线也被拉偏了。绝对损失经得起 $y$ 的异常，却经不起 $x$ 的异常。
#
# 第 3 章将说明，这两种损失各自对误差项作了什么假设。

# %% [markdown] slideshow={"slide_type": "slide"} english="0cdd85cb"
# ## 1.6 另一种算法：往低处走
#
# 本课程中的大多数损失，都没有现成的公式可以求出最小值点，但梯度是能求的，而梯度指向上坡方向。**梯度下降法**（gradient descent）从任意一点出发，不断朝相反的方向迈步：
#
# $$w \leftarrow w - \eta\, \nabla L(w) .$$
#
# **步长**（step size）$\eta$ 也称**学习率**（learning rate）。用最小二乘法来认识梯度下降法再合适不过，因为我们已经知道它应该停在哪里。

# %% slideshow={"slide_type": "subslide"}
w = np.zeros(2)
for _step in range(2000):
    w = w - 0.05 * X.T @ (X @ w - y) / n

assert np.allclose(w, ols.descend(x, y, eta=0.05, steps=2000).weights[-1])
w

# %% [markdown] slideshow={"slide_type": "subslide"} english="34a3942b"
# 答案相同，可是只求两个数，竟走了 2,000 步！为什么不把步子迈大些？考察当前位置相对于最小值点的偏移 $d = w - \hat w$。把 $X^\top y = X^\top X \hat w$ 代入梯度，得
#
# $$\nabla L(w) = \frac{X^\top X w - X^\top X \hat w}{n} = A d, \qquad\text{其中 } A = \frac{X^\top X}{n} .$$
#
# 在更新公式两边同时减去 $\hat w$，每一步就可写成
#
# $$d \leftarrow d - \eta A d = (I - \eta A)\, d .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="063fbb91"
# $A$ 是对称矩阵，所以有一组互相垂直的特征向量，它们正是椭圆各轴的方向。特征值 $\lambda_j$ 是山谷沿相应轴的曲率（curvature）；$X$ 的各列线性无关时，特征值都为正。沿第 $j$ 条轴，$A$ 的作用只是乘以 $\lambda_j$，因此每走一步，$d$ 在这个方向上的分量就乘以 $1 - \eta\lambda_j$。当 $-1 < 1 - \eta \lambda_j < 1$ 时，该分量趋于零。要使每条轴都满足这个条件，就需要
#
# $$\boxed{0 < \eta < \frac{2}{\lambda_{\max}}}$$

# %% slideshow={"slide_type": "subslide"}
flattest, steepest = np.linalg.eigvalsh(X.T @ X / n)
print(f"curvatures {flattest:.3f} and {steepest:.1f}, so η must stay under {2 / steepest:.4f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="779d7bab"
# 狭窄山谷的麻烦就在这里：**最陡**的方向限制了 $\eta$，而在**最平缓**的方向上，偏移每步乘以 $1 - \eta\lambda_{\min}$，在本例中只能减少不到 1.4%。
#
# 中心化（0.5 节）把每个 $x_i$ 换成 $x_i - \bar x$。可选的直线和原来一样，但 $w_0$ 的含义变成了直线在 $\bar x$ 处的高度，所以转动直线不会再使它整体偏离数据。$A$ 的非对角元素就是特征的均值，此时变为零。

# %% [markdown] slideshow={"slide_type": "subslide"} english="b68a28d5"
# **先猜一猜。** 步长的上限是 0.0601。若取 $\eta = 0.062$，只超出 3%，梯度下降法会怎样？
#
# <details><summary>仍然收敛，只是多振荡几次。</summary>
#
# 那是步长略**低于**上限时的情形。算一算 $1 - \eta\lambda_{\max}$。
#
# </details>
# <details><summary>在最小值点附近徘徊。</summary>
#
# 只有步长恰好等于上限时，因子才是 $-1$，才会永远在同一高度来回跳动。
#
# </details>
# <details><summary>发散到无穷远。</summary>
#
# 正确。因子是 $1 - 0.062 \times 33.3 \approx -1.06$。每一步都跳到山谷对面，落点到谷底的距离还比原来远 6%。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.gradient_descent()

# %% [markdown] slideshow={"slide_type": "notes"} english="72910ef4"
# **动手试，留心看。**
#
# 1. 点击播放按钮。路径几步就下到了谷底，随后却只能沿谷底缓慢爬行。走了 60 步，离星号还很远。
# 2. 先点击“略低于上限”，再点击“略高于上限”。两条路径都呈锯齿形，但一条越来越窄，另一条越来越宽。右图采用对数刻度，每步乘以固定的因子，画出来就是一条直线。
# 3. 点击“中心化，步长不变”。刚才导致发散的步长现在安全了，因为上限已提高到 0.267。星号移到了 $w_0 = \bar y = 5$ 处，但直线还是同一条，所以最小损失不变。
# 4. 点击“中心化，加大步长”，再慢慢增大 $\eta$。从 0.24 起，虽然**尚未**发散，收敛却已经变慢。可见，最大的安全步长并不是最快的步长。

# %% [markdown] slideshow={"slide_type": "slide"} english="3fd772af"
# ## 1.7 导数未经验证，不可轻信
#
# 矩阵求导容易出错，好在也容易验证。把某个分量分别加上、减去一个很小的 $h$，看看函数值变化了多少：
#
# $$\frac{\partial f}{\partial w_j} \approx \frac{f(w + h e_j) - f(w - h e_j)}{2h},$$
#
# 其中 $e_j$ 的第 $j$ 个分量为 1，其余为 0。这称为**中心差分**（central difference）。下面的函数用它求 `f` 在 `at` 处的各个偏导数，结果的形状与 `at` 相同。


# %% slideshow={"slide_type": "subslide"}
def numerical_gradient(f, at, h=1e-6):
    """The partial derivatives of the number f(at), in the shape of `at`."""
    nudges = h * np.eye(at.size).reshape(-1, *at.shape)
    return np.reshape([(f(at + e) - f(at - e)) / (2 * h) for e in nudges], at.shape)


# %% [markdown] slideshow={"slide_type": "subslide"} english="46993701"
# 先用随机数验证 1.4 节的两条法则，再验证 $L$ 本身的梯度。代码中的 0 是**随机种子**（seed），用来固定抽到的随机数，使每次运行的结果相同。`assert` 后面的断言成立时，不会有任何输出。删去 `+ A.T` 再运行一次，就能看到断言失败的样子。

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(0)
a, u, v = rng.normal(size=(3, 4))
A = rng.normal(size=(4, 4))
w = rng.normal(size=2)

assert np.allclose(numerical_gradient(lambda u: a @ u, u), a)
assert np.allclose(numerical_gradient(lambda u: u @ A @ u, u), (A + A.T) @ u)
assert np.allclose(numerical_gradient(lambda w: rss(w) / (2 * n), w), X.T @ (X @ w - y) / n)

# %% [markdown] slideshow={"slide_type": "subslide"} english="602b0b06"
# 还有两条法则值得掌握。在 $u^\top A v = \sum_{k,l} u_k A_{kl} v_l$ 中，元素 $A_{kl}$ 只出现一次，系数是 $u_k v_l$。另外，矩阵发生微小变化 $\mathrm dA$ 后，$A A^{-1} = I$ 仍然成立，由乘积的求导法则得 $(\mathrm dA) A^{-1} + A\, \mathrm d(A^{-1}) = 0$。因此
#
# $$\frac{\partial (u^\top A v)}{\partial A} = u v^\top, \qquad \mathrm d(A^{-1}) = -A^{-1} (\mathrm dA)\, A^{-1} .$$

# %% slideshow={"slide_type": "fragment"}
assert np.allclose(numerical_gradient(lambda A: u @ A @ v, A), np.outer(u, v))

inv, dA = np.linalg.inv, 1e-7 * rng.normal(size=(4, 4))
assert np.allclose(inv(A + dA) - inv(A), -inv(A) @ dA @ inv(A), rtol=1e-3, atol=0)

# %% [markdown] slideshow={"slide_type": "subslide"} english="53e1350b"
# > **注意。** 有些讲义把 $\partial (u^\top A v)/\partial A$ 写成 $u^\top v$。可这只是一个数，而 $A$ 的每个元素都应该对应一个导数。正确答案是 $u v^\top$，它是与 $A$ 形状相同的矩阵。这类错误，大多检查一下形状就能发现。

# %% [markdown] slideshow={"slide_type": "slide"} english="59693825"
# ## 1.8 习题
#
# 每个函数都只应使用自己的参数：前面的 `x` 和 `n` 是那八名学生的数据，不要拿来用。
#
# **习题 1：模型。** 由特征表 `features` 构造设计矩阵：第一列全为 1，后面依次是原来的各列特征。


# %% slideshow={"slide_type": "fragment"}
def design_matrix(features):
    """features (n, m) -> (n, m + 1)"""
    ...  # your code here


exercises.check("design_matrix", design_matrix)

# %% [markdown] slideshow={"slide_type": "subslide"} english="43dccd82"
# **习题 2：损失。** 给定目标值 `y` 和预测值 `y_hat`，返回均方误差（一个数）。


# %% slideshow={"slide_type": "fragment"}
def mse(y, y_hat):
    """y (n,), y_hat (n,) -> a number"""
    ...  # your code here


exercises.check("mse", mse)

# %% [markdown] slideshow={"slide_type": "subslide"} english="2f699bf5"
# **习题 3：算法。** 不看前文，求 $L(w) = \frac{1}{2n} \sum_i (y_i - \sum_j X_{ij} w_j)^2$ 对某一个权值 $w_j$ 的偏导数。然后不用循环，一次返回全部 $p$ 个偏导数。`X` 已经包含全 1 列。写完后，在纸上令你的公式等于零，解出 $w$；不计舍入误差，你的函数在 `w_hat` 处应该返回零向量。


# %% slideshow={"slide_type": "fragment"}
def loss_gradient(X, y, w):
    """X (n, p), y (n,), w (p,) -> (p,)"""
    ...  # your code here


exercises.check("loss_gradient", loss_gradient)

# %% [markdown] slideshow={"slide_type": "notes"} english="e0a4b386"
# 现在从黑点出发，用你写的梯度做梯度下降。做对之后，再故意改错试试：把梯度变号，或者乘以 2，然后重新运行这两个单元格。

# %% slideshow={"slide_type": "subslide"}
exercises.compare("loss_gradient", loss_gradient)

# %% [markdown] slideshow={"slide_type": "slide"} english="bb605ebb"
# ## 1.9 真实数据：糖尿病与体重指数
#
# 这张表记录了 442 名糖尿病患者的十项指标，`progression` 一列是一年后病情进展程度的评分（Efron、Hastie、Johnstone 和 Tibshirani，2004）。
#
# 1. 用体重指数 `bmi`（单位为 kg/m²）预测 `progression`。
# 2. 用一句话说明斜率的含义，要带上单位。截距有实际意义吗？
# 3. 求典型误差 $\sqrt{\mathrm{MSE}}$，并与总是猜均值时的典型误差比较。

# %% slideshow={"slide_type": "subslide"}
diabetes = datasets.load("diabetes")
diabetes[["bmi", "progression"]].describe().round(1)

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"} english="f116977a"
# <details><summary>参考解答</summary>
#
# ```python
# diabetes = datasets.load("diabetes")
# bmi, progression = diabetes["bmi"], diabetes["progression"]
# fit = ols.fit(bmi, progression)
# miss = np.sqrt(np.mean((progression - fit.predict(bmi)) ** 2))
# print(f"slope {fit.coef[0]:.1f}, intercept {fit.intercept:.0f}, lowest BMI {bmi.min():.0f}")
# print(f"typical miss {miss:.0f}, against {progression.std(ddof=0):.0f} for the mean")
# ```
#
# 输出：
#
# ```text
# slope 10.2, intercept -118, lowest BMI 18
# typical miss 62, against 77 for the mean
# ```
#
# 斜率（`slope`）表明，BMI 高 1 kg/m² 的患者，一年后的评分平均高约 10 分。这是不同患者之间的比较，并不能说明某位患者减重之后会怎样。
#
# 截距（`intercept`）是 BMI 为零时的预测值，而零远低于表中最低的 BMI。截距只决定直线的高低，没有医学意义。若先做中心化，截距就是评分的均值。
#
# 知道了 BMI，典型误差（`typical miss`）从 77 分降到 62 分。可见趋势确实存在，但具体到某一位患者，预测仍然很不准。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="02481e96"
# ## 本章小结
#
# - 一次拟合包含三个选择：**模型**（$\hat y = Xw$）、**损失**（RSS）和**算法**。
# - $\nabla L = X^\top (Xw - y)/n$。梯度在 $X^\top X \hat w = X^\top y$ 处为零，此处就是最小值点。
# - 模型含截距时，残差之和为零，直线经过 $(\bar x, \bar y)$。
# - 一个点使直线转动的作用，取决于残差与力臂之积。绝对损失只能限制残差的影响。
# - 当 $0 < \eta < 2/\lambda_{\max}$ 时梯度下降法收敛，但在狭窄的山谷中很慢。中心化有助于加快收敛。

# %% slideshow={"slide_type": "skip"}
exercises.progress("least_squares")

# %% [markdown] slideshow={"slide_type": "skip"} english="f1314b5f"
# **延伸阅读。** 回归的实际应用，见 James、Witten、Hastie 和 Tibshirani 的 *An Introduction to Statistical Learning* 第 3 章。更多求导公式，见 Petersen 和 Pedersen 的 *The Matrix Cookbook*。怎样更快地走下狭窄的山谷，见 Goh 的“Why Momentum Really Works”（*Distill*，2017）。
#
# **上一章：** [0. 从这里开始](00_start_here.ipynb)。**下一章：** [2. 投影](02_projection.ipynb)，不用微积分，再次得到正规方程。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
