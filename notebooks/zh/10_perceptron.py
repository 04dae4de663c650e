# %% [markdown] slideshow={"slide_type": "slide"} english="a5432a1c"
# # 10. 感知机
#
# **每次只纠正一个错误，会有纠正完的时候吗？**
#
# 要分开两类点，有个偷懒的办法：随便画一条直线，找一个落在错误一侧的点，只为这个点把直线挪动一下，不管别的点会怎样。如此反复。
#
# 听起来，这样做可能会永远兜圈子。这就是 Rosenblatt 在 1958 年提出的**感知机**（perceptron），神经网络的鼻祖。本章将证明它究竟在什么条件下会停止。

# %% [markdown] slideshow={"slide_type": "subslide"} english="ed17abc0"
# 学完本章，你将能够：
#
# - 从损失函数推导感知机的更新规则，并手算整个过程；
# - 证明只要有直线能分开两类，算法就会停止，并给出更新次数的上界；
# - 把算法改写成只用内积的形式；
# - 说出感知机的三个缺点。
#
# 约需 100 分钟，学完 10.4 节可以休息一下。需要用到[第 1 章](01_least_squares.ipynb)的梯度下降法、[第 7 章](07_logistic.ipynb)的得分与决策边界，以及[第 8 章](08_regularised_logistic.ipynb)的线性可分数据。

# %% [markdown] slideshow={"slide_type": "skip"} english="90649e54"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。其中两幅是动画，用图下方的按钮可以连续播放，也可以每次只看一步更新。

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, perceptron
from course_lib.figures import perceptron as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="878f23d7"
# ## 10.1 模型：在直线的哪一侧？
#
# 设有 $n$ 个点，每个点有一个由 $m$ 个特征组成的向量 $x_i$ 和一个标记 $y_i$。本章的标记取 $+1$ 或 $-1$。下面三个点取自李航的教材，后面会反复用到：

# %% slideshow={"slide_type": "fragment"}
X = np.array([[3, 3], [4, 3], [1, 1]])
y = np.array([1, 1, -1])

# %% [markdown] slideshow={"slide_type": "subslide"} english="b1eb907d"
# 模型沿用第 7 章的得分 $w^\top x + b$，但去掉 sigmoid 函数，直接以得分的符号作为预测：
#
# $$\hat y = \operatorname{sign}(w^\top x + b) =
# \begin{cases} +1 & \text{若 } w^\top x + b \ge 0, \\ -1 & \text{其他} \end{cases}$$
#
# 由于 $b$ 单独写出，$X$ 中没有全 1 列。图中把 $w^\top x$ 写作 $w \cdot x$，这个点积也称为**内积**（inner product）。
#
# 感知机是**判别模型**（discriminative model）：只学习如何区分两类，不描述每一类的点如何分布。逻辑斯谛回归也是判别模型，不过感知机不给出概率。

# %% [markdown] slideshow={"slide_type": "subslide"} english="f1fb4b83"
# 回忆 7.4 节：$w$ 垂直于决策边界 $w^\top x + b = 0$，并指向正类一侧。一个点的得分，等于它到边界的有符号距离乘以 $\lVert w \rVert$，因此
#
# $$\boxed{\text{距离} = \frac{\lvert w^\top x + b \rvert}{\lVert w \rVert}}$$
#
# 有两个特征时，边界是直线；有三个特征时是平面；一般情形下是**超平面**（hyperplane）。以下统称“直线”。与第 8 章一样，若存在一条直线，使每个点都严格位于正确的一侧，就称数据**线性可分**（linearly separable）。

# %% [markdown] slideshow={"slide_type": "subslide"} english="d735de50"
# **先猜一猜。** 对某个点有 $\operatorname{sign}(w^\top x + b) = -1$。模型把这个点分错了吗？
#
# <details><summary>分错了：−1 表示出错。</summary>
#
# 这个式子根本没有用到标记，无从知道对错。它给出的是类别。
#
# </details>
# <details><summary>没分错：这个点是负例。</summary>
#
# 这个点只是被**预测**为负类，它的标记未必如此。
#
# </details>
# <details><summary>无法判断。</summary>
#
# 正确。若 $y = -1$ 则分对了，若 $y = +1$ 则分错了。得分和标记缺一不可。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="27edad0f"
# 第 7 章的函数间隔 $y\,(w^\top x + b)$ 同时用到了二者：当且仅当标记与得分同号时，它才为正。因此，满足下式的点 $i$ 称为**误分类点**（mistake）：
#
# $$y_i\,(w^\top x_i + b) \le 0 .$$
#
# 恰好落在直线**上**的点，无论标记是什么都算误分类，因为我们要求每个点都确实位于正确的一侧。
#
# > **注意。** 你也许见过“点被正确分类时 sign(·) 为 $+1$”的说法。其实 sign(·) 给出的是预测的**类别**；分得对不对，要看 $y\,(w^\top x + b)$ 的符号。

# %% [markdown] slideshow={"slide_type": "slide"} english="a60b9b78"
# ## 10.2 损失：误分类点错了多少？
#
# 最容易想到的损失是误分类点的个数。可是稍稍移动直线，这个数几乎总是不变，也就是说梯度为零，指不出下降的方向。
#
# 因此换一种度量：误分类点的函数间隔比零低多少，就计多少损失。记误分类点的集合为 $M$，**感知机损失**（perceptron loss）为
#
# $$L(w, b) = -\sum_{i \in M} y_i\,(w^\top x_i + b) = \sum_{i=1}^n \max\bigl(0,\; -y_i\,(w^\top x_i + b)\bigr) .$$
#
# 这个损失是非负的。位于正确一侧的点没有任何损失；若用对数损失，这样的点仍会有少许损失。

# %% [markdown] slideshow={"slide_type": "subslide"} english="8ac5569d"
# **先猜一猜。** $L$ 是各误分类点到直线的总距离吗？
#
# <details><summary>只有 w 的长度为 1 时才是。</summary>
#
# 正确。误分类点的损失是 $\lvert w^\top x_i + b \rvert$，即距离**乘以** $\lVert w \rVert$。$L / \lVert w \rVert$ 才是总距离。
#
# </details>
# <details><summary>总是如此，正因为这样才选它。</summary>
#
# 把 $w$ 和 $b$ 都加倍，直线不动，距离也不变。$L$ 会怎样？
#
# </details>

# %% slideshow={"slide_type": "subslide"}
for w, b in [(np.array([3, 4]), -2), (np.array([6, 8]), -4)]:  # the same line, twice
    loss = np.maximum(0, -y * (X @ w + b)).sum()
    assert loss == perceptron.loss(y * (X @ w + b))
    print(f"loss {loss}, total distance {loss / np.linalg.norm(w)}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="bd8e5e76"
# 不除以 $\lVert w \rVert$，梯度就很简单。但这也有代价：$w = 0$、$b = 0$ 时损失为零，却连直线都没有。所以算法的停止条件是**没有误分类点**，这比 $L = 0$ 要求更高。

# %% [markdown] slideshow={"slide_type": "slide"} english="4298c999"
# ## 10.3 算法：每次纠正一个点
#
# 第 1 章的梯度下降法每一步都用到全部样本，**随机梯度下降法**（stochastic gradient descent）则每次只用损失中一个样本的那一项。（称为“随机”，是因为样本常常随机选取；这里怎样选都可以。）分对的点，对应的项为 0，不必调整。误分类点对应的项是 $L_i = -y_i\,(w^\top x_i + b)$，于是
#
# $$\nabla_w L_i = -y_i x_i, \qquad \frac{\partial L_i}{\partial b} = -y_i .$$
#
# （点恰在直线上时，正处于 $\max(0, \cdot)$ 的折点，斜率不唯一，我们仍取上式。）以步长 $\eta > 0$ 沿负梯度方向走一步，就是一次**更新**（update）：
#
# $$\boxed{w \leftarrow w + \eta\, y_i x_i, \qquad b \leftarrow b + \eta\, y_i}$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="db0b5848"
# 也就是说，正例分错了，就把它加到 $w$ 上；负例分错了，就从 $w$ 中减去它。完整的算法如下。
#
# 1. 任取 $w$ 和 $b$ 的初值，通常取零。
# 2. 找一个误分类点。这里从头依次检查，取最先遇到的那个。
# 3. 若找不到，算法停止，称感知机已**收敛**（converged）；否则做一次更新，回到第 2 步。
#
# 从零开始时，所有得分都是 0。假如定义误分类时用的是 $<$ 而不是 $\le$，就一个误分类点也没有，算法还没开始就结束了。

# %% [markdown] slideshow={"slide_type": "subslide"} english="a4c8880f"
# **更新有用吗？** 利用 $y_i^2 = 1$，算一算所选的点在更新后的函数间隔：
#
# $$
# y_i \bigl( (w + \eta y_i x_i)^\top x_i + b + \eta y_i \bigr)
# = y_i\,(w^\top x_i + b) + \eta\,\bigl(\lVert x_i \rVert^2 + 1\bigr) .
# $$
#
# 确实增大了。同理，其他任一点 $j$ 的函数间隔的改变量为
#
# $$\eta\, y_i y_j\,(x_i^\top x_j + 1) ,$$
#
# 这个量可正可负。

# %% [markdown] slideshow={"slide_type": "subslide"} english="c34d4d36"
# **先猜一猜。** 算法起步之后，损失 $L$ 是否每次更新都会下降？
#
# <details><summary>是：每次更新都在往下走。</summary>
#
# 往下走的只是 $L_i$ 这一项，更新时并没有考虑其他各项。
#
# </details>
# <details><summary>不是，损失可能上升。</summary>
#
# 正确。其他点变差的程度可能超过点 $i$ 的改善。请留意下面例子中损失的变化。
#
# </details>
# <details><summary>可能不变，但绝不会上升。</summary>
#
# 其他点没有任何保障：它们的函数间隔减少的量，可以超过点 $i$ 增加的量。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="3a2e9e04"
# ## 10.4 手算示例：三个点
#
# 取正例 $x_1 = (3, 3)$、$x_2 = (4, 3)$ 和负例 $x_3 = (1, 1)$。从零开始，令 $\eta = 1$。
#
# 1. 所有得分都是 0，所以第一个误分类点是 $x_1$。加上它，得 $w = (3, 3)$，$b = 1$。
# 2. 现在 $x_1$ 和 $x_2$ 都分对了，但 $x_3$ 的函数间隔为 $-(3 + 3 + 1) = -7$。减去它，得 $w = (2, 2)$，$b = 0$。
# 3. $x_3$ 的函数间隔增加了 $\lVert x_3 \rVert^2 + 1 = 3$，变为 $-4$，还是错的！再减一次，得 $w = (1, 1)$，$b = -1$。
#
# 请用纸笔接着算，直到没有误分类点，再与下面的结果对照。

# %% slideshow={"slide_type": "subslide"}
w, b = np.zeros(2), 0
while (wrong := y * (X @ w + b) <= 0).any():
    i = wrong.argmax()  # the first mistake
    w, b = w + y[i] * X[i], b + y[i]
    print(f"x{i + 1}:  w = {w}  b = {b:2}  loss = {perceptron.loss(y * (X @ w + b)):g}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="06ad836b"
# 共更新七次，最后得到“两个特征之和等于 3”这条直线，它把两类点分开了。

# %% [markdown] slideshow={"slide_type": "subslide"} english="aa74dc6e"
# > **注意。** 常有人说每次更新都使损失下降。而在本例中，损失依次为 7、4、1、4、5、2、0。
#
# > **注意。** 一次更新也未必能纠正所选的点。它使该点的函数间隔增加 $\eta\,(\lVert x_i \rVert^2 + 1)$，这可能还不够，针对 $x_3$ 就连续更新了三次。更新还可能把别的点弄错：这三次做完后 $w = 0$，$b = -2$，两个正例都分错了。

# %% [markdown] slideshow={"slide_type": "subslide"} english="6bcf02e8"
# 课程库的结果与此一致。它还记下了每次纠正的是哪一行（`rows corrected`），行号按 Python 的习惯从 0 算起。

# %% slideshow={"slide_type": "fragment"}
fit = perceptron.fit(X, y)
assert np.array_equal([*fit.coef, fit.intercept], [*w, b])
print(fit)
print("rows corrected:", fit.updates)

# %% [markdown] slideshow={"slide_type": "subslide"} english="13417835"
# 其核心就是刚才的循环。只要告诉辅助函数 `mistakes` 如何计算函数间隔，它就会逐个给出误分类点，直到找不到为止。

# %% slideshow={"slide_type": "fragment"}
course_lib.show_source(perceptron.train)

# %% [markdown] slideshow={"slide_type": "subslide"} english="2d8856ef"
# **先猜一猜。** 仍从零开始，但把步长从 1 改为 $\eta = 0.1$。需要更新多少次？
#
# <details><summary>大约是原来的十倍。</summary>
#
# 每一步只有原来的十分之一，可要转动的 $w$ 也只有原来的十分之一长。
#
# </details>
# <details><summary>更少：步子小，不容易走过头。</summary>
#
# 步子小，是和什么比？从零开始时，$w$ 本身就完全是由之前的各步累加而成的。
#
# </details>
# <details><summary>和原来一样多。</summary>
#
# 正确。两次运行遇到的第一个误分类点相同。只要此前选的点都相同，这次的 $(w, b)$ 就是上次的十分之一，各点得分的符号一致，下一个误分类点也就相同。可见从零开始时，$\eta$ 只是把权值整体缩放。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="d3dfcb90"
# 下面换成二十个（虚构的）点，并从一个很差的初值出发。蓝色箭头是从原点画出的 $w$。误分类点都套有圆圈，其中排在最前的那个带有光晕。红色箭头 $\eta y x$ 是针对该点的下一次更新，虚线是更新后的决策边界。右图中每根柱子表示某一步的损失，每个误分类点占一段，颜色与其类别相同。

# %% slideshow={"slide_type": "slide"}
figures.training()

# %% [markdown] slideshow={"slide_type": "notes"} english="f62ab863"
# **动手试，留心看。**
#
# 1. 点击几次“前进一步”。红色箭头平行于从原点指向带光晕的点的方向：该点是三角形时同向，是方块时反向。箭头的尖端就是下一个 $w$。
# 2. 点击“纠正 1，弄错 4”。第二次更新纠正了一个点，却弄错了四个，损失从 4 猛增到 17。再点击“播放”，柱子忽高忽低，但更新 21 次之后，算法还是停了下来。
# 3. 点击“换个顺序”。点还是这些点，只是排列顺序不同，结果只更新 5 次，得到的直线也不一样。点击“最终结果”，再拖动橙色圆环（即 $w$ 的初值），可见初值也有影响。（如果新的过程更长，请播放到结束。）
# 4. 点击“从零开始”，再调节 $\eta$。箭头和柱子随之伸缩，直线却纹丝不动，而且总是更新 12 次。再点击“最终结果”（这时初值不是零），同样调节 $\eta$ 试一试。
# 5. 点击“李航的例子”，回到开头，核对手算的结果。第 4 步时直线消失了：此时 $w = 0$，整个平面都被判为负类。
# 6. 点击“混入异类”。只因三角形中混进了一个方块，损失的起伏就再也不会平息。

# %% [markdown] slideshow={"slide_type": "slide"} english="181c3a7b"
# ## 10.5 为什么会停止：Novikoff 定理
#
# 既然损失并非稳步下降，那么一定另有某个量在不断改善。为了找到它，先用第 1 章的哑特征把 $b$ 并入权值：在每个点末尾添一个 1，在权值末尾添上 $b$，即
#
# $$\tilde x_i = (x_i, 1), \qquad v = (w, b), \qquad\text{从而}\qquad w^\top x_i + b = v^\top \tilde x_i .$$
#
# 这样，误分类的条件成为 $y_i\, v^\top \tilde x_i \le 0$，更新成为 $v \leftarrow v + \eta\, y_i \tilde x_i$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="3af90a28"
# 用两个数来刻画数据。一个是**半径**（radius）$R$，即各 $\tilde x_i$ 长度的最大值：
#
# $$\lVert \tilde x_i \rVert \le R \quad\text{对所有 } i .$$
#
# 若数据线性可分，则存在一组权值，使所有函数间隔都为正。将这组权值除以其长度（这不改变任何符号），记为 $u$。点只有有限个，所以函数间隔必有最小值。这就是另一个数，称为 $u$ 的**间隔**（margin）$\gamma$：
#
# $$\lVert u \rVert = 1, \qquad y_i\, u^\top \tilde x_i \ge \gamma > 0 \quad\text{对所有 } i .$$
#
# 算法并不知道 $u$ 是什么，证明中只需要它存在。

# %% [markdown] slideshow={"slide_type": "subslide"} english="b60b3c43"
# **定理（Novikoff，1962）。** 若数据线性可分，且从零开始，则感知机的更新次数至多为
#
# $$\boxed{\left(\frac{R}{\gamma}\right)^2}$$
#
# 无论步长多大，也无论每次选哪个误分类点，结论都成立。
#
# **证明思路。** 记更新 $k$ 次后的权值为 $v_k$，则 $v_0 = 0$。从零开始时，$\eta$ 不影响哪些点被误分类，故不妨设 $\eta = 1$。下面证明：$v_k$ 沿 $u$ 的方向前进得快，长度却增长得慢，而这两件事不可能一直同时成立。

# %% [markdown] slideshow={"slide_type": "subslide"} english="ccff8c9e"
# **第 1 步：前进得快。** 设第 $k$ 次更新针对的是点 $i$，即 $v_k = v_{k-1} + y_i \tilde x_i$。两边与 $u$ 作内积，得
#
# $$u^\top v_k = u^\top v_{k-1} + \underbrace{y_i\, u^\top \tilde x_i}_{\ge\, \gamma} \;\ge\; u^\top v_{k-1} + \gamma .$$
#
# 称 $u^\top v$ 为**对齐度**（alignment）。它从 0 开始，每次更新至少增加 $\gamma$，因此
#
# $$u^\top v_k \ge k \gamma .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="76d41466"
# **第 2 步：增长得慢。** 展开 $v_{k-1} + y_i \tilde x_i$ 的长度的平方：
#
# $$\lVert v_k \rVert^2 = \lVert v_{k-1} \rVert^2
# + 2\, \underbrace{y_i\, v_{k-1}^\top \tilde x_i}_{\le\, 0}
# + \underbrace{y_i^2\, \lVert \tilde x_i \rVert^2}_{\le\, R^2}
# \;\le\; \lVert v_{k-1} \rVert^2 + R^2 .$$
#
# 中间一项不超过 0，**正是因为点 $i$ 被误分类**。整个证明只在这里用到这个条件。长度的平方从 0 开始，每次更新至多增加 $R^2$，因此
#
# $$\lVert v_k \rVert^2 \le k R^2, \qquad\text{即}\qquad \lVert v_k \rVert \le R \sqrt k .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="f64123b2"
# **第 3 步：两边夹。** 记 $u$ 与 $v_k$ 的夹角为 $\theta$。由于 $u$ 的长度为 1，有 $u^\top v_k = \lVert u \rVert \lVert v_k \rVert \cos\theta \le \lVert v_k \rVert$（这就是柯西-施瓦茨不等式）。把三个不等式连起来：
#
# $$k \gamma \;\le\; u^\top v_k \;\le\; \lVert v_k \rVert \;\le\; R \sqrt k .$$
#
# 两端同除以 $\gamma \sqrt k$，得 $\sqrt k \le R / \gamma$，再平方即得 $k \le (R/\gamma)^2$。
#
# 所以更新不可能无限进行下去。而算法只在没有误分类点时才停止，故最后得到的直线必能分开两类。$\blacksquare$

# %% [markdown] slideshow={"slide_type": "subslide"} english="a76e30c8"
# 任何能分开两类的 $u$ 都给出一个上界，间隔最大的 $u$ 给出的上界最紧。对前面的三个点，它就是 $(1, 1, -4)$ 方向的单位向量。

# %% slideshow={"slide_type": "fragment"}
X_tilde = np.column_stack([X, np.ones(3)])
u = np.array([1, 1, -4]) / np.linalg.norm([1, 1, -4])
R, gamma = np.linalg.norm(X_tilde, axis=1).max(), (y * (X_tilde @ u)).min()
print(f"R = {R:.2f}, γ = {gamma:.3f}, at most {(R / gamma) ** 2:.0f} updates")

# %% [markdown] slideshow={"slide_type": "subslide"} english="a1f75ce8"
# 对照实际的运行过程，列出证明第 3 步中不等式链的各项。每一行从左到右都不应减小。

# %% slideshow={"slide_type": "fragment"}
print("k      kγ   u·v   ‖v‖   R√k")
for k in range(1, len(fit.updates) + 1):
    v = np.append(fit.coefs[k], fit.intercepts[k])
    chain = np.array([k * gamma, u @ v, np.linalg.norm(v), R * np.sqrt(k)])
    assert (np.diff(chain) > -1e-12).all()
    print(f"{k}  ", *(f"{link:5.2f}" for link in chain))

# %% [markdown] slideshow={"slide_type": "notes"} english="8d24f8c7"
# 即使损失在上升，对齐度也每次都在增加，这就是我们要找的那个不断改善的量。本例中它每次恰好增加 $\gamma$，因为 $x_1$ 和 $x_3$ 在 $u$ 下的函数间隔都正好等于 $\gamma$。上界之所以松，原因在于长度：它始终远小于 $R\sqrt k$。所以定理允许更新 117 次，实际只用了 7 次。
#
# 请留意上界中**没有**出现的量：点的个数和特征的个数。真正使问题变难的，是两类之间的空隙相对于各点向量的长度太窄。

# %% [markdown] slideshow={"slide_type": "subslide"} english="41637133"
# > **注意。** 引用“$k \le (R/\gamma)^2$”时，条件常被略去。首先，数据必须线性可分，否则 $\gamma$ 不存在。其次，必须从零开始，证明的前两步都以此为起点。最后，$R$ 和 $\gamma$ 是对点 $(x, 1)$ 而言的，$u$ 的长度中也计入了 $b$。前面的 $7 \le 117$ 就是这样算出的。这个 $\gamma$ 并不是在平面上看到的点到直线的距离。

# %% [markdown] slideshow={"slide_type": "subslide"} english="cd6ea0ca"
# **从其他初值** $v_0$ 出发，算法仍会停止，只是上界不同。这时 $\eta$ 有影响，不能省去。按同样的三步可得
#
# $$u^\top v_0 + k \eta \gamma \;\le\; u^\top v_k \;\le\; \lVert v_k \rVert \;\le\; \sqrt{\lVert v_0 \rVert^2 + k \eta^2 R^2} .$$
#
# 左端按 $k$ 的量级增长，右端按 $\sqrt k$ 的量级增长，所以 $k$ 大到一定程度，不等式链同样无法成立。

# %% [markdown] slideshow={"slide_type": "subslide"} english="008ad20a"
# **先猜一猜。** 把两类点移近，使 $\gamma$ 减半而 $R$ 不变。关于更新次数，定理能告诉我们什么？
#
# <details><summary>次数加倍。</summary>
#
# 上界中出现的是 $\gamma$ 的**平方**。再说，上界就是更新次数吗？
#
# </details>
# <details><summary>只知道次数的上界变为四倍。</summary>
#
# 正确。定理说的是“至多”。只要不超过上界，实际次数怎样变都有可能，甚至会减少。
#
# </details>
# <details><summary>次数变为四倍，因为 γ 带平方。</summary>
#
# 变为四倍的是**上界**。前面的三个点允许更新 117 次，实际只有 7 次：上界未必能达到。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="43a7caa7"
# 下图中，十二个虚构的点分成两类，中间隔着一道空隙，其宽度由滑块“差距”控制。感知机从零开始运行。拖动橙色圆环，所有三角形会一起移动。右图的圆点标出不同差距下的更新次数，从最大值一直画到当前值。纵轴是对数刻度，每条网格线的值是下方一条的十倍。若达到次数上限时仍有误分类点，就得不到更新次数，改用箭头表示。
#
# 上界用的是所有 $u$ 中最大的间隔 $\gamma$。暂且把它当作已知，[第 11 章](11_svm.ipynb)再讲如何计算。

# %% slideshow={"slide_type": "slide"}
figures.novikoff()

# %% [markdown] slideshow={"slide_type": "notes"} english="1b404776"
# **动手试，留心看。**
#
# 1. 把三角形慢慢拖向方块。$R$ 保持不变，因为离原点最远的是一个方块。随着 $\gamma$ 减小，上界急剧升高，圆点也跟着上升，但从不超过上界。
# 2. 点击“空隙很窄”，再点击“再减一半”。间隔大约减半，上界从 552 升到 2,356，更新次数却从 32 **降到** 29：这一次碰巧更早遇到了能分开两类的直线。
# 3. 点击“一线之隔”。空隙已经很难看清，感知机还是找到了：定理允许更新 22,195 次，实际用了 429 次。
# 4. 点击“过早放弃”。点没有变，但次数上限只有 100，运行被迫中止。调高上限，直到它能运行完。
# 5. 点击“两类重叠”。最终的直线把 12 个点分错了 10 个，可见运行被迫中止时，直线可能停在任何地方。再调高上限，这次多高都没有用：没有直线能分开两类，$\gamma$ 不存在。然而图中的箭头与第 4 条中的一模一样。单看运行过程，无法区分这两种情形；图中之所以能区分，是因为另外求了 $\gamma$。

# %% [markdown] slideshow={"slide_type": "slide"} english="b27beb1c"
# ## 10.6 对偶形式
#
# 到目前为止，算法记录的都是 $w$ 和 $b$，这称为**原始形式**（primal form）。但从零开始时，它们不过是历次更新量之和。设点 $j$ 被用来更新了 $k_j$ 次，令 $\alpha_j = \eta\, k_j$，则
#
# $$w = \sum_{j=1}^n \alpha_j y_j x_j, \qquad b = \sum_{j=1}^n \alpha_j y_j .$$
#
# **对偶形式**（dual form）改为记录 $\alpha_j$：原来是每个特征记一个数，现在是每个点记一个数。

# %% [markdown] slideshow={"slide_type": "subslide"} english="dd5f9b72"
# 对偶形式同样需要找出误分类点。把 $w$ 的求和式代入点 $i$ 的得分，得
#
# $$w^\top x_i + b = \sum_j \alpha_j y_j\, (x_j^\top x_i) + b .$$
#
# 现在各点只以内积的形式出现。这些内积可以预先算好，存入 $n \times n$ 的 **Gram 矩阵**（Gram matrix）$G = X X^\top$，其中 $G_{ij} = x_i^\top x_j$。于是算法成为
#
# $$\boxed{\text{若 } y_i \Bigl( \sum_j G_{ij}\, \alpha_j y_j + b \Bigr) \le 0: \qquad
# \alpha_i \leftarrow \alpha_i + \eta, \quad b \leftarrow b + \eta\, y_i}$$

# %% slideshow={"slide_type": "subslide"}
G = X @ X.T  # (n, n), a row and a column per point; chapter 1's XᵀX has one per feature
G

# %% [markdown] slideshow={"slide_type": "fragment"} english="83e19a43"
# 取 $\eta = 1$ 手算：第一次更新后 $\alpha = (1, 0, 0)$，$b = 1$。此时 $x_3$ 的函数间隔为 $-(G_{31} + 1) = -7$，与前面相同。于是更新为 $\alpha = (1, 0, 1)$，$b = 0$，该函数间隔变为 $-(G_{31} - G_{33} + 0) = -4$。

# %% slideshow={"slide_type": "subslide"}
alpha, b = np.zeros(3), 0
while (wrong := y * (G @ (alpha * y) + b) <= 0).any():
    i = wrong.argmax()
    alpha[i], b = alpha[i] + 1, b + y[i]

assert np.array_equal(alpha, perceptron.fit(X, y, dual=True).alpha)
print(f"α = {alpha}, so w = {(alpha * y) @ X}, and b = {b}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="e38fc2b1"
# 得到的是同一条直线：$w = 2x_1 - 5x_3 = (1, 1)$。
#
# > **注意。** “$\alpha_i$ 是点 $i$ 的更新次数”只在 $\eta = 1$ 且从零开始时成立。一般地，它是次数的 $\eta$ 倍；若初值不为零，求和式中还要加上初值。

# %% [markdown] slideshow={"slide_type": "subslide"} english="dd313438"
# $n$ 很大时 $G$ 也很大，所以课程库并不存储 $G$。每次更新只改变一个 $\alpha_i$，只需用到第 $i$ 列。

# %% slideshow={"slide_type": "fragment"}
course_lib.show_source(perceptron.train_dual)

# %% [markdown] slideshow={"slide_type": "subslide"} english="ed87b086"
# **先猜一猜。** 最终离直线最近的点，$\alpha$ 一定最大吗？
#
# <details><summary>不一定，它的 α 甚至可以是零。</summary>
#
# 正确。$\alpha$ 记录的是更新的历史，而不是几何位置。一个点只要从未成为**第一个**误分类点，就不会被用来更新，无论直线最后停得离它多近。
#
# </details>
# <details><summary>一定，因为它最难分对。</summary>
#
# 上面的 $x_3$ 确实如此，但这不是普遍规律。也许还没轮到它，针对其他点的更新就已经把它分对了。
#
# </details>
# <details><summary>不一定，但它至少会被用来更新一次。</summary>
#
# 算法不一定会选到它。只要所有点都分对了，哪怕再勉强，算法也会立即停止。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="d2539fa6"
# 下图同时运行两种形式。除了原来的三个点，还多了一个可以拖动的正例。粉色方框标出刚刚增大的那个 $\alpha$，以及 $G$ 中对应的列。

# %% slideshow={"slide_type": "slide"}
figures.primal_and_dual()

# %% [markdown] slideshow={"slide_type": "notes"} english="c2c131be"
# **动手试，留心看。**
#
# 1. 逐步前进。每次更新使一个 $\alpha$ 增大，Gram 矩阵则始终不变。由 $\alpha$ 算出的虚线，每一步都与蓝色直线重合。
# 2. 点击“最终结果”，用 $x_1$ 所在的行验算它的函数间隔：$18 \times 2 - 6 \times 5 - 3 = 3$。含 5 的那一项取负号，是因为 $x_3$ 是负例；最后一项是 $b = -3$。
# 3. 点击“步长减半”。现在 $\alpha = (1, 0, 2.5, 0)$，显然不是次数，而直线没有变。
# 4. 点击“x₄ 离直线最近”。直线几乎碰到了 $x_4$，可是 $\alpha_4 = 0$。
# 5. 点击“x₄ 挡了路”。这一次，原来的直线会把它分错。只用 $x_4$ 更新了一次，最终的直线就大不相同。
#
# 为什么还要多学一种形式？因为它完全不需要特征本身。即使添加成千上万个新特征（例如原有特征的乘积），只要内积仍然算得出来，算法运行起来就不会更费事。这个思想称为**核技巧**（kernel trick）。

# %% [markdown] slideshow={"slide_type": "slide"} english="61c4c90e"
# ## 10.7 三个缺点
#
# **1. 解有很多，感知机却不加挑选。** 只要有一条直线能分开数据，就有无穷多条，而且损失都是 0。感知机遇到第一条就停止，哪怕它紧贴着某个点。这样，该点近旁的新样本就可能落到错误的一侧。
#
# **2. 结果依赖于初值和顺序。** 在第 1 章，直线由损失函数决定，算法只负责把它找出来。而在这里，损失函数把选择权留给了算法。

# %% slideshow={"slide_type": "subslide"}
print(perceptron.fit(X, y))
print(perceptron.fit(X, y, order=[1, 0, 2]))  # check x2 before x1
print(perceptron.fit(X, y, start=[0, 1, 0]))  # w = (0, 1), b = 0

# %% [markdown] slideshow={"slide_type": "subslide"} english="72ef773a"
# **3. 只能画直线。** 给正方形的四个顶点加标记：两个特征中恰有一个为 1 时，标为正类。这就是**异或**（exclusive or，XOR）。直线要分开两类，必须满足
#
# $$\underbrace{b < 0}_{(0,\,0)}, \qquad \underbrace{w_1 + w_2 + b < 0}_{(1,\,1)}, \qquad
# \underbrace{w_1 + b > 0}_{(1,\,0)}, \qquad \underbrace{w_2 + b > 0}_{(0,\,1)} .$$
#
# 前两式相加得 $w_1 + w_2 + 2b < 0$，后两式相加却得 $w_1 + w_2 + 2b > 0$。可见这样的直线不存在，误分类点总会有，更新永不停止。因此，程序必须给更新次数设上限。

# %% slideshow={"slide_type": "subslide"}
corners = [[0, 0], [1, 1], [1, 0], [0, 1]]
perceptron.fit(corners, [-1, -1, 1, 1], max_updates=1000)

# %% [markdown] slideshow={"slide_type": "fragment"} english="69cac4e3"
# 输出的提示没有把话说死，因为达到上限并不能证明这样的直线不存在，也可能只是间隔太小。另外，未收敛时最后的权值未必好，所以每次都要检查 `fit.converged`。

# %% [markdown] slideshow={"slide_type": "notes"} english="7c17a71e"
# 前两个缺点可以用同一个办法解决：选两侧空隙最宽的那条直线。这就是第 11 章的**支持向量机**（support vector machine）。第三个缺点留到第 12 章解决，办法是把几个线性模型的输出再作为另一个线性模型的输入。

# %% [markdown] slideshow={"slide_type": "slide"} english="7c9a3899"
# ## 10.8 习题
#
# 各题的标记均为 $\pm 1$。每个函数只能使用传入的参数，且不得修改它们。
#
# **习题 1：更新。** 给感知机一个点 `x`，其标记为 `y`，返回新的 `w` 和 `b`：若该点被误分类，就以步长 `eta` 更新；否则保持原值。


# %% slideshow={"slide_type": "fragment"}
def perceptron_update(x, y, w, b, eta):
    """x (m,), y a number, w (m,), b and eta numbers -> w (m,), b a number"""
    ...  # your code here


exercises.check("perceptron_update", perceptron_update)

# %% [markdown] slideshow={"slide_type": "subslide"} english="ff36b1bd"
# **习题 2：算法。** 取 $\eta = 1$，从零开始训练，每次都纠正从头数起的第一个误分类点。一旦没有误分类点，或已更新 `max_updates` 次，就返回 `w` 和 `b`。检查器所用的数据有些是线性不可分的。


# %% slideshow={"slide_type": "fragment"}
def perceptron_train(X, y, max_updates):
    """X (n, m), y (n,), max_updates a number -> w (m,), b a number"""
    ...  # your code here


exercises.check("perceptron_train", perceptron_train)

# %% [markdown] slideshow={"slide_type": "notes"} english="6d7d7a35"
# 下图在前面的三个点上运行你的函数，对每个次数上限各运行一次。滑块使 $x_3$ 沿对角线移向 $x_1 = (3, 3)$。先把它调到 2，再调到 3。两种情形下，“正确的函数”的损失都曾降到 0，算法却没有停止。为什么？

# %% slideshow={"slide_type": "subslide"}
exercises.compare("perceptron_train", perceptron_train)

# %% [markdown] slideshow={"slide_type": "fragment"} english="2d281f69"
# <details><summary>为什么损失为 0 还不算结束</summary>
#
# 函数间隔恰为 0 的点没有损失，但仍是误分类点。滑块在 2 时，第 22 次更新后有一个点恰好落在直线上，直到第 27 次更新算法才停止。滑块在 3 时，$x_1$ 与 $x_3$ 重合而标记相反，针对二者的更新相互抵消，所以每两步就回到 $w = 0$，$b = 0$。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="287f2134"
# **习题 3：对偶形式。** 算法从零开始，运行到某一步时得到 `alpha`。请在不求出 $w$ 的前提下，返回每个点的函数间隔：先构造 Gram 矩阵，$b$ 也由 `alpha` 算出。


# %% slideshow={"slide_type": "fragment"}
def dual_signed_scores(X, y, alpha):
    """X (n, m), y (n,), alpha (n,) -> (n,)"""
    ...  # your code here


exercises.check("dual_signed_scores", dual_signed_scores)

# %% [markdown] slideshow={"slide_type": "slide"} english="e6e3a4ee"
# ## 10.9 真实数据：企鹅
#
# 这张表记录了三个物种共 344 只企鹅，数据测于南极帕默站附近（Gorman、Williams 和 Fraser，2014）。只用喙长 `bill_length_mm` 和喙高 `bill_depth_mm`，并删去缺少这两项的两行。物种名 `species` 可以直接用作标记。你会用到 `from course_lib import scaling, svm`。
#
# 1. 分开阿德利企鹅（Adelie）和巴布亚企鹅（Gentoo）。先用以毫米为单位的原始数据，再像第 5 章那样，用 `scaling.fit(X).transform(X)` 把每个特征标准化为均值 0、标准差 1，重做一次。
# 2. 把两次的更新次数与 $(R/\gamma)^2$（即 `svm.novikoff(X, y).bound`）比较。标准化为什么有帮助？上界为什么这么松？
# 3. 再试试阿德利企鹅和帽带企鹅（Chinstrap），并解释结果。`svm.novikoff` 能求出 $\gamma$ 吗？

# %% slideshow={"slide_type": "subslide"}
penguins = datasets.load("penguins")
penguins.groupby("species")[["bill_length_mm", "bill_depth_mm"]].agg(["count", "min", "max"])

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"} english="713751bb"
# <details><summary>参考解答：阿德利企鹅与巴布亚企鹅</summary>
#
# ```python
# from course_lib import scaling, svm
#
# bill = ["bill_length_mm", "bill_depth_mm"]
# measured = datasets.load("penguins").dropna(subset=bill)
# pair = measured[measured["species"] != "Chinstrap"]
# raw, species = pair[bill].to_numpy(), pair["species"]
# for name, X in [("raw", raw), ("standardised", scaling.fit(raw).transform(raw))]:
#     fit, best = perceptron.fit(X, species), svm.novikoff(X, species)
#     assert fit.converged
#     k, v = len(fit.updates), np.append(fit.coef, fit.intercept)
#     print(f"{name}: {k} updates; R = {best.radius:.1f}, γ = {best.margin:.2f}, bound {best.bound:.0f}")
#     chain = k * best.margin, best.separator @ v, np.linalg.norm(v), best.radius * np.sqrt(k)
#     print("  kγ, u·v, ‖v‖, R√k:", *(f"{link:.1f}" for link in chain))
# ```
#
# 输出（`raw` 为原始数据，`standardised` 为标准化后，`bound` 为上界）：
#
# ```text
# raw: 23 updates; R = 62.0, γ = 0.38, bound 26515
#   kγ, u·v, ‖v‖, R√k: 8.8 80.9 80.9 297.3
# standardised: 2 updates; R = 3.4, γ = 0.14, bound 555
#   kγ, u·v, ‖v‖, R√k: 0.3 2.0 2.0 4.8
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="c3af7c07"
# <details><summary>参考解答：次数为什么不同，上界为什么松</summary>
#
# 原始数据的点都远离原点，而且方向大致相同。于是每次更新都迈出一大步，其中大部分又得靠后面的更新抵消。标准化把各点移到了原点周围。虽然 $\gamma$ 缩小到不足一半，$R$ 却缩小到十八分之一，而起作用的只是二者之比。
#
# 两种情形下，上界分别是实际次数的 1,000 多倍和 250 多倍。原因可以从证明的不等式链看出：两端都按最坏的情况估计。一方面，证明假定每次更新只使对齐度增加 $\gamma$，仿佛所选的点总是离最优直线最近的点；而在原始数据上，实际增量是 $\gamma$ 的九倍。另一方面，又假定每次更新都使长度的平方增加整整 $R^2$，舍去了误分类带来的那个负项。上界必须对具有同样 $R$ 和 $\gamma$ 的最不利的数据、最不利的顺序都成立，而企鹅数据没有那么糟。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="f3ac25b8"
# <details><summary>参考解答：阿德利企鹅与帽带企鹅</summary>
#
# ```python
# pair = measured[measured["species"] != "Gentoo"]
# X, species = scaling.fit(pair[bill]).transform(pair[bill]), pair["species"].to_numpy()
# fit = perceptron.fit(X, species, max_updates=5000)
# y = np.where(species == "Chinstrap", 1, -1)
# mistakes = np.sum(y * (fit.coefs @ X.T + fit.intercepts[:, None]) <= 0, axis=1)[-1000:]
# print(f"converged: {fit.converged}; lately {mistakes.min()} to {mistakes.max()} mistakes of {len(y)}")
# try:
#     svm.novikoff(X, species)
# except svm.NotSeparable as error:
#     print(error)
# ```
#
# 输出：
#
# ```text
# converged: False; lately 3 to 13 mistakes of 219
# X and y are not linearly separable, so there is no hard margin.
# ```
#
# 算法没有收敛，最后 1,000 步里，219 个点中总有 3 到 13 个分错。这本身证明不了什么，求 $\gamma$ 的结果才是证明：$\gamma$ 不存在。（hard margin 即第 11 章的“硬间隔”，指不含任何点的空隙。）这两种企鹅的喙高相近，喙长的范围又有重叠，无论怎样缩放、怎样提高上限都无济于事。较好的直线确实存在，感知机也曾经过其中几条，但下一次更新就又离开了。对这样的数据，应改用能容忍少量误分类的损失，例如第 7 章或第 11 章的损失。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="41ba87e7"
# ## 本章小结
#
# - **模型：** $\operatorname{sign}(w^\top x + b)$。满足 $y\,(w^\top x + b) \le 0$ 的点是误分类点。
# - **损失：** $-\sum y\,(w^\top x + b)$，对误分类点求和，等于它们到直线的总距离乘以 $\lVert w \rVert$。
# - **算法：** 每次取一个误分类点，给 $w$ 加上 $\eta y x$，给 $b$ 加上 $\eta y$。损失可能上升。
# - 若数据线性可分且从零开始，则至多更新 $(R/\gamma)^2$ 次，因为 $\eta = 1$ 时有 $k\gamma \le u^\top v_k \le R\sqrt k$。
# - 对偶形式 $w = \sum \alpha_j y_j x_j$ 只用内积就能完成同样的更新。
# - 得到哪条直线，取决于初值和顺序。若数据线性不可分，算法永不停止。

# %% slideshow={"slide_type": "skip"}
exercises.progress("perceptron")

# %% [markdown] slideshow={"slide_type": "skip"} english="29f35ea5"
# **延伸阅读。** 李航《统计学习方法》第 2 章（英文版见 *Machine Learning Methods*，Springer）用两种形式求解了这三个点的例子。Rosenblatt，“The Perceptron: A Probabilistic Model for Information Storage and Organization in the Brain”（*Psychological Review*，1958）。Novikoff，“On Convergence Proofs on Perceptrons”（1962）。线性不可分的数据与核技巧，见 Freund 和 Schapire，“Large Margin Classification Using the Perceptron Algorithm”（*Machine Learning*，1999）。
#
# **上一章：** [9. 精确率、召回率与 ROC](09_roc.ipynb)。**下一章：** [11. 支持向量机](11_svm.ipynb)，从能分开两类的直线中作出选择，并求出 $\gamma$。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
