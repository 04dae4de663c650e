# %% [markdown] slideshow={"slide_type": "slide"} english="83e8c0e9"
# # 2. 投影
#
# **三个互相矛盾的方程，该怎么解？**
#
# 要让直线 $w_0 + w_1 x$ 经过 $(0, 2)$、$(1, 2)$ 和 $(2, 3)$ 三点，就必须有
#
# $$w_0 = 2, \qquad w_0 + w_1 = 2, \qquad w_0 + 2w_1 = 3 .$$
#
# 由前两个方程得 $w_1 = 0$，代入第三个方程却得到 $2 = 3$，可见方程组无解。第 1 章用微积分找到了最好的折中。本章改用几何图形，让你直接**看见**这个折中；即使最优的权值不止一组，这幅图也依然适用。

# %% [markdown] slideshow={"slide_type": "subslide"} english="533c70aa"
# 学完本章，你将能够：
#
# - 把一整列数据看成一个向量，把拟合看成这个向量落在平面上的影子；
# - 不用微积分，由垂直关系推出正规方程；
# - 构造把目标值变成预测值的矩阵；
# - 说明特征彼此重复时，权值和预测值各会怎样变化。
#
# 约需 80 分钟，其中习题占 20 分钟。需要先学过第 1 章、矩阵乘法和勾股定理。

# %% [markdown] slideshow={"slide_type": "skip"} english="b8849ffb"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, ols, projection
from course_lib.figures import projection as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="78509c0d"
# ## 2.1 方程组的两种看法
#
# 先看一个**有解**的方程组：
#
# $$
# \begin{aligned} w_0 + w_1 &= 3 \\ -w_0 + w_1 &= 1 \end{aligned}
# \qquad\text{即}\qquad
# \underbrace{\begin{pmatrix} 1 & 1 \\ -1 & 1 \end{pmatrix}}_{X}
# \begin{pmatrix} w_0 \\ w_1 \end{pmatrix}
# = \underbrace{\begin{pmatrix} 3 \\ 1 \end{pmatrix}}_{y} .
# $$
#
# 中学里的做法是**按行看**：满足一个方程的所有数对 $(w_0, w_1)$ 构成一条直线，同时满足两个方程的数对就是两条直线的交点。

# %% [markdown] slideshow={"slide_type": "subslide"} english="7a9e9d75"
# 现在**按列看**，把同一个权值的系数归到一起：
#
# $$
# w_0 \underbrace{\begin{pmatrix} 1 \\ -1 \end{pmatrix}}_{a_0}
# + w_1 \underbrace{\begin{pmatrix} 1 \\ 1 \end{pmatrix}}_{a_1}
# = \begin{pmatrix} 3 \\ 1 \end{pmatrix} .
# $$
#
# 把 $a_0$ 和 $a_1$ 这两列画成箭头，各按自己的权值伸缩，再首尾相接，设法让终点落在 $y$ 上。这样的组合称为**线性组合**（linear combination）。这种看法对任何矩阵都成立：**$Xw$ 是 $X$ 各列的组合，$w$ 就是组合系数。**

# %% slideshow={"slide_type": "slide"}
figures.rows_and_columns()

# %% [markdown] slideshow={"slide_type": "notes"} english="cff62a24"
# **动手试，留心看。**
#
# 1. 只改变 $w_0$。右图中，组合的终点沿着与 $a_0$ 平行的方向滑动。再试试 $w_1$。
# 2. 点击“只满足第一个方程”，然后沿实线拖动左图的圆环。组合的终点始终在右图的实线上，也就是第一个分量等于 3 的地方。一个方程对应一个分量。
# 3. 先把右图的圆环拖到 $y$ 上，再看左图：圆环恰好位于交点 $(1, 2)$。也就是说，一份 $a_0$ 加两份 $a_1$ 就得到 $y$。

# %% slideshow={"slide_type": "subslide"}
a0, a1 = np.array([1, -1]), np.array([1, 1])
w = np.linalg.solve(np.column_stack([a0, a1]), [3, 1])
print("weights", w, "give the mix", w[0] * a0 + w[1] * a1)

# %% [markdown] slideshow={"slide_type": "slide"} english="5732c782"
# ## 2.2 三个点就是一个向量
#
# 按行看，开头的三个方程是三条没有公共点的直线，此外就看不出什么了。按列看，则是
#
# $$
# w_0 \underbrace{\begin{pmatrix} 1 \\ 1 \\ 1 \end{pmatrix}}_{a_0}
# + w_1 \underbrace{\begin{pmatrix} 0 \\ 1 \\ 2 \end{pmatrix}}_{a_1}
# \overset{?}{=} \underbrace{\begin{pmatrix} 2 \\ 2 \\ 3 \end{pmatrix}}_{y} .
# $$
#
# 这些箭头位于 $\mathbb R^3$ 中，即全体三元有序数组构成的空间。在这个空间里，**每个数据点对应一根坐标轴**，所以三个目标值合起来只是一个向量 $y$。若有 $n$ 个点，相应的空间就是 $\mathbb R^n$。

# %% slideshow={"slide_type": "fragment"}
x = np.array([0.0, 1.0, 2.0])
y = np.array([2.0, 2.0, 3.0])
X = np.column_stack([np.ones(3), x])

# %% [markdown] slideshow={"slide_type": "subslide"} english="1767e0f5"
# 所有组合 $Xw$ 构成的集合称为 $X$ 的**列空间**（column space），也说各列**张成**（span）这个空间。本例的两个箭头张成一个过原点的平面，平面上的每个点代表某条直线在三个 $x_i$ 处的高度。没有直线能穿过全部数据点，正是因为 **$y$ 不在这个平面内**。
#
# 既然到不了 $y$，那就尽量靠近。由勾股定理，$Xw$ 到 $y$ 的距离为
#
# $$\lVert y - Xw \rVert = \sqrt{r_1^2 + r_2^2 + r_3^2} = \sqrt{\mathrm{RSS}(w)} .$$
#
# 因此，最小二乘法要找的就是列空间中离 $y$ 最近的点 $\hat y$。这个点称为 $y$ 的**投影**（projection），它的各个分量称为**拟合值**（fitted values）。

# %% [markdown] slideshow={"slide_type": "subslide"} english="08c03228"
# **先猜一猜。** 从一点到平面的最短线段与平面垂直。那么在散点图中，残差是否垂直于拟合直线？
#
# <details><summary>是，正因如此，这条直线才离数据最近。</summary>
#
# 残差比较的是 $y_i$ 和直线在同一个 $x_i$ 处的高度，所以无论斜率多大，残差总是竖直的。若改为最小化各点到直线的垂线段长度，就换了一种损失，一般会得到另一条直线。
#
# </details>
# <details><summary>不是。</summary>
#
# 正确。残差是竖直的。直角出现在 $\mathbb R^n$ 中：全部残差合成**一个**向量，这个向量与列空间垂直。在散点图里看不到这个直角。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="2aa4468b"
# 下图用两种方式画出同一组数据。立方体中的网格线相隔一个单位，虚线表示向量 $y$ 是怎样得到的：沿第一根轴走 $y_1$，沿第二根轴走 $y_2$，再向上走 $y_3$。蓝色区域是列空间位于立方体内的部分。

# %% slideshow={"slide_type": "slide"}
figures.one_vector()

# %% [markdown] slideshow={"slide_type": "notes"} english="af4bbc87"
# **动手试，留心看。**
#
# 1. 来回旋转视角，直到看出立体感。然后上下拖动第三个点，$y$ 的终点会平行于 $y_3$ 轴移动。平面却不动，因为它只取决于各个 $x_i$。
# 2. 点击“三点共线”。此时 $y$ 落在平面内，三个方程有了公共解。
# 3. 先点击“中间低”，再点击“中间高”。两组数据大不相同，最优直线却都是最初那一条。$y$ 的终点垂直穿过了平面，而 $\hat y$ 留在原处。
# 4. 点击“从侧面看平面”，再拖动任意一个点。右图中，残差向量始终与平面垂直；左图中，残差始终是竖直的。

# %% [markdown] slideshow={"slide_type": "slide"} english="739d2fb1"
# ## 2.3 直线上最近的点
#
# 要用代数方法判断垂直，需要借助**点积**（dot product）$u^\top v = \sum_i u_i v_i$。向量长度的平方为 $\lVert u \rVert^2 = u^\top u$，于是
#
# $$\lVert u + v \rVert^2 = (u + v)^\top (u + v) = \lVert u \rVert^2 + 2\, u^\top v + \lVert v \rVert^2 .$$
#
# 当且仅当中间一项为零时，上式就是勾股定理。因此，若 $u^\top v = 0$，就称 $u$ 与 $v$ **垂直**（perpendicular）或**正交**（orthogonal）。这个判据适用于任意维数，即使维数高得画不出图也一样。

# %% [markdown] slideshow={"slide_type": "subslide"} english="bf233057"
# 先只取一列 $a$，设其分量不全为零。它的所有倍数 $ca$ 构成一条过原点的直线。选取数 $c$，使残差 $y - ca$ 垂直于 $a$：
#
# $$a^\top (y - ca) = 0 \quad\Longrightarrow\quad a^\top y = c\, a^\top a
# \quad\Longrightarrow\quad \hat y = ca = \frac{a^\top y}{a^\top a}\, a .$$
#
# 注意分母是长度的**平方**。这是必然的：把 $a$ 加倍，直线不变，$\hat y$ 也就不该变，而在公式的其余部分，$a$ 出现了两次。

# %% slideshow={"slide_type": "subslide"}
a = np.ones(3)
on_the_line = (a @ y) / (a @ a) * a

assert np.allclose(on_the_line, projection.onto_vector(a, y))
print(on_the_line, f"and the mean of y is {y.mean():.4f}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="cd10daf6"
# 对于全 1 列，$a^\top y = \sum_i y_i$，$a^\top a = n$。可见**求均值就是做投影**：投影到所有常数向量构成的直线上。

# %% [markdown] slideshow={"slide_type": "slide"} english="fa6f6af0"
# ## 2.4 平面上最近的点
#
# **先猜一猜。** 刚才得到了权值 $w = (7/3, 0)$，它的残差向量垂直于 $a_0$。现在把 $a_1$ 也用上，还能离 $y$ 更近吗？
#
# <details><summary>不能，出现直角就说明已经最近了。</summary>
#
# 这个直角只说明**沿 $a_0$ 方向**已经最近。在平面内还可以沿第二个方向移动。
#
# </details>
# <details><summary>能，可以一直走到 y。</summary>
#
# 那就意味着有一条直线同时经过三个点。任何组合都在平面内，而 $y$ 在平面外。
#
# </details>
# <details><summary>能，直到出现第二个直角为止。</summary>
#
# 正确。只要残差向量还偏向某一列的方向，朝那个方向走一小步，就能使它变短。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="a53a3c86"
# 下图仍是同一个空间，只是转了个角度，让列空间像桌面一样平放。向量 $y$ 略微高出桌面，它与桌面之间涂成灰色，像一道垂下的帘子。虚线是你的组合：先走 $a_0$ 的 $w_0$ 倍，再走 $a_1$ 的 $w_1$ 倍。权值滑块每格为十二分之一。

# %% slideshow={"slide_type": "slide"}
figures.closest_point()

# %% [markdown] slideshow={"slide_type": "notes"} english="976c98e6"
# **动手试，留心看。**
#
# 1. 只增大 $w_0$。$a_0^\top r$ 为正时距离减小，变负以后距离增大。当 $a_0^\top r = 0$ 时距离最小，为 0.816，图中用小方块标出了这个直角。
# 2. 点击“垂直于 a₁”。这里也有一个直角，距离却是 1.000。可见只有一个直角还不够。
# 3. 拖动圆环，使两个点积都为零；也可以点击“与两列都垂直”，画面会同时放大。此时残差向量直立在桌面上，长度为 0.408。从这里出发，无论把圆环移向何处，残差向量都会变长。
# 4. 点击“再从正上方看”。$y$ 的终点恰好在 $Xw$ 的正上方。所谓投影，就是太阳当头时 $y$ 的影子。

# %% [markdown] slideshow={"slide_type": "subslide"} english="c1fff370"
# 现在考虑任意 $n$ 行 $p$ 列的 $X$。要求 $\hat r = y - X\hat w$ 与每一列都垂直：
#
# $$a_0^\top \hat r = 0, \quad a_1^\top \hat r = 0, \quad \dots$$
#
# $X$ 的列就是 $X^\top$ 的行，所以这 $p$ 个方程可以合写成一个：
#
# $$\boxed{X^\top (y - X\hat w) = 0} \qquad\text{即}\qquad X^\top X \hat w = X^\top y .$$
#
# 这正是第 1 章的正规方程，而这次完全没有求导。“正规”译自 normal，这个词旧有“垂直”之义。

# %% [markdown] slideshow={"slide_type": "subslide"} english="9b14ff70"
# **为什么这个点的距离最短？** 任取一点 $Xw$ 来比较，把它的残差分成两部分：
#
# $$y - Xw = \underbrace{(y - X\hat w)}_{\hat r} + \underbrace{X(\hat w - w)}_{\text{在列空间内}} .$$
#
# 因为 $\big(X(\hat w - w)\big)^\top \hat r = (\hat w - w)^\top X^\top \hat r = 0$，所以两部分互相垂直。由勾股定理，
#
# $$\lVert y - Xw \rVert^2 = \lVert \hat r \rVert^2 + \lVert X\hat w - Xw \rVert^2 .$$
#
# 这就是 1.4 节的恒等式，只不过画成了三角形。$Xw$ 的残差是斜边，除非 $Xw = X\hat w$，否则总比 $\hat r$ 长。因此，无论各列如何，最近的**点**都是唯一的。（2.6 节将证明 $\hat w$ 总是存在。）

# %% [markdown] slideshow={"slide_type": "subslide"} english="f0a29bd7"
# 对于本章的三个点，$X^\top X$ 和 $X^\top y$ 的每个元素都是简单的点积：
#
# $$
# \begin{pmatrix} a_0^\top a_0 & a_0^\top a_1 \\ a_1^\top a_0 & a_1^\top a_1 \end{pmatrix} \hat w
# = \begin{pmatrix} a_0^\top y \\ a_1^\top y \end{pmatrix}
# \qquad\text{即}\qquad
# \begin{aligned} 3\hat w_0 + 3\hat w_1 &= 7 \\ 3\hat w_0 + 5\hat w_1 &= 8 . \end{aligned}
# $$
#
# 第二式减去第一式，得 $\hat w_1 = 1/2$，进而 $\hat w_0 = 11/6$。最优直线为 $\hat y = 11/6 + x/2$，残差为
#
# $$\hat r = (2, 2, 3) - \tfrac16 (11, 14, 17) = \tfrac16 (1, -2, 1) .$$
#
# 验证它与两列都垂直：$1 - 2 + 1 = 0$，$0 \cdot 1 + 1 \cdot (-2) + 2 \cdot 1 = 0$。下面的代码以六分之一为单位（`in sixths`），依次输出权值、拟合值和残差。

# %% slideshow={"slide_type": "subslide"}
w_hat = np.linalg.solve(X.T @ X, X.T @ y)
y_hat = X @ w_hat
r_hat = y - y_hat

assert np.allclose(X.T @ r_hat, 0)
assert np.allclose(y_hat, ols.fit(x, y).predict(x))
print("in sixths: weights", 6 * w_hat, " fitted", 6 * y_hat, " residuals", 6 * r_hat)

# %% [markdown] slideshow={"slide_type": "subslide"} english="028373b0"
# **先猜一猜。** 这三个残差之和为零。任何最小二乘拟合的残差之和都一定为零吗？
#
# <details><summary>只要各列能组合出全 1 向量，就一定为零。</summary>
#
# 正确。残差之和就是残差向量与全 1 向量的点积。若全 1 向量在列空间内，$\hat r$ 必与它垂直；否则，和为零只能是巧合。
#
# </details>
# <details><summary>是的，否则平移直线就能拟合得更好。</summary>
#
# 前提是模型允许平移。直线 $\hat y = w_1 x$ 必须过原点，无法平移。
#
# </details>
# <details><summary>只有误差项关于零对称时才为零。</summary>
#
# 无论 $y$ 是怎样产生的，垂直关系总是成立。关键在于 $X$ 有哪些列。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="f33ceeb6"
# 下面两次拟合都不含全 1 列。第一次只用 $x$ 这一列；第二次用 $x$ 和 $1 - x$ 两列，二者之和恰为全 1 向量。每行输出的末尾是残差之和。

# %% slideshow={"slide_type": "fragment"}
for name, columns in [("x alone", x), ("x and 1 - x", np.column_stack([x, 1 - x]))]:
    residuals = y - ols.fit(columns, y, intercept=False).predict(columns)
    print(f"{name}: the residuals {residuals} sum to {residuals.sum():z.2f}")

# %% [markdown] slideshow={"slide_type": "slide"} english="9126d1f8"
# ## 2.5 帽子矩阵
#
# 如果任何一列都不是其余各列的组合，就称各列**线性无关**（linearly independent）；换句话说，只有 $d = 0$ 才能使 $Xd = 0$。从 $X$ 中最多能选出的线性无关的列数，称为 $X$ 的**秩**（rank）：各列张成直线时秩为 1，张成平面时秩为 2。若全部 $p$ 列线性无关，就称 $X$ **列满秩**（full column rank）。
#
# 没有逆矩阵的方阵称为**奇异**（singular）矩阵。方阵奇异，当且仅当它把某个 $d \ne 0$ 映射为零。$X$ 列满秩时，$X^\top X$ 不会出现这种情况：
#
# $$X^\top X d = 0 \quad\Longrightarrow\quad d^\top X^\top X d = \lVert Xd \rVert^2 = 0
# \quad\Longrightarrow\quad Xd = 0 \quad\Longrightarrow\quad d = 0 .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="eab7b452"
# 所以逆矩阵存在，$\hat w = (X^\top X)^{-1} X^\top y$。两边左乘 $X$，得
#
# $$\hat y = Hy, \qquad \boxed{H = X (X^\top X)^{-1} X^\top}$$
#
# $n \times n$ 矩阵 $H$ 给 $y$ 戴上了“帽子”，因此称为**帽子矩阵**（hat matrix）。它只由 $X$ 决定，对任何 $y$ 都能给出投影。只有一列时，它就是 $a a^\top / (a^\top a)$，与 2.3 节一致。

# %% slideshow={"slide_type": "fragment"}
H = X @ np.linalg.solve(X.T @ X, X.T)

assert np.allclose(H @ y, y_hat)
assert np.allclose(H, projection.hat_matrix(x))  # like ols.fit, it adds the ones itself
6 * H

# %% [markdown] slideshow={"slide_type": "notes"} english="c2ac4f16"
# 上面输出的是 $6H$。由第 $i$ 行可以算出 $\hat y_i$，例如 $\hat y_1 = (5y_1 + 2y_2 - y_3)/6$。对角元素 $H_{ii}$ 表示 $y_i$ 增加 1 时 $\hat y_i$ 增加多少，称为该点的**杠杆值**（leverage）。两端的点杠杆值为 $5/6$，中间的点为 $2/6$：力臂（1.5 节）越长，杠杆值越大。

# %% [markdown] slideshow={"slide_type": "subslide"} english="8ac3e657"
# **投影两次等于投影一次**，因为影子的影子还是它自己：
#
# $$H^2 = X (X^\top X)^{-1} \underbrace{X^\top X \,(X^\top X)^{-1}}_{I} X^\top = H .$$
#
# **$H$ 是对称矩阵。** 乘积转置时因子的顺序颠倒，而对称矩阵 $X^\top X$ 的逆仍然对称，所以
#
# $$H^\top = (X^\top)^\top \big((X^\top X)^{-1}\big)^\top X^\top = X (X^\top X)^{-1} X^\top = H .$$
#
# 注意到 $\hat r = (I - H)\,y$，由这两条性质可以再次得到垂直关系：$\hat y^\top \hat r = y^\top H^\top (I - H)\, y = y^\top (H - H^2)\, y = 0$。

# %% slideshow={"slide_type": "fragment"}
assert np.allclose(H @ H, H) and np.allclose(H.T, H)

# %% [markdown] slideshow={"slide_type": "subslide"} english="7f030d2d"
# $(X^\top X)^{-1}$ 起什么作用？它用来消除各列长度以及列间夹角的影响。如果 $Q$ 的各列**标准正交**（orthonormal），即两两垂直且长度都为 1，那么 $Q^\top Q = I$，帽子矩阵就简化为 $QQ^\top$。课程库的做法正是找出这样一组列，使其列空间与 $X$ 的相同，从而不必求逆。下面可以看到，$QQ^\top y$ 是投影，$XX^\top y$ 则不是。

# %% slideshow={"slide_type": "fragment"}
Q = projection.basis(x)

assert np.allclose(Q.T @ Q, np.eye(2))
print("Q Qᵀ y =", Q @ Q.T @ y, "is the projection, but X Xᵀ y =", X @ X.T @ y, "is not")

# %% [markdown] slideshow={"slide_type": "slide"} english="46fcd291"
# ## 2.6 各列彼此重复时
#
# 实际数据中，不同特征表达的信息常常几乎相同，例如一套住房的总面积和不含阳台的面积。画成箭头，它们的方向就几乎一致。为了观察这时会发生什么，保持 $a_0 = (1, 1, 1)$ 不变，取
#
# $$a_1 = (c - s,\; c,\; c + s) ,$$
#
# 其中 $c$ 是三个分量的中心，$s$ 是间距。此前一直是 $c = s = 1$。这样的列都是原来两列的组合，因而都在原来的平面内：
#
# $$a_1 = (c - s)\,(1, 1, 1) + s\,(0, 1, 2) .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="c6253e0d"
# **先猜一猜。** 把 $a_1$ 转到 $(0.95, 1, 1.05)$，几乎与 $a_0$ 重合，再重新拟合。什么会改变？
#
# <details><summary>拟合值会变差。</summary>
#
# 夹角再小，两个箭头也能张成平面，而且还是原来那个平面。
#
# </details>
# <details><summary>只有权值会变。</summary>
#
# 正确。平面相同，最近的点就相同。变的只是表示这个点所用的组合系数，而且变化很大。
#
# </details>
# <details><summary>几乎什么都不变。</summary>
#
# 拟合值确实不变。但现在 $a_1$ 只偏离 $a_0$ 一点点，而垂直于 $a_0$ 的那段距离并未缩短，仍要全靠它走完。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.merging_columns()

# %% [markdown] slideshow={"slide_type": "notes"} english="191d7f63"
# **动手试，留心看。**
#
# 1. 随意拖动 $a_1$ 的终点，但不要落到 $a_0$ 所在的直线上。路径随之改变，星号在权值平面上四处移动，表示 $\hat y$ 的菱形却始终不动。
# 2. 点击“彼此靠近”。路径先沿 $a_0$ 的反方向退出很远，再用五份 $a_1$ 一点点向侧面挪到 $\hat y$。点击“再近一些”，路径超出了画面，要用十份才够。
# 3. 点击“刚刚越过”。$a_1$ 各分量的变化都不超过 0.1，$\hat w_1$ 却从 $10$ 跳到了 $-10$。这样的权值，连正负号都不可信。
# 4. 点击“完全重合”。直到这时 $\hat y$ 才移动，因为平面退化成了直线，秩降为 1。右图中，整条直线上的权值都是最优解。

# %% [markdown] slideshow={"slide_type": "subslide"} english="b846288f"
# 从一个点到下一个点，拟合值必须增加 $1/2$，而 $a_1$ 的分量增加 $s$。因此 $\hat w_1 = 1/(2s)$，可以任意大；它对拟合值的贡献，几乎全要靠 $\hat w_0$ 抵消。第 5 章专门讨论如何约束这样的权值。

# %% slideshow={"slide_type": "fragment"}
for s in (1, 0.01, 0.0001):
    column = np.array([1 - s, 1, 1 + s])
    fit = ols.fit(column, y)
    print(f"s = {s:<6}  weights {fit.intercept:8.2f} {fit.coef[0]:8.2f}  ŷ = {fit.predict(column)}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="f7f5a3bb"
# **先猜一猜。** 回到 $a_1 = (0, 1, 2)$，再把它原样复制一份，作为第三列。此时 $X^\top X$ 是奇异的。正规方程有多少个解？
#
# <details><summary>无解。</summary>
#
# 失效的只是含逆矩阵的那个**公式**。平面还在，平面上最近的点也还在。
#
# </details>
# <details><summary>和原来一样，恰有一个。</summary>
#
# 最近的**点**确实只有一个。但不妨试试，把原列的权值分一部分给副本。
#
# </details>
# <details><summary>无穷多个。</summary>
#
# 正确。原列和副本可以任意分摊斜率 $1/2$，每种分法给出的拟合值都相同。
#
# </details>

# %% slideshow={"slide_type": "subslide"}
X_twice = np.column_stack([X, x])

for shares in ([0.5, 0], [0.25, 0.25], [100, -99.5]):
    w = np.array([11 / 6, *shares])
    assert np.allclose(X_twice.T @ (y - X_twice @ w), 0)
    print("shares", shares, "give", X_twice @ w)

# %% [markdown] slideshow={"slide_type": "subslide"} english="8dcbf74e"
# **解总是存在的。** 凡是能由前面各列组合出来的列，都先去掉。剩下的列线性无关，张成的空间不变，可按 2.5 节求出权值。再令去掉的列权值为零。这些列是剩下各列的组合，所以残差向量与它们也垂直。
#
# **各列线性相关时，解有无穷多个。** 这时存在 $d \ne 0$ 使 $Xd = 0$，本例中 $d = (0, 1, -1)$。于是对任意实数 $t$，
#
# $$X(\hat w + t d) = X\hat w + t\, Xd = X\hat w .$$
#
# > **注意。** 你也许会读到这样的说法：$X$ **秩亏**（rank-deficient），即秩小于 $p$ 时，最小二乘问题无解。其实解有无穷多个，而且拟合值全都相同。不存在的只是 $X^\top X$ 的逆矩阵。

# %% [markdown] slideshow={"slide_type": "subslide"} english="e8b4c653"
# 程序总得从中选一个返回。通常选**最小范数**（minimum-norm）解，也就是长度最小的解；向量的长度又称**范数**（norm）。把两列分到的权值记为 $\tfrac14 + t$ 和 $\tfrac14 - t$，则二者的平方和为
#
# $$\left(\tfrac14 + t\right)^2 + \left(\tfrac14 - t\right)^2 = \tfrac18 + 2t^2 ,$$
#
# 它在 $t = 0$ 时最小，即两列平分。NumPy 的最小二乘求解函数 `lstsq` 就是这样选的，`ols.fit` 也是如此（但计算长度时不计截距）。单凭数据，这些解分不出优劣。

# %% slideshow={"slide_type": "fragment"}
shortest = np.linalg.lstsq(X_twice, y)[0]  # the weights are the first of its four results
fit = ols.fit(np.column_stack([x, x]), y)

assert np.allclose([fit.intercept, *fit.coef], shortest)
print("weights", shortest, "and rank", fit.rank, "from 3 columns")

# %% [markdown] slideshow={"slide_type": "slide"} english="0770b470"
# ## 2.7 习题
#
# **习题 1：直线上的影子。** 把 `y` 分解为两个向量之和：`along` 是 `a` 的倍数，`across` 垂直于 `a`。按这个顺序返回二者。`a` 的分量不会全为零。请不要翻看前文，自己从垂直条件出发推导公式。


# %% slideshow={"slide_type": "fragment"}
def split_along(a, y):
    """a (n,), y (n,) -> along (n,), across (n,)"""
    ...  # your code here


exercises.check("split_along", split_along)

# %% [markdown] slideshow={"slide_type": "notes"} english="19dd885f"
# 下图先沿你返回的第一部分走，再沿第二部分走。伸缩 $a$ 不会改变它所在的直线，所以两段的衔接点应当保持不动。做到这一点后，把分母 $\lVert a \rVert^2$ 换成 $\lVert a \rVert$，重新运行这两个单元格。$a$ 的长度为多少时，看不出这个错误？

# %% slideshow={"slide_type": "subslide"}
exercises.compare("split_along", split_along)

# %% [markdown] slideshow={"slide_type": "subslide"} english="5f258cd0"
# **习题 2：帽子矩阵。** 返回每个点的杠杆值，即只把 $y_i$ 增加 1 时 $\hat y_i$ 的增量。`X` 的各列线性无关，请直接使用，不要添加全 1 列。做完后，自己构造几个矩阵，分别求出杠杆值之和，猜一猜有什么规律。第 6 章将给出证明。


# %% slideshow={"slide_type": "fragment"}
def leverages(X):
    """X (n, p) -> (n,)"""
    ...  # your code here


exercises.check("leverages", leverages)

# %% [markdown] slideshow={"slide_type": "subslide"} english="e91d1275"
# **习题 3：重复的列。** 昨天得到的权值是 `w_old`，今天来了新数据，其各列可能线性相关。在使 RSS 最小的所有权值 $w$ 中，返回改动最小的一组，即让 $\lVert w - w_\text{old} \rVert$ 尽可能小，每个权值都计算在内。（若 `w_old` 全为零，结果就是最小范数解。）请直接使用 `X`；`np.linalg` 中的函数都可以用。


# %% slideshow={"slide_type": "fragment"}
def smallest_refit(X, y, w_old):
    """X (n, p), y (n,), w_old (p,) -> (p,)"""
    ...  # your code here


exercises.check("smallest_refit", smallest_refit)

# %% [markdown] slideshow={"slide_type": "slide"} english="361bbe0d"
# ## 2.8 真实数据：同一个特征录入两次
#
# Longley（1967）曾用美国 16 年的统计数据检验最小二乘程序。目标值是 `employed`（就业人数，单位为千人），其余六列是特征。
#
# 1. 用这六个特征拟合，记下 `armed_forces`（军队人数，单位也是千人）的权值。
# 2. 把这一列复制一份加进去，重新拟合。比较前后的秩、权值和拟合值。
# 3. 让副本改以百人为单位，数值就成了原列的十倍。先猜一猜，两列中哪一列的权值更大。

# %% slideshow={"slide_type": "subslide"}
longley = datasets.load("longley")
longley.head(3)

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"} english="44c1692a"
# <details><summary>参考解答</summary>
#
# ```python
# longley = datasets.load("longley")
# features, employed = longley.drop(columns="employed"), longley["employed"]
# once = ols.fit(features, employed)
# print(f"no copy: rank {once.rank}, weight {once.coef[3]:.4f}")
# for factor in (1, 10):
#     wider = features.assign(copy=factor * features["armed_forces"])
#     fit = ols.fit(wider, employed)
#     assert np.allclose(fit.predict(wider), once.predict(features), rtol=1e-10)
#     assert np.allclose(np.delete(fit.coef, [3, 6]), np.delete(once.coef, 3))
#     print(f"copy × {factor}: rank {fit.rank}, weights {fit.coef[3]:.4f} and {fit.coef[6]:.4f}")
# ```
#
# 输出：
#
# ```text
# no copy: rank 7, weight -1.0332
# copy × 1: rank 7, weights -0.5166 and -0.5166
# copy × 10: rank 7, weights -0.0102 and -0.1023
# ```
#
# 加入副本（`copy`）后，连同全 1 列共有八列，但秩（`rank`）仍是 7。列空间没有扩大，所以拟合值不变，其余五个特征的权值也不变。
#
# 原样复制时，副本分得一半权值。放大十倍后，同样的权值在副本上能起十倍的作用，所以最短的解主要依靠副本，原列看起来几乎无关紧要。然而 $-0.0102 + 10 \times (-0.1023) \approx -1.033$，与原来相同。数据能确定的只有这个总和，单看其中任何一个权值都没有意义。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="171bf21b"
# ## 本章小结
#
# - $Xw$ 是 $X$ 各列的组合。所有这样的组合构成 $\mathbb R^n$ 中的**列空间**。
# - 最小二乘法把 $y$ **投影**到列空间上。残差向量与每一列都垂直：$X^\top (y - X\hat w) = 0$。
# - 若全 1 向量在列空间内，则残差之和为零。
# - 列满秩时，$\hat y = Hy$，其中 $H = X (X^\top X)^{-1} X^\top$，且 $H^2 = H = H^\top$。
# - 拟合值只取决于列空间，权值则取决于用哪些列张成它。各列接近线性相关时，权值可能极大；线性相关时，解有无穷多个。

# %% slideshow={"slide_type": "skip"}
exercises.progress("projection")

# %% [markdown] slideshow={"slide_type": "skip"} english="d979b685"
# **延伸阅读。** 投影与标准正交列，见 Strang 的 *Introduction to Linear Algebra* 第 4 章。杠杆值，见 Hoaglin 和 Welsch 的“The Hat Matrix in Regression and ANOVA”（*The American Statistician*，1978）。程序如何计算投影，见 Trefethen 和 Bau 的 *Numerical Linear Algebra* 第 6 至 11 讲。
#
# **上一章：** [1. 最小二乘法](01_least_squares.ipynb)。**下一章：** [3. 似然](03_likelihood.ipynb)，追问残差究竟为什么要取平方。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
