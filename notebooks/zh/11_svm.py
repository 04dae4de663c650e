# %% [markdown] slideshow={"slide_type": "slide"} english="bfa47a8a"
# # 11. 支持向量机
#
# **能分开两类的直线有无穷多条，哪一条值得信赖？**
#
# 感知机一遇到没有误分类的直线就停止，哪怕它紧贴着某个点。如果让你来画，你会画得更好：让直线离两类点都远一些。
#
# **支持向量机**（support vector machine，SVM）把这种直觉写成了损失函数。它的直线只取决于少数几个点，而且只需一处改动，就能处理两类重叠的情形。

# %% [markdown] slideshow={"slide_type": "subslide"} english="1783c81d"
# 学完本章，你将能够：
#
# - 推导出为什么 $w$ 最短时，两类之间的空隙最宽；
# - 说出哪些点决定直线，哪些点毫无影响；
# - 推导合页损失并将其最小化，解释参数 $C$ 在权衡什么；
# - 求出最紧的 Novikoff 上界。
#
# 约需 100 分钟。需要先学[第 10 章](10_perceptron.ipynb)。本章还会与第 7、8 章带罚项的对数损失作比较，最后一节要用到第 6 章的交叉验证。

# %% [markdown] slideshow={"slide_type": "skip"} english="b8849ffb"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, perceptron, svm
from course_lib.datasets import corridor
from course_lib.figures import svm as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="a4a55bb7"
# ## 11.1 直线留出了多少余地？
#
# 模型与第 10 章相同：标记为 $\pm 1$，以得分 $s = w^\top x + b$ 的符号作为预测。函数间隔为正时，点 $i$ 位于正确的一侧：
#
# $$y_i s_i = y_i\,(w^\top x_i + b) > 0 .$$
#
# 仍以李航的三个点为例，取感知机求得的那条直线。

# %% slideshow={"slide_type": "fragment"}
X = np.array([[3, 3], [4, 3], [1, 1]])
y = np.array([1, 1, -1])
w, b = np.array([1, 1]), -3
y * (X @ w + b)

# %% [markdown] slideshow={"slide_type": "subslide"} english="5f60aa37"
# **先猜一猜。** 最小的函数间隔是 1。把 $w$ 和 $b$ 都加倍，它就变成 2。直线留出的余地变大了吗？
#
# <details><summary>变大了，是原来的两倍。</summary>
#
# 新的直线在哪里？满足 $2w^\top x + 2b = 0$ 的 $x$，与满足 $w^\top x + b = 0$ 的完全相同。
#
# </details>
# <details><summary>没有，和原来一样。</summary>
#
# 正确。直线和点都没有动。得分不是距离，所以不能把“让得分尽量大”当作目标。
#
# </details>
# <details><summary>没有，只剩一半，因为 w 的长度加倍了。</summary>
#
# 下面确实要除以 $w$ 的长度，但得分也加倍了，二者正好抵消。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="54d0c0fb"
# 由 7.4 节，点 $i$ 到直线的距离是 $\lvert s_i \rvert / \lVert w \rVert$。因此 $y_i s_i / \lVert w \rVert$ 就是这个距离，只不过点在错误一侧时带负号。其中的最小值称为直线的**几何间隔**（geometric margin）：
#
# $$\boxed{d = \min_i \frac{y_i\,(w^\top x_i + b)}{\lVert w \rVert}}$$
#
# 当且仅当直线能分开两类时，几何间隔为正。它还提供了一个保证：把各点重新测量一遍，无论偏向哪个方向，只要每个点的偏移都小于 $d$，这条直线就仍能把它们全都分对。


# %% slideshow={"slide_type": "subslide"}
def geometric_margin(w, b):
    """The distance from the line to the nearest row of X; negative if a row is on the wrong side."""
    return (y * (X @ w + b)).min() / np.linalg.norm(w)


print(f"the perceptron's line: {geometric_margin(w, b):.3f}")
print(f"w and b doubled:       {geometric_margin(2 * w, 2 * b):.3f}")
print(f"moved, to b = -4:      {geometric_margin(w, -4):.3f}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="8b211267"
# 加倍毫无作用，平移直线却使几何间隔翻了一番。还有更好的直线吗？

# %% [markdown] slideshow={"slide_type": "slide"} english="3fbd0e54"
# ## 11.2 最宽的间隔带
#
# 我们要找使 $d$ 最大的 $w$ 和 $b$。这个式子既有分式又要取最小值，不便直接最大化。好在还有一个自由度可以利用：$w$ 和 $b$ 同比例缩放时，直线不动。
#
# 于是，任取一条能分开两类的直线，把 $w$ 和 $b$ 都除以最小的函数间隔。这样最小的函数间隔恰为 1，从而
#
# $$d = \frac{\min_i y_i s_i}{\lVert w \rVert} = \frac{1}{\lVert w \rVert} .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="e69530e1"
# 此时正例的得分都不小于 $+1$，负例的得分都不大于 $-1$，所以下面两条平行线之间没有任何点：
#
# $$w^\top x + b = +1 \qquad\text{和}\qquad w^\top x + b = -1 .$$
#
# 称两线之间的带状区域为**间隔带**（corridor），称这两条线为**间隔边界**（edge）。决策边界位于正中，到两条间隔边界的距离都是 $1 / \lVert w \rVert$，因此
#
# $$\boxed{\text{间隔带的宽度} = \frac{2}{\lVert w \rVert}}$$
#
# $w$ 短，就好比坡度缓：要走很长一段路，得分才能从 $-1$ 升到 $+1$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="756465ad"
# 间隔带最宽，就是 $\lVert w \rVert$ 最小，也就是 $\frac12 \lVert w \rVert^2$ 最小，而后者更便于求导。这就得到**硬间隔**（hard-margin）支持向量机：
#
# $$\boxed{\text{最小化 } \tfrac12 \lVert w \rVert^2 \quad\text{约束条件：}\quad y_i\,(w^\top x_i + b) \ge 1 \text{，对所有 } i}$$
#
# 这里不再要求最小的函数间隔**等于** 1，因为最优解自然满足这一点：假如它大于 1，把 $w$ 和 $b$ 都除以它，所有约束依然成立，$w$ 却更短了。

# %% [markdown] slideshow={"slide_type": "subslide"} english="9c32a6c4"
# **手算示例：三个点。** 把 $x_1 = (3, 3)$ 和 $x_3 = (1, 1)$ 的约束相加，消去 $b$，得
#
# $$(w^\top x_1 + b) - (w^\top x_3 + b) = w^\top (x_1 - x_3) \ge 2 .$$
#
# 由柯西-施瓦茨不等式（8.2 节），$w^\top (x_1 - x_3) \le \lVert w \rVert\, \lVert x_1 - x_3 \rVert$，所以 $2 / \lVert w \rVert \le \lVert x_1 - x_3 \rVert = 2\sqrt 2$。也就是说，间隔带的宽度不会超过分处两侧的两个点之间的距离。
#
# 而取 $w = (\frac12, \frac12)$，$b = -2$，恰好达到这个宽度，三个点的函数间隔分别为 $1$、$1.5$ 和 $1$，所以这就是最优解。它正是前面平移后的那条直线，只是 $w$ 和 $b$ 都减半了。

# %% [markdown] slideshow={"slide_type": "subslide"} english="fc7f521c"
# 课程库的结果与此一致（`width` 是宽度，`signed scores` 是函数间隔）。用 `C=np.inf` 表示求硬间隔，原因见 11.3 节。

# %% slideshow={"slide_type": "fragment"}
fit = svm.fit(X, y, C=np.inf)
assert np.allclose([*fit.coef, fit.intercept], [0.5, 0.5, -2])
print(f"w = {fit.coef}, b = {fit.intercept:.0f}, width {fit.width:.3f}")
print("signed scores:", y * fit.scores(X))

# %% [markdown] slideshow={"slide_type": "subslide"} english="e80f2838"
# **解是唯一的。** 假设两个不同的向量 $w$ 和 $w'$ 同为最短。对它们取平均，截距也取平均。这样，每个函数间隔都是两个不小于 1 的数的平均值，约束仍然成立。另一方面，把两边展开即可验证
#
# $$\left\lVert \frac{w + w'}{2} \right\rVert^2
# = \frac{\lVert w \rVert^2 + \lVert w' \rVert^2}{2} - \frac{\lVert w - w' \rVert^2}{4} .$$
#
# 可见平均后的向量比二者都短，与假设矛盾。至于 $b$，它必须使直线位于两类的正中间，否则只要把直线平移到正中间，就又有了缩短 $w$ 的余地。与感知机不同，这条直线与初值和顺序都无关。

# %% [markdown] slideshow={"slide_type": "subslide"} english="9aca3c14"
# **先猜一猜。** 某个正例离间隔带很远。把它移到间隔边界附近，但不进入间隔带，SVM 的直线会怎样？
#
# <details><summary>稍稍后退。</summary>
#
# 最小二乘法会有反应，逻辑斯谛回归也会。但请在这个优化问题里找一找该点：它只出现在自己的那条约束中，而这条约束仍然成立。
#
# </details>
# <details><summary>转过来朝向这个点。</summary>
#
# 转动会使间隔带变窄，而且没有必要：原来的间隔带里仍然没有点。
#
# </details>
# <details><summary>完全不变。</summary>
#
# 正确。原来的间隔带里仍然没有点，而限制它变宽的那些点也还在原处。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="68f4600a"
# 下图有十二个（虚构的）点。每条粉色直线都是感知机在随机的初值和顺序下求得的，右图的柱子是它们的几何间隔。贴着间隔带的点套有蓝色圆圈，这些点称为**支持向量**（support vector）。
#
# 其中两个点可以拖动。拖动时 SVM 会随时重新拟合，各个感知机则仍保留拖动之前学到的直线。

# %% slideshow={"slide_type": "slide"}
figures.widest_corridor()

# %% [markdown] slideshow={"slide_type": "notes"} english="c5dfaa83"
# **动手试，留心看。**
#
# 1. 拖动滑块，逐一查看二十个感知机。它们的感知机损失都是零，但 20 号紧贴着一个点，柱子几乎看不见。其中最大的几何间隔是 1.13，而 SVM 是 1.50。
# 2. 点击“靠近间隔边界”，再把三角形在自己一侧的着色区域内随意拖动，间隔带纹丝不动。
# 3. 点击“越过间隔边界”。这时三角形推着间隔带走，宽度从 3.00 降到 1.77。有些柱子降到了零以下，说明这些直线把移动后的三角形分错了。
# 4. 点击“方块后退”。原来正是这个方块挡着间隔带。它一退开，宽度就增加到 3.68，直到被另一个方块挡住。
# 5. 点击“混入方块之中”。设想用两根橡皮筋分别套住两类点。如果所有三角形都在直线的一侧，橡皮筋围成的整个区域也就在这一侧，方块同理。现在两个区域有重叠，所以没有直线能分开两类，硬间隔问题无解。

# %% [markdown] slideshow={"slide_type": "subslide"} english="46063553"
# 支持向量就是满足 $y_i s_i = 1$ 的点，因撑住了间隔带而得名。**删去其余所有的点，解不变。**
#
# 用反证法。假设有更短的 $w'$ 和某个 $b'$ 满足各支持向量的约束。把 $(w, b)$ 朝 $(w', b')$ 移动很小的一段，$w$ 就会变短。支持向量的约束在两端都成立，因而沿途处处成立；其余各点的约束本来就有富余，只要移动得足够少，也仍然成立。这与 $w$ 最短矛盾。

# %% slideshow={"slide_type": "subslide"}
X, y = corridor.twelve()  # the points of the figure
fit = svm.fit(X, y, C=np.inf)
few = svm.fit(X[fit.support], y[fit.support], C=np.inf)
print(f"all {len(X)} rows:  w = {fit.coef}, b = {fit.intercept:.4f}")
print(f"rows {fit.support}: w = {few.coef}, b = {few.intercept:.4f}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="84d8ca50"
# 这同时也是硬间隔的弱点：解只取决于最难分的那几个点，因此一个标错的点就能把间隔带挤成一条缝，甚至挤得不复存在。

# %% [markdown] slideshow={"slide_type": "slide"} english="08ed259e"
# ## 11.3 松弛变量与合页损失
#
# 既然如此，不妨允许点违反约束，但要付出代价。点 $i$ 的函数间隔可以比 1 小 $\xi_i$（读作“克西”），其中 $\xi_i \ge 0$ 称为**松弛变量**（slack），它的值简称松弛量。每单位松弛量要付出代价 $C > 0$，以下称为单价。这就是**软间隔**（soft-margin）SVM：
#
# $$\text{最小化 } \tfrac12 \lVert w \rVert^2 + C \sum_i \xi_i \quad\text{约束条件：}\quad
# y_i s_i \ge 1 - \xi_i, \quad \xi_i \ge 0 .$$
#
# 只要松弛量足够大，任何约束都能满足，所以现在对任何数据都有解。若单价为无穷大，松弛量就只能全取零，又回到了硬间隔。

# %% [markdown] slideshow={"slide_type": "subslide"} english="b9dfc0c3"
# 固定 $w$ 和 $b$，点 $i$ 的松弛量该取多大？约束要求 $\xi_i \ge 1 - y_i s_i$ 且 $\xi_i \ge 0$。松弛是有代价的，所以应取同时满足二者的最小值：
#
# $$\xi_i = \max(0,\; 1 - y_i s_i) .$$
#
# | 函数间隔 | 松弛量 | 点的位置 |
# |:--|:--|:--|
# | 不小于 1 | 0 | 在自己一侧的间隔边界上，或在其外侧 |
# | 介于 0 和 1 之间 | 介于 0 和 1 之间 | 分对了，但在间隔带内 |
# | 不大于 0 | 不小于 1 | 被误分类 |

# %% [markdown] slideshow={"slide_type": "subslide"} english="6d1630cb"
# 代回目标函数，约束就消去了。于是 SVM 最小化的是
#
# $$\boxed{J(w, b) = \tfrac12 \lVert w \rVert^2 + C \sum_{i=1}^n \max\bigl(0,\; 1 - y_i\,(w^\top x_i + b)\bigr)}$$
#
# 求和式中的每一项称为**合页损失**（hinge loss），因图像形似合页而得名。除以 $C$ 不改变最小值点，可得
#
# $$\frac{J}{C} = \sum_i \text{hinge}(y_i s_i) + \frac{\lambda}{2} \lVert w \rVert^2, \qquad \lambda = \frac1C .$$
#
# 这正是第 8 章的目标函数，只是把对数损失换成了合页损失：损失之和加上岭回归的罚项，截距不受惩罚。可见，收缩权值与加宽间隔带是同一件事。

# %% [markdown] slideshow={"slide_type": "subslide"} english="ed740ab8"
# 至此已有三种分类器。它们的模型相同，也都按函数间隔 $y\,s$ 计算一个点的损失：
#
# | 方法 | 单个点的损失 |
# |:--|:--|
# | 感知机 | $\max(0,\; -y\,s)$ |
# | SVM | $\max(0,\; 1 - y\,s)$ |
# | 逻辑斯谛回归 | $\log(1 + e^{-y\,s})$，即对数损失 |
#
# 使直线移动的不是损失本身，而是损失的斜率。与 7.5 节一样，斜率的绝对值就是该点的拉力，即函数间隔增大时损失下降的快慢。

# %% [markdown] slideshow={"slide_type": "subslide"} english="dd7ca05a"
# **先猜一猜。** 某个点分类正确，$y\,s = 0.5$。它在哪些损失下有拉力？
#
# <details><summary>合页损失和对数损失。</summary>
#
# 正确。合页损失直到 $y\,s = 1$ 才变平，对数损失的斜率则处处不为零。只有感知机不再理会已经分对的点。
#
# </details>
# <details><summary>都没有，因为没有错误需要纠正。</summary>
#
# 这是感知机的看法。正因如此，它才会满足于紧贴着某个点的直线。
#
# </details>
# <details><summary>只有对数损失，因为它永不为零。</summary>
#
# 对数损失下确实有拉力。但这个点在间隔带内，请算一算 $\max(0, 1 - y\,s)$。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.three_losses()

# %% [markdown] slideshow={"slide_type": "notes"} english="4a6a55ac"
# **动手试，留心看。**
#
# 1. 把圆环慢慢向右拖。感知机损失的拉力在 $y\,s = 0$ 处消失，合页损失的拉力在 $y\,s = 1$ 处消失。合页损失就是感知机损失向右平移一个单位。
# 2. 点击“分对了，但太近”。合页损失为 0.50，而拉力与误分类点的一样大。
# 3. 点击“远在带外”。合页损失的拉力恰为 0，对数损失的拉力却还有 0.05。在逻辑斯谛回归中，每个点多少都有影响；而合页损失有一段是平的，所以在 SVM 中，多数点可以毫无影响。
# 4. 点击“严重分错”。三种损失都不断增大，但拉力都不超过 1。与第 1 章的绝对损失一样，三者都限制了标错的点所能产生的拉力；不过，若该点的 $x$ 在很远处，力臂仍然很长。
#
# 合页损失离不开罚项。没有罚项，任何能分开两类的直线，只要放大 $w$ 和 $b$ 就能使损失为零，那就又和感知机一样无从挑选了。

# %% [markdown] slideshow={"slide_type": "slide"} english="8bf68cae"
# ## 11.4 松弛的单价
#
# $J$ 的两项是相互冲突的：第一项要求间隔带尽量宽，第二项要求间隔带里没有点。二者如何权衡，由 $C$ 决定。
#
# 把六个三角形中的一个移向方块，就当它测量有误。此时仍有直线能分开两类，但已十分勉强。

# %% slideshow={"slide_type": "fragment"}
X[0] = [-1.5, 0.5]
print(f"the widest empty corridor is now {svm.fit(X, y, C=np.inf).width:.2f} wide")

# %% [markdown] slideshow={"slide_type": "subslide"} english="63b9de89"
# **先猜一猜。** 是否无论 $C$ 取何值，软间隔都能把十二个点全都分对？
#
# <details><summary>是：存在能分开两类的直线，它不需要松弛。</summary>
#
# 它不需要松弛，却需要很长的 $w$，而这在 $J$ 中同样有代价。
#
# </details>
# <details><summary>C 较小时不能。</summary>
#
# 正确。单价低时，分错一个点的代价，比把间隔带挤窄的代价更小。
#
# </details>
# <details><summary>C 较大时不能。</summary>
#
# $C$ 乘的是损失，而不是罚项。它等于 $1/\lambda$：$C$ 越大，误分类的代价越高。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="20021329"
# 松弛量不为零的点，都有一条红色线段连回自己一侧的间隔边界。松弛量是按得分而不是按距离度量的，所以线段的长度为 $\xi_i / \lVert w \rVert$。现在，满足 $y_i s_i \le 1$ 的点都是支持向量：它们或在自己一侧的间隔边界上，或已越过这条边界。

# %% slideshow={"slide_type": "slide"}
figures.soft_margin()

# %% [markdown] slideshow={"slide_type": "notes"} english="86e17371"
# **动手试，留心看。**
#
# 1. 把 $C$ 从 100 慢慢调低。起初毫无变化，因为松弛的单价仍然太高。随后间隔带逐渐变宽，离群点的柱子升到 1 以上。
# 2. 点击“单价很低”。放弃一个点，间隔带的宽度就从 0.62 增加到 4.22，$J$ 总计为 0.33。窄的间隔带虽不需要松弛，但仅 $\frac12 \lVert w \rVert^2$ 一项就有 5.27。
# 3. 点击“几乎免费”。间隔带覆盖了全部数据，十二个点都成了支持向量。$C$ 较小时，直线由许多点共同决定。
# 4. 点击“混入方块之中”。这正是硬间隔无解的情形。软间隔为离群点付出代价，然后在其余各点之间的空隙里画出一条合理的直线。
# 5. 点击“没有离群点”。$C = 100$ 时，得到的就是硬间隔的间隔带，宽 3.00。再点击“单价很低”，直线的走向与此相同；而点击“重置”后，仅仅一个点就把直线扭转了方向。
#
# $C$ 不能根据 $J$ 来选，也不能根据训练集上的误分类数来选，后者往往偏向较大的 $C$。应当用交叉验证来选。另外，与岭回归一样，$\lVert w \rVert$ 与特征的单位有关，所以各特征单位不同时，要先标准化。

# %% [markdown] slideshow={"slide_type": "slide"} english="383234e9"
# ## 11.5 算法：有折点时如何下降
#
# 合页损失在 $y\,s = 1$ 左侧的斜率为 $-1$，右侧为 $0$，在折点处不可导。但是，过折点作一条直线，只要斜率在 $-1$ 到 $0$ 之间，它就不会高出函数图像，正如凸函数的切线一样（7.6 节）。这样的斜率称为**次梯度**（subgradient），下降时任取一个都可以，这里取 0。
#
# 函数间隔 $y_i\,(w^\top x_i + b)$ 对 $w$ 的梯度是 $y_i x_i$，对 $b$ 的导数是 $y_i$。由链式法则，可得 $J$ 的一个次梯度：
#
# $$\boxed{g_w = w - C \sum_{i:\, y_i s_i < 1} y_i x_i, \qquad g_b = -C \sum_{i:\, y_i s_i < 1} y_i}$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="455e3041"
# 以步长 $\eta$ 沿其反方向走一步：
#
# $$w \leftarrow (1 - \eta)\, w + \eta\, C \sum_{i:\, y_i s_i < 1} y_i x_i, \qquad
# b \leftarrow b + \eta\, C \sum_{i:\, y_i s_i < 1} y_i .$$
#
# 这就是把感知机的更新对各点求和，只有两处不同：一是分对了但离得太近的点也参与更新，二是 $w$ 每一步都略微收缩。
#
# 靠近折点时斜率并不趋于零，所以步长若固定，就会永远在折点两侧来回跳动，某一步甚至会使 $J$ 增大。因此让步长逐渐减小：第 $t$ 步取 $\eta = 1/t$。

# %% slideshow={"slide_type": "subslide"}
C, w, b = 0.1, np.zeros(2), 0.0
for t in range(1, 10_001):
    pulling = y * (X @ w + b) < 1
    w, b = w - (w - C * y[pulling] @ X[pulling]) / t, b + C * y[pulling].sum() / t
    if t in (1, 10, 100, 10_000):
        J = w @ w / 2 + C * np.maximum(0, 1 - y * (X @ w + b)).sum()
        print(f"step {t:<6} w = {w.round(3)}, b = {b:.3f}, J = {J:.4f}")

fit = svm.fit(X, y, C)
assert np.allclose([*w, b], [*fit.coef, fit.intercept], atol=0.01)
print(f"library     w = {fit.coef.round(3)}, b = {fit.intercept:.3f}, J = {fit.objective:.4f}")

# %% [markdown] slideshow={"slide_type": "notes"} english="aee597fc"
# 这种次梯度下降法很快就能接近最优解，此后却进展缓慢。课程库的做法不同：保留 11.3 节的松弛变量和约束，用**内点法**（interior-point method）求解。内点法始终严格处在约束区域的内部，那里没有折点；随着迭代，才逐步允许靠近约束边界。它的每一步都是解一个加权的岭回归，下降法要走几千步的问题，它只需几十步。

# %% [markdown] slideshow={"slide_type": "subslide"} english="2f6bb4c9"
# 在最小值点处，必有某个次梯度为零。记 $\alpha_i$ 为点 $i$ 的拉力的 $C$ 倍，则 $g_w = 0$ 和 $g_b = 0$ 可写成
#
# $$w = \sum_i \alpha_i y_i x_i, \qquad \sum_i \alpha_i y_i = 0 ,$$
#
# 其中，$y_i s_i > 1$ 时 $\alpha_i = 0$；$y_i s_i < 1$ 时 $\alpha_i = C$；点在间隔边界上时，$\alpha_i$ 可以是 0 到 $C$ 之间的任何值。
#
# 这与感知机的对偶形式结构相同，所以核技巧（10.6 节）在这里同样适用。不过，这里的 $\alpha_i$ 记录的是几何位置，而不是更新的历史：$w$ 完全由支持向量构成。

# %% [markdown] slideshow={"slide_type": "slide"} english="e9d73279"
# ## 11.6 再谈 Novikoff 定理：两种不同的间隔
#
# 第 10 章证明了感知机的更新次数不超过 $(R/\gamma)^2$，并把 $\gamma$ 称为间隔。它就是本章一直在设法加大的那个间隔吗？
#
# 取正例 $(2, 2)$、$(4, 1)$ 和负例 $(0, 0)$、$(-1, 1)$。它们的间隔带宽度为 $2\sqrt2$，感知机从零开始需要更新 3 次。

# %% [markdown] slideshow={"slide_type": "subslide"} english="cb3b9841"
# **先猜一猜。** 给四个点都加上 $(10, 10)$，会有什么变化？
#
# <details><summary>没有实质变化，图形还是原来的图形。</summary>
#
# 对 SVM 来说确实如此。但感知机是把点的整个向量加到 $w$ 上，现在这些向量长了许多，而 $b$ 每次仍只改变 1。
#
# </details>
# <details><summary>间隔带变窄，感知机变慢。</summary>
#
# 把每个点都平移向量 $a$，同时把 $b$ 换成 $b - w^\top a$，所有得分都不变，而 SVM 并不惩罚 $b$。所以间隔带不会变窄。
#
# </details>
# <details><summary>宽度不变，更新次数却大大增加。</summary>
#
# 正确。SVM 只需改变 $b$，这没有代价。感知机却要每次加减 1，累积出绝对值很大的 $b$，而每一次都会使 $w$ 大幅改变。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.moving_the_points()

# %% [markdown] slideshow={"slide_type": "notes"} english="b6910e59"
# **动手试，留心看。**
#
# 1. 点击“平移 (10, 10)”。宽度仍是 2.83，更新次数却从 3 增加到 453。
# 2. 来回拖动滑块，观察 $\gamma$。间隔带的宽度不变，$\gamma$ 却从 0.816 降到 0.091。可见 $\gamma$ 不是几何间隔。
# 3. 点击“平移 6”，再点击“更远，反而更快”。上界变大了，更新次数却从 177 降到 53。上界只说明最多多少次，并不预测实际次数。
# 4. 点击“围绕原点”。更新一次就够了。特征中心化对第 1 章的梯度下降法有帮助，对感知机也一样。

# %% [markdown] slideshow={"slide_type": "subslide"} english="3e3d0981"
# 回忆一下，Novikoff 定理的证明用的是 $\tilde x_i = (x_i, 1)$ 和 $v = (w, b)$。任何能分开两类的 $v$，除以自身的长度后都可以作为单位向量 $u$。比较同一条直线的两种间隔：
#
# $$d = \frac{\min_i y_i s_i}{\sqrt{\lVert w \rVert^2}}, \qquad\qquad
# \gamma = \frac{\min_i y_i s_i}{\sqrt{\lVert w \rVert^2 + b^2}} .$$
#
# 二者只差在 $b^2$ 这一项。直线远离原点时，$b$ 的绝对值很大，这不影响 $d$，却会使 $\gamma$ 变得很小。

# %% [markdown] slideshow={"slide_type": "subslide"} english="a04a0ce6"
# **先猜一猜。** 每条能分开两类的直线都给出一个成立的上界 $(R/\gamma)^2$。哪一条给出的最小？
#
# <details><summary>SVM 的直线，因为它的间隔带最宽。</summary>
#
# 它的 $d$ 最大，在上图中 $\gamma$ 也碰巧最大。但它选取 $b$ 时，完全没有考虑 $b$ 对 $\gamma$ 的影响。
#
# </details>
# <details><summary>(w, b) 最短的那条直线。</summary>
#
# 正确。前提是先把最小的函数间隔缩放为 1，这时 $\gamma = 1 / \lVert v \rVert$。为了离原点更近，这条直线可能会牺牲一些宽度。
#
# </details>
# <details><summary>感知机停止时的那条直线。</summary>
#
# 那条直线可能紧贴着某个点，这时它的 $\gamma$ 几乎为零。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="d9e0f749"
# 为了求出这条直线，把标记并入各点：令 $z_i = y_i \tilde x_i$，则 $y_i s_i = v^\top z_i$。仿照 11.2 节的推导可知，最大的 $\gamma$ 等于 $1 / \lVert v \rVert$，其中 $v$ 是下面问题的解：
#
# $$\text{最小化 } \tfrac12 \lVert v \rVert^2 \quad\text{约束条件：}\quad v^\top z_i \ge 1 \text{，对所有 } i .$$
#
# 这是一个没有截距的硬间隔问题：$b$ 成了权值之一，和其他权值一起受惩罚。可是我们的 SVM 总要拟合截距，所以得想个办法，让它自己把截距取为零。

# %% [markdown] slideshow={"slide_type": "subslide"} english="276e8527"
# **利用镜像。** 把每个 $z_i$ 作为正例，把它的镜像 $-z_i$ 作为负例，一起交给 SVM。设权值为 $v$，截距为 $c$，这两个点的约束为
#
# $$v^\top z_i + c \ge 1 \qquad\text{和}\qquad -\bigl(v^\top (-z_i) + c\bigr) = v^\top z_i - c \ge 1 .$$
#
# 合起来就是 $v^\top z_i \ge 1 + \lvert c \rvert$。$c$ 不为零只会使约束更难满足，所以 SVM 会取 $c = 0$，它解的恰好就是上面的问题。
#
# **最大的 $\gamma$，就是硬间隔 SVM 在点集 $\pm y_i\,(x_i, 1)$ 上的几何间隔。**

# %% [markdown] slideshow={"slide_type": "subslide"} english="d4174bdd"
# 这个区别要紧吗？取一个正例 $(10, 0)$ 和一个负例 $(9, 1)$ 试一试。

# %% slideshow={"slide_type": "fragment"}
pair, labels = np.array([[10, 0], [9, 1]]), np.array([1, -1])
Z = labels[:, None] * np.column_stack([pair, np.ones(2)])
R = np.linalg.norm(Z, axis=1).max()

ordinary = svm.fit(pair, labels, C=np.inf)
mirrored = svm.fit(np.vstack([Z, -Z]), [1, 1, -1, -1], C=np.inf)
lines = {"ordinary": np.append(ordinary.coef, ordinary.intercept), "mirrored": mirrored.coef}
for name, v in lines.items():
    d, gamma = (Z @ v).min() / np.linalg.norm(v[:2]), (Z @ v).min() / np.linalg.norm(v)
    bound = (R / gamma) ** 2
    print(f"{name}: (w, b) = {v.round(2)}, d = {d:.2f}, γ = {gamma:.2f}, bound {bound:,.0f}")

assert np.isclose(gamma, svm.novikoff(pair, labels).margin)
print("the perceptron makes", len(perceptron.fit(pair, labels).updates), "updates")

# %% [markdown] slideshow={"slide_type": "notes"} english="53c1e752"
# 普通的 SVM（`ordinary`）画出两点连线的垂直平分线，这要求 $b = -9$，给出的上界是 8,383。利用镜像的 SVM（`mirrored`）画出的直线接近水平，而且几乎经过原点；它的间隔带较窄，上界却只有 362。两个上界都成立，后者是定理所能给出的最好结果。

# %% [markdown] slideshow={"slide_type": "subslide"} english="6cc7d819"
# > **注意。** 你也许见过“间隔最大则更新次数最少”的说法。其实间隔最大只是使**上界**最紧。感知机根本不知道 $u$：无论证明中用哪条直线，它在这两个点上都更新 21 次。而且这里的间隔是把 $b$ 计入长度的 $\gamma$，不是普通 SVM 的 $d$。

# %% [markdown] slideshow={"slide_type": "slide"} english="2fea1ee0"
# ## 11.7 习题
#
# 三道题的标记均为 $\pm 1$。
#
# **习题 1：每条直线一根柱子。** 计算本章第一幅图中各柱子的高度。第 $j$ 条直线的权值为 `W[j]`（不全为零），截距为 `b[j]`。返回这 $k$ 条直线的几何间隔。若有点落在某条直线的错误一侧，该直线的几何间隔为负。


# %% slideshow={"slide_type": "fragment"}
def geometric_margins(X, y, W, b):
    """X (n, m), y (n,), W (k, m), b (k,) -> (k,)"""
    ...  # your code here


exercises.check("geometric_margins", geometric_margins)

# %% [markdown] slideshow={"slide_type": "notes"} english="f8890f7a"
# 让直线绕原点转动。直线到原点的距离为 0.5 时，几何间隔的峰值应等于 SVM 的 1.5。然后试着不乘标记，改取绝对值：哪些很差的直线现在看起来也不错了？

# %% slideshow={"slide_type": "subslide"}
exercises.compare("geometric_margins", geometric_margins)

# %% [markdown] slideshow={"slide_type": "subslide"} english="40c1fe39"
# **习题 2：每个点一个单价。** 在第 9 章中，漏报的代价比误报高。SVM 也能体现这种差别：让点 $i$ 的松弛量有自己的单价 $C_i$。请照此修改 11.3 节的软间隔问题，用同样的方法消去松弛变量，返回 $J(w, b)$。


# %% slideshow={"slide_type": "fragment"}
def svm_objective(X, y, w, b, C):
    """X (n, m), y (n,), w (m,), a number, C (n,) -> a number"""
    ...  # your code here


exercises.check("svm_objective", svm_objective)

# %% [markdown] slideshow={"slide_type": "subslide"} english="ca21829a"
# **习题 3：下降的方向。** 返回习题 2 中 $J$ 的一个次梯度：先 $g_w$，后 $g_b$。在折点处，取 11.5 节允许的任何斜率都可以。


# %% slideshow={"slide_type": "fragment"}
def svm_subgradient(X, y, w, b, C):
    """X (n, m), y (n,), w (m,), a number, C (n,) -> (m,), a number"""
    ...  # your code here


exercises.check("svm_subgradient", svm_subgradient)

# %% [markdown] slideshow={"slide_type": "notes"} english="488e1624"
# 用你的次梯度来求间隔带。调高三角形的单价，间隔带会随之移动，直到带内不再有三角形。然后像感知机那样，只让误分类点有拉力，重新运行这两个单元格。间隔边界到哪里去了？

# %% slideshow={"slide_type": "subslide"}
exercises.compare("svm_subgradient", svm_subgradient)

# %% [markdown] slideshow={"slide_type": "slide"} english="d99b7a47"
# ## 11.8 真实数据：是 3 还是 8？
#
# 表中每一行是一个手写数字，记录了 8 × 8 个像素上的墨迹浓度（Alpaydin 和 Kaynak，1998），`digit` 列是所写的数字。
#
# 1. 只保留 3 和 8。它们线性可分吗？硬间隔的解由多少个样本决定？
# 2. 用五折交叉验证比较感知机、逻辑斯谛回归和 SVM，三者要用**完全相同**的划分。标准化和 $C$ 的选择都只能使用每一折的训练样本。
# 3. 打乱样本，重新分折，再做一遍。哪些差别是可信的？

# %% slideshow={"slide_type": "subslide"}
digits = datasets.load("digits").query("digit in (3, 8)")
digits["digit"].value_counts()

# %% [markdown] slideshow={"slide_type": "fragment"} english="c83f8279"
# `course_lib` 中用得上的工具：`validation.stratified` 用来分折，`validation.cross_validate` 在各折上评估一个流程，`pipeline.standardised` 把标准化放进流程之内。`logistic.fit` 的参数是 $\lambda = 1/C$。

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "notes"} english="b5da3d44"
# <details><summary>参考解答</summary>
#
# ```python
# digits = datasets.load("digits").query("digit in (3, 8)")
# X, y = digits.drop(columns="digit").to_numpy(), digits["digit"].to_numpy()
# hard = svm.fit(X, y, C=np.inf)
# print(f"{len(hard.support)} support vectors among {len(X)} rows")
# ```
#
# 输出：
#
# ```text
# 29 support vectors among 357 rows
# ```
#
# 硬间隔问题有解，所以两类线性可分，感知机也一定会停止。这个解只取决于 29 个样本，其余 328 个都可以丢掉。但是，能分开现有的数字，并不保证能分对新的数字，这要用留出的样本来检验。
#
# 选择 $C$ 是拟合的一部分，所以 `tuned` 会对传入的训练样本再做一次分折，用来选择 $C$。若几个 $C$ 并列最好，就取最小的。
#
# ```python
# from functools import partial
#
# from course_lib import logistic, pipeline, validation
#
# def tuned(fit):
#     """The procedure "choose C by three-fold cross-validation, then fit with it"."""
#     rivals = [pipeline.standardised(partial(fit, C=C)) for C in (0.001, 0.01, 0.1, 1, 10)]
#     def procedure(X, y):
#         inner = validation.stratified(y, 3)
#         errors = validation.validation_curve(rivals, X, y, inner, validation.misclassified)
#         return rivals[errors.mean.argmin()](X, y)
#     return procedure
#
# procedures = {
#     "perceptron": pipeline.standardised(perceptron.fit),
#     "logistic": tuned(lambda X, y, C: logistic.fit(X, y, lam=1 / C)),
#     "SVM": tuned(svm.fit),
# }
# shuffles = [validation.stratified(y, 5, seed) for seed in range(3)]
# for name, procedure in procedures.items():
#     wrong = []
#     for folds in shuffles:
#         errors = validation.cross_validate(procedure, X, y, folds, validation.misclassified)
#         wrong.append(round(errors.validation @ [len(held) for _train, held in folds]))
#     print(f"{name:10} held-out mistakes in three shuffles: {wrong}")
# ```
#
# 输出（三次打乱中，留出样本的误分类数）：
#
# ```text
# perceptron held-out mistakes in three shuffles: [8, 5, 7]
# logistic   held-out mistakes in three shuffles: [2, 1, 2]
# SVM        held-out mistakes in three shuffles: [5, 2, 3]
# ```
#
# 三种方法在留出样本上的准确率都超过 97%。感知机虽然在训练集上没有误分类，却每次都排在最后：三者之中，只有它不在乎直线离点有多近。
#
# 在 357 个数字中，逻辑斯谛回归比 SVM 少错一到三个。可是仅仅重新打乱，SVM 自己的误分类数就能相差三个；何况每次用的都是同一批数字，不能算三次独立的检验。两种方法的损失如此相似，这点差别不足以分出高下。如果需要概率，就选逻辑斯谛回归，因为 SVM 的得分不是概率。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="9784c16a"
# ## 本章小结
#
# - **几何间隔**是 $\min_i y_i s_i / \lVert w \rVert$，不随 $w$ 和 $b$ 的同比例缩放而改变。
# - 把最小的函数间隔定为 1，间隔带的宽度就是 $2 / \lVert w \rVert$。**硬间隔** SVM 取最宽的间隔带。
# - 直线只由**支持向量**决定，即满足 $y_i s_i \le 1$ 的点。
# - 引入单价为 $C$ 的松弛变量，得到 $\frac12 \lVert w \rVert^2 + C \sum_i \max(0, 1 - y_i s_i)$，即合页损失加上岭回归的罚项。
# - $C$ 较小时，会放弃一些点来换取宽度。$C$ 用交叉验证来选。
# - Novikoff 定理中的 $\gamma$ 把 $b$ 计入长度，其最大值是点集 $\pm y\,(x, 1)$ 的最大几何间隔。

# %% slideshow={"slide_type": "skip"}
exercises.progress("svm")

# %% [markdown] slideshow={"slide_type": "skip"} english="0043e3df"
# **延伸阅读。** 软间隔见 Cortes 和 Vapnik，“Support-Vector Networks”（*Machine Learning*，1995）。对偶问题与核函数见 Burges，“A Tutorial on Support Vector Machines for Pattern Recognition”（*Data Mining and Knowledge Discovery*，1998）。大规模数据上的次梯度下降法见 Shalev-Shwartz、Singer 和 Srebro，“Pegasos: Primal Estimated sub-GrAdient SOlver for SVM”（2007）。
#
# **上一章：** [10. 感知机](10_perceptron.ipynb)。**下一章：** [12. 多层感知机与反向传播](12_mlp.ipynb)，看看一条直线解决不了的异或问题，为什么两条就能解决。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
