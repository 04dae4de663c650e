# %% [markdown] slideshow={"slide_type": "slide"} english="3e86dae3"
# # 5. 岭回归
#
# **含阳台与不含阳台的面积，单价为什么一正一负？**
#
# 一位房产经纪人用两个数来预测房价：不含阳台的面积和含阳台的面积。最小二乘法给前者的权值是很大的正数，给后者的却是负数。预测结果不错，可按这个模型的说法，有了阳台，房子反而更便宜。问题出在哪里？该怪数据，还是该怪计算机？

# %% [markdown] slideshow={"slide_type": "subslide"} english="7e7944eb"
# 学完本章，你将能够：
#
# - 找出在哪些方向上，数据几乎提供不了权值的信息；
# - 区分病态的问题与不稳定的算法；
# - 推导岭回归，并说明它收缩了什么、有何收益、有何代价。
#
# 约需 110 分钟，学完 5.3 节可以休息一下。需要先学第 1、2、4 章，并了解对称矩阵的特征向量。

# %% [markdown] slideshow={"slide_type": "skip"} english="b8849ffb"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。

# %% slideshow={"slide_type": "skip"}
import matplotlib.pyplot as plt
import numpy as np

import course_lib
from course_lib import datasets, exercises, ols, ridge, scaling
from course_lib.datasets import balcony
from course_lib.figures import ridge as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="1957d105"
# ## 5.1 两个特征说的是同一件事
#
# 这里的 $n = 30$ 套房屋是**模拟**出来的，因此真实规律已知。记不含阳台的面积为 $x_1$，含阳台的面积为 $x_2$，单位都是 m²，则房价（单位为千欧元，即 k€）为
#
# $$y = 50 + 3x_1 + 1x_2 + \varepsilon .$$
#
# 也就是说，室内每平方米值 $3 + 1 = 4$，阳台每平方米值 1。误差项相互独立，均值为 0，标准差 $\sigma = 40$。每做一次“调查”（`survey`），就是重新抽取误差项，给同一批房屋再标一次价。

# %% slideshow={"slide_type": "subslide"}
areas = balcony.areas()
print(f"correlation of the two areas: {np.corrcoef(areas.T)[0, 1]:.2f}")

for survey in range(5):
    fit = ols.fit(areas, balcony.prices(seed=survey))
    print(f"survey {survey}: weights {fit.coef.round(1)}, their sum {fit.coef.sum():.1f}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="03b6975b"
# 两个权值（`weights`）大起大落，它们的和（`sum`）却始终在 4 附近。这就是**多重共线性**（multicollinearity）：数据的某一列近似等于其他列的线性组合。把 $w_1$ 调大，再把 $w_2$ 调小同样多，预测值几乎不变，所以数据很难分辨哪组权值更好。

# %% [markdown] slideshow={"slide_type": "subslide"} english="4329ac7c"
# **先把截距放在一边。** 无论其他权值取何值，最佳截距总是使拟合通过均值点：$w_0 = \bar y - \bar x^\top w$（见 1.4 节），其中 $\bar x$ 由各特征的均值组成。把第 $i$ 套房屋的各特征写成向量 $x_i$，代入这个截距，则该房屋的残差为
#
# $$y_i - w_0 - x_i^\top w = (y_i - \bar y) - (x_i - \bar x)^\top w .$$
#
# 因此，可以先把数据中心化，做不带截距的拟合，最后再还原 $w_0$。**本章的 $X$ 和 $y$ 都已中心化**：$X$ 有 $m$ 列，不含全 1 列，$w$ 也不含 $w_0$。

# %% slideshow={"slide_type": "fragment"}
price = balcony.prices(seed=4)  # the agent's survey
X, y = areas - areas.mean(axis=0), price - price.mean()
n, m = X.shape

# %% [markdown] slideshow={"slide_type": "slide"} english="02c3fc9f"
# ## 5.2 强方向与弱方向
#
# $X^\top X$ 是对称矩阵，所以有 $m$ 个两两垂直的单位特征向量（eigenvector）$v_1, \dots, v_m$。$Xv_j$ 的各个元素是各套房屋在 $v_j$ 方向上的坐标。记这个向量的长度为 $d_j = \lVert Xv_j \rVert$，则
#
# $$d_j^2 = v_j^\top X^\top X v_j = (\text{特征值 } j)\; v_j^\top v_j, \qquad\text{所以}\qquad X^\top X v_j = d_j^2\, v_j .$$
#
# 这些 $d_j$ 称为 $X$ 的**奇异值**（singular value）。奇异值大的是**强方向**，各套房屋在这个方向上差别很大；奇异值小的是**弱方向**，各套房屋在这个方向上几乎没有差别。

# %% [markdown] slideshow={"slide_type": "subslide"} english="ad8ad6dd"
# 暂设所有 $d_j$ 都不为零，令 $u_j = Xv_j / d_j$。这些向量的长度都是 1，而且也两两垂直：当 $j \ne k$ 时，
#
# $$u_j^\top u_k = \frac{v_j^\top X^\top X v_k}{d_j d_k} = \frac{d_k^2\; v_j^\top v_k}{d_j d_k} = 0 .$$
#
# 以各 $u_j$ 为列组成 $U$，以各 $v_j$ 为列组成 $V$，以各 $d_j$ 为对角元组成对角矩阵 $D$，则 $Xv_j = d_j u_j$ 可以合写为 $XV = UD$。$V$ 是方阵且各列标准正交，所以 $V^{-1} = V^\top$，由此得到**奇异值分解**（singular value decomposition，SVD）：
#
# $$\boxed{X = U D V^\top}$$
#
# 也就是说，$X$ 取出 $w$ 沿 $v_j$ 的分量，拉伸为 $d_j$ 倍，再转到 $u_j$ 方向上。

# %% slideshow={"slide_type": "subslide"}
U, d, Vt = np.linalg.svd(X, full_matrices=False)  # the rows of Vt are the directions v
assert np.allclose(U @ np.diag(d) @ Vt, X)

for d_j, v_j in zip(d, Vt, strict=True):
    print(f"d = {d_j:5.1f}, d² = {d_j**2:5.0f}, along ±{v_j.round(2)}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="23979268"
# 沿强方向，两种面积一同增大，区分的是大房子与小房子。沿弱方向，两种面积一增一减，区分的是大阳台与小阳台。

# %% [markdown] slideshow={"slide_type": "subslide"} english="05318272"
# **逐个方向看最小二乘法。** 在正规方程 $X^\top X \hat w = X^\top y$ 两边左乘 $v_j^\top$。左边有 $v_j^\top X^\top X = d_j^2 v_j^\top$，右边有 $v_j^\top X^\top = d_j u_j^\top$，所以
#
# $$d_j^2\; v_j^\top \hat w = d_j\; u_j^\top y, \qquad\text{即}\qquad v_j^\top \hat w = \frac{u_j^\top y}{d_j} .$$
#
# 拟合时除以 $d_j$，正是为了抵消拉伸。任何向量都等于它沿各 $v_j$ 的分量之和，因此 $\hat w = \sum_j (u_j^\top y / d_j)\, v_j$。

# %% slideshow={"slide_type": "fragment"}
w_ols = Vt.T @ (U.T @ y / d)
assert np.allclose(w_ols, ols.fit(areas, price).coef)

# %% [markdown] slideshow={"slide_type": "subslide"} english="8e185fec"
# **噪声也一并除以了 $d_j$。** 设 $w$ 为真实权值，$\theta_j = v_j^\top w$ 为它沿 $v_j$ 的分量。$X$ 每一列的元素之和为零，$u_j$ 也是如此，所以截距和中心化都不影响 $u_j^\top y$，它就等于 $u_j^\top (Xw + \varepsilon) = d_j \theta_j + u_j^\top \varepsilon$。最后一项的均值为 0，方差为 $\sigma^2 \lVert u_j \rVert^2 = \sigma^2$（见 4.4 节）。于是
#
# $$v_j^\top \hat w = \theta_j + \frac{u_j^\top \varepsilon}{d_j}, \qquad \mathrm{Var}(v_j^\top \hat w) = \frac{\sigma^2}{d_j^2} .$$
#
# 这其实就是第 4 章的 $\mathrm{Cov}(\hat w) = \sigma^2 (X^\top X)^{-1}$，只不过是沿各主轴来看：$X^\top X$ 中很小的特征值 $d_j^2$，求逆后就成了极大的特征值 $1/d_j^2$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="4311501d"
# 考虑两个特征，各以自身的标准差为单位，相关系数为 $\rho$，则
#
# $$\frac{X^\top X}{n} = \begin{pmatrix} 1 & \rho \\ \rho & 1 \end{pmatrix}, \qquad
# (X^\top X)^{-1} = \frac{1}{n(1 - \rho^2)} \begin{pmatrix} 1 & -\rho \\ -\rho & 1 \end{pmatrix} .$$
#
# 第一个矩阵把 $(1, 1)$ 变为原来的 $1 + \rho$ 倍，把 $(1, -1)$ 变为原来的 $1 - \rho$ 倍，这两个倍数就是它的特征值。由第二个矩阵的对角元可知，每个权值的方差都是特征不相关时的 $1/(1 - \rho^2)$ 倍。这个倍数称为**方差膨胀因子**（variance inflation factor）。

# %% [markdown] slideshow={"slide_type": "subslide"} english="870c25c2"
# **先猜一猜。** 从 $\rho = 0$ 变到 $0.99$，每个权值的方差都膨胀到五十倍。有一套典型房屋，两个特征都比均值高 1 个标准差，它的预测价格会怎样？
#
# <details><summary>方差也膨胀到五十倍。</summary>
#
# 如果两个权值的误差相互独立，的确会如此。但请看逆矩阵中的 $-\rho$：一个权值偏高时，另一个就偏低。
#
# </details>
# <details><summary>不会比原来差。</summary>
#
# 正确。这套房屋位于 $(1, 1)$ 方向上，价格只取决于 $w_1 + w_2$。这是强方向，其特征值反而**增大**到了 1.99。
#
# </details>
# <details><summary>平均而言会偏高。</summary>
#
# 不会。无论 $d_j$ 多小，$u_j^\top \varepsilon / d_j$ 的均值都是零，最小二乘法仍然无偏。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.weight_cloud()

# %% [markdown] slideshow={"slide_type": "notes"} english="d8a21580"
# **动手试，留心看。** 每个蓝点代表一次调查。读数中的“误差”是预测价格与真实价格之差在各次调查上的均方根。
#
# 1. 慢慢增大 $\rho$。代表房屋的点向一条对角线靠拢，权值却沿**另一条**对角线散开。相关系数很接近 1 时，情况才急剧恶化：到 0.9 时，方差膨胀因子还只有 5.3。
# 2. 点击“两种面积的情形”，再拖动“调查”滑块。两个真实权值都是正的，却有大约一半的调查落在阴影区，得到一正一负的权值。
# 3. 再看右图。典型房屋的误差从 13 降到了 11。位于 $(1, -1)$ 的反常房屋，此时与数据中的任何一套都不像，误差从 13 增到了 105。
# 4. 点击“特征完全相同”。这时 $d_2 = 0$，一次调查给出的最佳权值构成一整条直线。这些权值对典型房屋的估价完全一致，对反常房屋却可以给出任意价格。

# %% [markdown] slideshow={"slide_type": "subslide"} english="d436906e"
# > **注意。** $X^\top X$ 奇异并不意味着**无解**，而是有无穷多个解（见 2.6 节）。若 $d_j = 0$，则 $Xv_j = 0$，所以给一个最优的 $w$ 加上 $v_j$ 的任意倍数，得到的仍是最优解。

# %% [markdown] slideshow={"slide_type": "slide"} english="7ead52f5"
# ## 5.3 该怪问题，还是该怪算法？
#
# 可能遇到的困难有三种，对策各不相同。
#
# | 困难 | 含义 | 对策 |
# |:--|:--|:--|
# | 问题**不适定**（ill-posed） | 无解、多解，或数据稍有变动解就跳变 | 改变问题的提法 |
# | 问题**病态**（ill-conditioned） | 解唯一，但对数据极为敏感 | 改善数据，或改变问题的提法 |
# | 算法**不稳定**（unstable） | 算法自身的舍入造成的误差，远非问题的敏感性所能解释 | 换一种算法 |
#
# 如果问题的解存在、唯一，且连续地依赖于数据，就称该问题是**适定的**（well-posed）。$\rho = 1$ 时，最小二乘问题不适定；$\rho = 0.9999$ 时，问题适定，却是病态的。

# %% [markdown] slideshow={"slide_type": "subslide"} english="82e04366"
# **度量敏感性。** 设 $A$ 可逆，先解 $Aw = b$，再让 $b$ 改变 $\Delta b$，则解的改变量满足 $A\,\Delta w = \Delta b$。矩阵把向量的各个正交分量分别按相应的奇异值拉伸，所以整个向量的拉伸倍数介于最小与最大奇异值之间。于是 $\lVert \Delta b \rVert \ge d_{\min} \lVert \Delta w \rVert$，$\lVert b \rVert \le d_{\max} \lVert w \rVert$。两式相除，整理得
#
# $$\frac{\lVert \Delta w \rVert}{\lVert w \rVert} \le \kappa\, \frac{\lVert \Delta b \rVert}{\lVert b \rVert},
# \qquad\text{其中 } \kappa = \frac{d_{\max}}{d_{\min}} .$$
#
# $\kappa$ 称为 $A$ 的**条件数**（condition number），对任何矩阵都可以这样定义。计算机把每个数都舍入到约 16 位有效数字；若 $\kappa = 10^k$，则无论用什么算法，解都可能损失其中的 $k$ 位。

# %% [markdown] slideshow={"slide_type": "subslide"} english="0b6f1b3b"
# **一个不稳定的算法。** 方程组 $10^{-20} w_1 + w_2 = 1,\; w_1 + w_2 = 2$ 本身毫无问题，解非常接近 $(1, 1)$。消元法（`elimination`）把第一个方程乘以某个数，再从第二个方程中减去。求这个乘数时，要除以左上角的元素，即**主元**（pivot）。


# %% slideshow={"slide_type": "fragment"}
def eliminate(A, b):
    """Solve two equations, with A[0, 0] as the pivot."""
    multiple = A[1, 0] / A[0, 0]
    w2 = (b[1] - multiple * b[0]) / (A[1, 1] - multiple * A[0, 1])
    return np.array([(b[0] - A[0, 1] * w2) / A[0, 0], w2])


A, b = np.array([[1e-20, 1], [1, 1]]), np.array([1.0, 2.0])
print(f"κ = {np.linalg.cond(A):.1f}, yet elimination gives {eliminate(A, b)}")
print(f"with the rows swapped it gives {eliminate(A[::-1], b[::-1])}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="a3b5944b"
# 这个乘数是 $10^{20}$，而 $2 - 10^{20}$ 和 $1 - 10^{20}$ 舍入后成了同一个数，第二个方程的信息就这样被抹掉了。交换两行即可解决，`np.linalg.solve` 会自动这样做。
#
# > **注意。** 由上例可见，主元小不等于病态。行列式（`determinant`）小也不等于病态：$20 \times 20$ 矩阵 $0.1\,I$ 的行列式是 $10^{-20}$，但它的作用不过是除以十，条件数为 1，已是最理想的情形。

# %% slideshow={"slide_type": "fragment"}
tenth = 0.1 * np.eye(20)
print(f"determinant {np.linalg.det(tenth):.0e}, κ = {np.linalg.cond(tenth):.0f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="9157379d"
# **为什么计算 $X^\top X$ 会损失有效数字。** 它的奇异值是 $d_j^2$，所以
#
# $$\kappa(X^\top X) = \frac{d_{\max}^2}{d_{\min}^2} = \kappa(X)^2 .$$
#
# 如果弱方向的奇异值只有强方向的 $10^{-6}$，那么在 $X$ 的 16 位有效数字中，它的信息只存在于后十位。到了 $X^\top X$ 中，这个比例变成 $10^{-12}$，它的信息就只剩四位了，丢掉的部分用什么求解器也找不回来。下面用不含噪声的目标值来验证，这样一切误差（`error`）都来自舍入。

# %% slideshow={"slide_type": "subslide"}
first, other = balcony.correlated(0).T
print("   κ(X)   error via XᵀX   error of ols.fit")
for gap in [1e-1, 1e-3, 1e-5, 1e-7]:
    twins = np.column_stack([first, first + gap * other])
    exact = twins @ [3, 1]
    via_gram = np.linalg.solve(twins.T @ twins, twins.T @ exact)
    errors = [np.linalg.norm(w - [3, 1]) for w in (via_gram, ols.fit(twins, exact).coef)]
    print(f"{np.linalg.cond(twins):7.0e} {errors[0]:15.0e} {errors[1]:18.0e}")

# %% [markdown] slideshow={"slide_type": "notes"} english="807abaa1"
# 输出中每往下一行，$\kappa$ 就乘以 100，解正规方程（中间一列）要多损失约四位有效数字，`ols.fit` 则只多损失约两位。这是因为它和 `np.linalg.lstsq` 一样，直接分解 $X$，从不计算 $X^\top X$。（残差较大时，最小二乘问题本身的敏感性就随 $\kappa^2$ 增长，这一优势也就没有那么大了。）

# %% [markdown] slideshow={"slide_type": "subslide"} english="40af757c"
# **那么，阳台价格算错了，究竟该怪谁？** 不怪计算机。房屋数据的 $\kappa \approx 14$，16 位有效数字只会损失一两位。但弱方向会放大 $y$ 中的**任何**误差，而房价的噪声出现在第一、二位有效数字上。即使运算完全精确，得到的权值也同样荒唐。所以只能改变问题的提法。

# %% slideshow={"slide_type": "fragment"}
print(f"κ = {d[0] / d[-1]:.0f}")
print(f"the SD of the weights along each direction, σ/d: {(balcony.SIGMA / d).round(2)}")

# %% [markdown] slideshow={"slide_type": "slide"} english="e6760aeb"
# ## 5.4 岭回归：惩罚过大的权值
#
# 权值沿弱方向变动时，残差平方和（RSS）几乎不变，那就另找一个标准来决定取舍。**岭回归**（ridge regression）针对 $w$ 的长度加上一个**罚项**（penalty），其强度由我们选定的惩罚系数 $\lambda \ge 0$ 控制：
#
# $$J(w) = \tfrac12 \lVert y - Xw \rVert^2 + \tfrac{\lambda}{2} \lVert w \rVert^2 .$$
#
# 像这样加入某种偏好来使拟合稳定，称为**正则化**（regularisation）。截距不受惩罚，因为所有房价都加 100，理应只使所有预测值也加 100，而不引起其他变化。（这个 $\lambda$ 在常用的 scikit-learn 库中叫作 `alpha`，它与第 1 章表示特征值的 $\lambda$ 无关。）

# %% [markdown] slideshow={"slide_type": "subslide"} english="07eb9d8c"
# 由第 1 章可知，第一项的梯度是 $X^\top (Xw - y)$。第二项即 $\tfrac{\lambda}{2} w^\top I w$，梯度是 $\lambda w$。令二者之和为零：
#
# $$X^\top X w - X^\top y + \lambda w = 0 \quad\Longrightarrow\quad
# \boxed{\hat w_\lambda = (X^\top X + \lambda I)^{-1} X^\top y}$$
#
# 把矩阵想象成一片地形，各元素就是各处的高度。加上 $\lambda I$，就沿对角线隆起了一道**山岭**，人们通常借此来记“岭回归”这个名字。（这个词其实是提出者 Hoerl 从他早先研究二次曲面的“岭分析”中借来的。）

# %% slideshow={"slide_type": "fragment"}
lam = 450
w_ridge = np.linalg.solve(X.T @ X + lam * np.eye(m), X.T @ y)
assert np.allclose(w_ridge, ridge.fit(areas, price, lam).coef)
print(f"least squares {w_ols.round(1)}, ridge {w_ridge.round(1)}, truth {balcony.WEIGHTS}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="2d1737b3"
# **只要 $\lambda > 0$，解就存在且唯一。** 新矩阵的特征向量与原来相同：
#
# $$(X^\top X + \lambda I)\, v_j = (d_j^2 + \lambda)\, v_j .$$
#
# 每个特征值都不小于 $\lambda$，所以即使有完全相同的列，或者特征比样本还多，逆矩阵也存在。而且，梯度为零的点正是最低点。从该点移动任意 $a \ne 0$，像 1.4 节那样展开，$a$ 的一次项之和为 $a^\top \nabla J(\hat w_\lambda) = 0$，于是
#
# $$J(\hat w_\lambda + a) = J(\hat w_\lambda) + \tfrac12 \lVert Xa \rVert^2 + \tfrac{\lambda}{2} \lVert a \rVert^2 > J(\hat w_\lambda) .$$
#
# 因此问题是适定的，矩阵的条件数也降到了 $(d_{\max}^2 + \lambda)/(d_{\min}^2 + \lambda)$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="d682a981"
# **先猜一猜。** **吉洪诺夫正则化**（Tikhonov regularisation）最小化 $\lVert y - Xw \rVert^2 + \lVert \Gamma w \rVert^2$，其中矩阵 $\Gamma$ 用来挑出 $w$ 中我们不希望出现的成分。$\Gamma$ 取什么，得到的就是岭回归？
#
# <details><summary>Γ = λ·I</summary>
#
# 范数还要平方，所以这样得到的罚项是 $\lambda^2 \lVert w \rVert^2$。
#
# </details>
# <details><summary>Γ = (λ/2)·I</summary>
#
# $J$ 的**两项**前面都有二分之一，可以一起约去。另外，$\Gamma$ 还要平方。
#
# </details>
# <details><summary>Γ = √λ·I</summary>
#
# 正确。此时目标函数等于 $2J$。对任意 $\Gamma$，第二项的梯度都是 $2\Gamma^\top \Gamma w$，所以最小值点满足 $(X^\top X + \Gamma^\top \Gamma)\, w = X^\top y$。数据必须先中心化，否则这个 $\Gamma$ 会连截距一起惩罚。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="4198e64d"
# > **注意。** 有些讲义最小化 $\frac{1}{2n} \lVert y - Xw \rVert^2 + \lVert \Gamma w \rVert^2$，取 $\Gamma = \frac{\lambda}{2} I$，并声称由此得到矩阵 $X^\top X + \lambda I$。把目标函数乘以 $2n$ 便知，得到的矩阵其实是 $X^\top X + 2n\,\Gamma^\top \Gamma = X^\top X + \frac{n\lambda^2}{2} I$。对这个损失函数，应取 $\Gamma = \sqrt{\lambda / (2n)}\; I$。借用别处的 $\lambda$ 之前，先要弄清那里的损失是求和还是求平均。

# %% [markdown] slideshow={"slide_type": "slide"} english="5e75da07"
# ## 5.5 岭回归收缩了什么
#
# 仿照最小二乘法的做法，在 $(X^\top X + \lambda I)\, \hat w_\lambda = X^\top y$ 两边左乘 $v_j^\top$，得 $(d_j^2 + \lambda)\, v_j^\top \hat w_\lambda = d_j\, u_j^\top y$，所以
#
# $$v_j^\top \hat w_\lambda = \frac{d_j\, u_j^\top y}{d_j^2 + \lambda}
# = \underbrace{\frac{d_j^2}{d_j^2 + \lambda}}_{s_j} \cdot \underbrace{\frac{u_j^\top y}{d_j}}_{\text{最小二乘解}} .$$
#
# 在每个方向上，岭回归的解都等于最小二乘解乘以一个介于 0 和 1 之间的**收缩因子**（shrinkage factor）$s_j$。$d_j^2 \gg \lambda$ 的方向得以保留；$d_j^2 \ll \lambda$ 的方向几乎被抹去，而噪声恰恰是在这些方向上被放大的。若 $d_j = 0 < \lambda$，则 $v_j^\top \hat w_\lambda = 0$。下面算出强（`strong`）、弱（`weak`）方向各保留了多少。

# %% slideshow={"slide_type": "subslide"}
s = d**2 / (d**2 + lam)
assert np.allclose(Vt.T @ (s * (U.T @ y) / d), w_ridge)
print(f"ridge keeps {s[0]:.0%} of the strong direction and {s[1]:.0%} of the weak one")

# %% [markdown] slideshow={"slide_type": "fragment"} english="f22f7ace"
# 奇异值分解与 $\lambda$ 无关。因此 `ridge.path(X, y, lams)` 只需分解一次，就能求出每个 $\lambda$ 对应的权值，计算量比单次拟合多不了多少。权值随 $\lambda$ 变化的轨迹称为**岭迹**（ridge path）。

# %% [markdown] slideshow={"slide_type": "subslide"} english="1d6d75df"
# **先猜一猜。** 随着 $\lambda$ 增大，每个权值都会一路向零靠近吗？
#
# <details><summary>不会：有的权值可能变大。</summary>
#
# 正确。每个权值都是各方向的贡献之和，而各方向收缩的快慢不同。如果两个方向的贡献原本相互抵消，其中一个先衰减了，另一个就会显露出来。必定减小的只有权值向量的长度，因为 $\lVert \hat w_\lambda \rVert^2 = \sum_j s_j^2\, (u_j^\top y / d_j)^2$，而每个 $s_j$ 都在减小。
#
# </details>
# <details><summary>会：每个收缩因子都在减小。</summary>
#
# 收缩因子的确都在减小，但它们对应的是方向 $v_j$，而不是特征。每个权值都混合了几个方向的贡献，这些贡献可能有正有负。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="9c704ab9"
# **先猜一猜。** 当 $\lambda \to \infty$ 时，预测价格趋于什么？
#
# <details><summary>零。</summary>
#
# 权值的确趋于零，但模型中有一个数从来不受惩罚。
#
# </details>
# <details><summary>平均房价。</summary>
#
# 正确。每个 $s_j \to 0$，所以 $w \to 0$，截距 $\bar y - \bar x^\top w$ 趋于 $\bar y$。
#
# </details>
# <details><summary>最小二乘法的预测值。</summary>
#
# 那是岭迹的另一端，即 $\lambda \to 0$ 的情形。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="dc243b69"
# **从几何上看这种折中。** 在所有与 $\hat w_\lambda$ 等长的 $w$ 中，$\hat w_\lambda$ 的 RSS 最小；否则，由于罚项相同，另一个 $w$ 的 $J$ 就会更小。因此，在以原点为圆心、经过 $\hat w_\lambda$ 的圆上，$\hat w_\lambda$ 是最优的点，也就是 RSS 的某条等高线（椭圆）与这个圆的切点。
#
# 下图采用一组简单的数，不带单位：
#
# $$X^\top X = \begin{pmatrix} 1 & 0.9 \\ 0.9 & 1 \end{pmatrix}, \qquad
# \hat w = \begin{pmatrix} 3 \\ -1 \end{pmatrix}
# = \underbrace{\begin{pmatrix} 1 \\ 1 \end{pmatrix}}_{d_1^2 \,=\, 1.9}
# + \underbrace{\begin{pmatrix} 2 \\ -2 \end{pmatrix}}_{d_2^2 \,=\, 0.1} .$$

# %% slideshow={"slide_type": "slide"}
figures.shrinking_path()

# %% [markdown] slideshow={"slide_type": "notes"} english="0b694cb9"
# **动手试，留心看。**
#
# 1. 慢慢增大 $\lambda$。蓝点先沿着谷底滑动，因为沿这个方向偏离最小二乘解，RSS 增加得很少；之后才转弯，爬上谷壁，朝原点而去。
# 2. 点击“w₂ 恰好为零”。第二个权值是 $\frac{1.9}{1.9 + \lambda} - 2 \cdot \frac{0.1}{0.1 + \lambda}$，在 $\lambda = 0.19/1.7 \approx 0.112$ 时等于零，但不会停留在零。
# 3. 点击“λ 再乘以十”。这时 $w_2$ 反而**增大**到 0.47。岭回归把分量 $(1, 1)$ 保留了 63%，分量 $(2, -2)$ 却只保留了 8%，因此会使相关特征的权值彼此靠拢。
# 4. 点击“λ 极大”，再四处拖动圆环。各权值的曲线可能上升，也可能穿过零，但长度的曲线只降不升。
# 5. 点击“两权值相等”。弱方向上没有分量时，蓝点走过的路径是直线。

# %% [markdown] slideshow={"slide_type": "slide"} english="fe6c3f32"
# ## 5.6 收益与代价
#
# 与 5.2 节一样，$X^\top y = X^\top X w + X^\top \varepsilon$，且最后一项的均值为零，所以
#
# $$\mathrm E[\hat w_\lambda] = (X^\top X + \lambda I)^{-1} X^\top X\, w ,$$
#
# 当 $\lambda > 0$ 时，这个向量比真实的 $w$ 短（除非 $w$ 本身为零），可见岭回归是有偏的。那么换来了什么？把 5.2 节的结果乘以 $s_j$：
#
# $$v_j^\top \hat w_\lambda = s_j \theta_j + s_j \frac{u_j^\top \varepsilon}{d_j}
# \qquad\text{的偏差为 } -(1 - s_j)\,\theta_j \text{，方差为 } s_j^2\, \frac{\sigma^2}{d_j^2} .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="9555e7e2"
# 现在以不含噪声的真实价格为准，评价对这 $n$ 套房屋的预测。权值沿 $v_j$ 的误差会拉伸为 $d_j$ 倍，落到 $u_j$ 方向上。此外，截距给每套房屋都加上了噪声的均值 $\bar\varepsilon$，其方差为 $\sigma^2/n$。各 $u_j$ 两两垂直，又都垂直于全 1 向量，所以各部分的平方可以直接相加。平均到每套房屋，期望平方误差为
#
# $$\mathrm{Err}(\lambda) = \underbrace{\frac1n \sum_j (1 - s_j)^2\, d_j^2\, \theta_j^2}_{\text{偏差}^2}
# + \underbrace{\frac{\sigma^2}{n} \Big( 1 + \sum_j s_j^2 \Big)}_{\text{方差}} .$$
#
# 如果改以带噪声的新价格为准，那么无论 $\lambda$ 取何值，误差都再多出 $\sigma^2$。

# %% slideshow={"slide_type": "subslide"}
theta, sigma = Vt @ balcony.WEIGHTS, balcony.SIGMA
bias2 = np.sum((1 - s) ** 2 * d**2 * theta**2) / n
variance = sigma**2 * (1 + np.sum(s**2)) / n

assert np.allclose(bias2 + variance, ridge.risk(areas, balcony.WEIGHTS, sigma, [lam]).total)
print(f"ridge: {bias2:.0f} + {variance:.0f}; least squares: 0 + {sigma**2 * (1 + m) / n:.0f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="82694c84"
# 只要有噪声，**就存在某个 $\lambda > 0$，使岭回归平均而言胜过最小二乘法**。增大 $\lambda$，每个 $s_j$ 都从 1 开始下降。取方向 $j$ 对误差的贡献，乘以 $n$，再对 $s_j$ 求导：
#
# $$\frac{\mathrm d}{\mathrm d s_j} \Big[ (1 - s_j)^2 d_j^2 \theta_j^2 + \sigma^2 s_j^2 \Big]
# = -2 (1 - s_j)\, d_j^2 \theta_j^2 + 2 \sigma^2 s_j .$$
#
# 在 $s_j = 1$ 处，导数为 $2\sigma^2 > 0$，所以把 $s_j$ 略微调小，误差就会下降：方差立刻减小，而偏差²起初几乎不增加。这正是 4.4 节中胜过最小二乘法的第三种办法，因为高斯-马尔可夫定理只比较**无偏**估计量。不过，收缩多少才合适，取决于 $\theta_j$ 和 $\sigma$，而真实数据不会直接告诉我们这些量。第 6 章将根据数据来选择 $\lambda$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="4b09f593"
# **先猜一猜。** 经纪人把含阳台的面积 $x_2$ 改用平方英尺（ft²）录入，数值变为原来的 11 倍左右，然后用同一个 $\lambda$ 重新拟合。哪种方法的预测价格会变？
#
# <details><summary>都不变：房屋还是那些房屋。</summary>
#
# 权值缩小到原来的十一分之一，的确能给出同样的价格、同样的 RSS。可是罚项还一样吗？
#
# </details>
# <details><summary>两种方法都会变。</summary>
#
# 最小二乘法只是把那个权值除以 11，因为各列张成的空间与原来相同。
#
# </details>
# <details><summary>只有岭回归会变。</summary>
#
# 正确。要对价格产生同样的影响，现在只需原来十一分之一的权值，所受惩罚不到原来的百分之一。这个特征用起来几乎没有代价，岭回归自然就倚重它。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.trade_off()

# %% [markdown] slideshow={"slide_type": "notes"} english="650a5a7a"
# **动手试，留心看。** 右图考察一套室内面积为 90 m² 的房屋，每条细线表示一次调查给出的估价如何随阳台面积变化，其斜率就是 $w_2$。
#
# 1. 点击“最佳 λ”。误差为 115，其中偏差²为 7，而最小二乘法的误差是 160。有些粉色线向下倾斜；蓝色线彼此一致得多，但普遍偏陡，这就是偏差。
# 2. 点击“惩罚过重”。岭回归连强方向也开始收缩，给这套大房子的估价偏低，这时反而不如最小二乘法。
# 3. 点击“λ 不变，改用 ft²”，再切换几种单位。粉色线始终不动。用 ft² 时，蓝色线变陡，误差为 144。用公顷时，$x_2$ 需要极大的权值才能起作用，于是岭回归几乎将它忽略，蓝色线变成了水平的。
# 4. 点击“标准化之后”，让每个特征都以自身的标准差为单位，再切换单位，图就不再变化了。最佳的 $\lambda$ 也从 450 变成了 1 左右。可见，不知道特征的尺度，$\lambda$ 的数值就毫无意义。

# %% [markdown] slideshow={"slide_type": "subslide"} english="6fdce8b3"
# 把特征减去其均值，再除以其标准差，称为**标准化**（standardise）。这样单位就消去了：各特征变动一个标准差时，若对预测的影响相同，所受的惩罚也就相同。除非各特征本来就有统一且有意义的尺度，否则做岭回归之前都应先标准化。均值和标准差要从训练样本求得，遇到新样本时仍沿用这两个数，因为权值只在这个尺度上才有意义。

# %% slideshow={"slide_type": "fragment"}
standardiser = scaling.fit(areas)
assert np.allclose(standardiser.transform(areas), X / areas.std(axis=0))

fit = ridge.fit(standardiser.transform(areas), price, lam=1)
new_flat = standardiser.transform([[90, 97]])
print(f"90 m² and a balcony of 7 m²: {fit.predict(new_flat)[0]:.0f} k€")

# %% [markdown] slideshow={"slide_type": "subslide"} english="879fc38a"
# > **注意。** 不能把岭回归简单地看作更好的最小二乘法。它求解的是另一个问题，结果与单位有关，$\lambda$ 过大时还会更差。它也没有查明阳台究竟值多少钱：数据中几乎没有这方面的信息，岭回归只是用自己对小权值的偏好填补了空白。

# %% [markdown] slideshow={"slide_type": "slide"} english="815455ab"
# ## 5.7 习题
#
# **习题 1：带截距的岭回归。** 这一次数据没有中心化：与第 1 章一样，`X` 的第一列是全 1 列。请最小化下式，返回全部 $p$ 个权值，截距排在最前：
#
# $$J(w) = \tfrac12 \lVert y - Xw \rVert^2 + \tfrac{\lambda}{2} (w_1^2 + \dots + w_m^2) .$$
#
# 可以令梯度为零来求解，也可以像 5.1 节那样先做中心化。假定 `X` 列满秩，且 $\lambda \ge 0$。


# %% slideshow={"slide_type": "fragment"}
def ridge_solve(X, y, lam):
    """X (n, p), y (n,), a number -> (p,)"""
    ...  # your code here


exercises.check("ridge_solve", ridge_solve)

# %% [markdown] slideshow={"slide_type": "notes"} english="e5e27201"
# 随着 $\lambda$ 增大，你的直线应当绕均值点转动，直到接近水平。做到这一点后，不妨故意把截距也加入惩罚，再运行一遍这两个单元格。

# %% slideshow={"slide_type": "subslide"}
exercises.compare("ridge_solve", ridge_solve)

# %% [markdown] slideshow={"slide_type": "subslide"} english="0bd65af1"
# **习题 2：所有样本共用一个尺度。** 现在要用 `train` 中的样本拟合模型，再对 `test` 中的新样本作预测。请把两张表都标准化后返回，`train` 在前。求标准差时除以 $n$，与 `np.std` 一致。若某一列在 `train` 中是常数，则只做中心化，不做缩放。


# %% slideshow={"slide_type": "fragment"}
def standardise(train, test):
    """train (n, m), test (k, m) -> (n, m), (k, m)"""
    ...  # your code here


exercises.check("standardise", standardise)

# %% [markdown] slideshow={"slide_type": "subslide"} english="f1d850d2"
# **习题 3：保留了多少？** 现在要对表 `features` 按原有单位做岭回归，截距不受惩罚。表中是未经处理的测量值，不含全 1 列，且行数多于列数。请按从大到小的顺序返回 $m$ 个收缩因子。想一想，为什么不需要 $y$？


# %% slideshow={"slide_type": "fragment"}
def shrinkage_factors(features, lam):
    """features (n, m), a number -> (m,)"""
    ...  # your code here


exercises.check("shrinkage_factors", shrinkage_factors)

# %% [markdown] slideshow={"slide_type": "slide"} english="70955ff1"
# ## 5.8 真实数据：变化不定的符号
#
# 第 1 章用一个特征预测了糖尿病的病情进展，这里用上全部十个特征，并已标准化。其中六个是血清指标：总胆固醇 `tc`，它的两种主要成分 `ldl`（低密度脂蛋白）和 `hdl`（高密度脂蛋白），比值 `tch` = `tc`/`hdl`，`ltg`（很可能是甘油三酯的对数），以及血糖 `glu`。
#
# 1. 观察岭迹。在增大到 $\lambda = 500$ 的过程中，哪些血清指标的权值变了号？
# 2. 找出最弱的方向。它由哪些特征构成？原因可能是什么？
# 3. 权值变号时，拟合变差了吗？胆固醇高对这些患者有好处吗？

# %% slideshow={"slide_type": "subslide"}
diabetes = datasets.load("diabetes")
features, progression = diabetes.drop(columns="progression"), diabetes["progression"]
Z = scaling.fit(features).transform(features)
path = ridge.path(Z, progression, np.logspace(-2, 5, 141))

# %% slideshow={"slide_type": "subslide"}
_, axes = plt.subplots(figsize=(9, 3.6))
axes.axhline(0, color="grey", linewidth=0.8)
axes.semilogx(path.lams, path.coef[:, 4:], label=features.columns[4:])
axes.set_xlabel(course_lib.translate("penalty λ"))
axes.set_ylabel(course_lib.translate("weight (points per SD)"))
axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))
plt.show()

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"} english="eba4ecc6"
# <details><summary>参考解答：计算结果</summary>
#
# ```python
# diabetes = datasets.load("diabetes")
# features, progression = diabetes.drop(columns="progression"), diabetes["progression"]
# Z = scaling.fit(features).transform(features)
# path = ridge.path(Z, progression, [0, 3, 30, 500])
# misses = np.sqrt(np.mean((path.predict(Z) - progression.to_numpy()) ** 2, axis=1))
# print("   λ", *(f"{name:>6}" for name in features.columns[4:]), "  miss")
# for lam, w, miss in zip(path.lams, path.coef, misses):
#     print(f"{lam:4.0f}", *(f"{each:6.1f}" for each in [*w[4:], miss]))
# _, d, Vt = np.linalg.svd(Z, full_matrices=False)
# print("   v", *(f"{each:6.2f}" for each in Vt[-1, 4:] * np.sign(Vt[-1, 5])))
# print(f"d² runs from {d[0] ** 2:.0f} down to {d[-2] ** 2:.0f} and {d[-1] ** 2:.1f}")
# print(f"tc and progression have correlation {features['tc'].corr(progression):.2f}")
# ```
#
# 输出（`miss` 是均方根误差，`v` 是最弱的方向，末行是 `tc` 与病情进展的相关系数）：
#
# ```text
#    λ     tc    ldl    hdl    tch    ltg    glu   miss
#    0  -37.7   22.7    4.8    8.4   35.7    3.2   53.5
#    3  -21.6    9.9   -2.2    6.6   29.6    3.3   53.5
#   30   -5.3   -2.6   -8.7    5.4   22.2    3.9   53.7
#  500    0.4   -1.2   -7.0    5.5   11.9    5.3   57.5
#    v  -0.71   0.56   0.32   0.09   0.26  -0.00
# d² runs from 1779 down to 35 and 3.8
# tc and progression have correlation 0.21
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="bb0cd079"
# <details><summary>参考解答：结果的含义</summary>
#
# 有三个权值变了号，依次是 `hdl`、`ldl` 和 `tc`。
#
# 在最弱的方向 $v$ 上，`tc` 与 `ldl`、`hdl`、`ltg` 符号相反。总胆固醇近似等于 LDL、HDL 再加上一定比例的甘油三酯，所以总量与这几部分之差在患者之间几乎没有变化。这又是阳台问题：总量与它的组成部分同时作为特征。最小二乘解沿 $v$ 的分量很大，因而给了总量一个很大的负权值，给各组成部分的则是正权值。
#
# 这个方向的 $d^2 = 3.8$，所以 $\lambda = 30$ 时，该分量只剩下约九分之一。此时已有两个权值变号，而在这些患者上的均方根误差增加不到 1%。可见，截然不同的解释可以拟合得几乎一样好。到 $\lambda = 500$ 时，岭回归连强方向也在收缩，拟合才确实变差了。
#
# 因此，$-37.7$ 并不能说明胆固醇有保护作用。它描述的是各组成部分都不变、唯独 `tc` 升高的情形，而这在数据中几乎不会发生。单独来看，`tc` 越高，病情进展反而**越快**。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="4c5daaf6"
# ## 本章小结
#
# - 最小二乘法要除以各个奇异值 $d_j$，所以弱方向上的方差高达 $\sigma^2/d_j^2$。权值大起大落，对典型样本的预测却很稳定。
# - 病态与否是问题的性质，稳定与否是算法的性质。计算 $X^\top X$ 会使 $\kappa$ 变为原来的平方。
# - 对中心化的数据，岭回归的解为 $\hat w_\lambda = (X^\top X + \lambda I)^{-1} X^\top y$，当 $\lambda > 0$ 时解唯一。
# - 岭回归在每个方向上保留的比例是 $d_j^2/(d_j^2 + \lambda)$。$w$ 的长度会减小，但单个权值可能增大，也可能变号。
# - 岭回归以偏差为代价降低方差。总有某个 $\lambda > 0$ 使它胜过最小二乘法，但惩罚过重则适得其反。结果与单位有关，所以要先标准化。

# %% slideshow={"slide_type": "skip"}
exercises.progress("ridge")

# %% [markdown] slideshow={"slide_type": "skip"} english="7028dec8"
# **延伸阅读。** 岭回归方法以及“总有某个 $\lambda$ 更优”的证明，见 Hoerl 和 Kennard 的论文“Ridge Regression: Biased Estimation for Nonorthogonal Problems”（*Technometrics*，1970）。同类方法见 Hastie、Tibshirani 和 Friedman 的 *The Elements of Statistical Learning* 3.4 节。奇异值分解、条件数与稳定性，见 Trefethen 和 Bau 的 *Numerical Linear Algebra*。
#
# **上一章：** [4. 偏差与方差](04_bias_variance.ipynb)。**下一章：** [6. 验证与学习曲线](06_validation.ipynb)，讨论如何只凭数据选择 $\lambda$，乃至选择任何模型。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
