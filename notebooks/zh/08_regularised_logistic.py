# %% [markdown] slideshow={"slide_type": "slide"} english="ad64764d"
# # 8. 逻辑斯谛回归的正则化；长处与局限
#
# **为什么全都分对，训练反而会失败？**
#
# 你拟合了一个逻辑斯谛回归模型，它分错了一个点。一查，原来是这个点录入有误。改正之后，一条直线就能把所有点分对了。你重新拟合，满以为会得到迄今最好的模型，程序却报告说无解。数据明明**更好分**了，问题怎么反倒解不出来了？

# %% [markdown] slideshow={"slide_type": "subslide"} english="40bf816b"
# 学完本章，你将能够：
#
# - 证明对数损失可能没有最小值，而加上罚项后最小值点存在且唯一；
# - 选择惩罚的强度，并说明为什么不宜按准确率来选；
# - 解释为什么有一种罚项能让权值恰好为零；
# - 说出逻辑斯谛回归何时好用、何时失效，以及从权值中读不出什么。
#
# 约需 105 分钟，学完 8.3 节可以休息一下。需要用到第 5 章岭回归的罚项、第 6 章的交叉验证，以及第 7 章的全部内容。

# %% [markdown] slideshow={"slide_type": "skip"} english="b8849ffb"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, logistic, pipeline, polynomial, scaling, validation
from course_lib.datasets import shapes
from course_lib.figures import regularised_logistic as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="b18ad0f4"
# ## 8.1 当所有点都分对时
#
# 先回顾第 7 章。第 $i$ 个样本的特征为 $x_i$，标记 $y_i$ 取 0 或 1，也可写成 $\tilde y_i = \pm 1$。它的得分为 $s_i = w^\top x_i + b$，属于正类的概率为 $p_i = \sigma(s_i)$。为简便起见，把它的函数间隔记作 $z_i$。拟合就是最小化对数损失：
#
# $$L(w, b) = \sum_{i=1}^n \log\bigl(1 + e^{-z_i}\bigr), \qquad z_i = \tilde y_i\, s_i .$$
#
# 当 $z_i > 0$ 时，样本位于决策边界正确的一侧。如果存在 $(w, b)$，使**所有**样本都位于正确的一侧，就称数据**线性可分**（linearly separable）；否则称两类有**重叠**（overlap）。

# %% [markdown] slideshow={"slide_type": "subslide"} english="6e806a5c"
# **先猜一猜。** 有十二个点，只因其中一个混入了另一类，两类才有重叠。把这个点移回自己那一类，再训练任意长的时间，权值会怎样？
#
# <details><summary>所有点都分对后，就不再变化。</summary>
#
# 不再变化的是准确率。但训练依据的是对数损失：即使答对了，只要还没有十足的把握，就仍有损失。
#
# </details>
# <details><summary>比原来更快地稳定下来。</summary>
#
# 权值要稳定下来，就得有一股力拉住它。模型越来越有把握时，哪些点会往回拉呢？
#
# </details>
# <details><summary>无限增大。</summary>
#
# 正确。权值向量越长，模型越有把握。只有分错的点才会往回拉，而这样的点已经没有了。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.runaway_weights()

# %% [markdown] slideshow={"slide_type": "notes"} english="67bc3bf5"
# **动手试，留心看。** 底色与第 7 章相同，在概率 0.1、0.3、0.7 和 0.9 处变换深浅，因此白色表示拿不准。
#
# 1. 回到开头，再播放。两类有重叠时，牛顿法几步就稳定下来，此时 $\lVert w \rVert = 1.6$。
# 2. 把带圆环的三角形稍稍向右拖。最优的权值向量变长，白色带变窄。点击“略有重叠”，长度为 3.6。
# 3. 点击“完全分开”，再播放。第一步之后，十二个点就全都分对了。但长度仍不断增加，白色带逐渐合拢。即使在从未见过任何点的地方，模型也变得十分肯定。
# 4. 点击“分开，并加罚项”。长度稳定在 3.3，十二个点仍然全对。无论把这个点拖到哪里，最优解都存在。8.2 节将证明这一点。

# %% [markdown] slideshow={"slide_type": "subslide"} english="fd96616b"
# **数据线性可分时，对数损失没有最小值。** 取一组使所有 $z_i > 0$ 的 $(w, b)$，乘以 $t > 0$。决策边界不变，而各函数间隔变为 $t z_i$：
#
# $$L(tw, tb) = \sum_i \log\bigl(1 + e^{-t z_i}\bigr) .$$
#
# 随着 $t$ 增大，每个 $e^{-t z_i}$ 都减小并趋于 0。因此每放大一次，损失都会下降，并且可以任意接近 0。可见最小值如果存在，就只能是 0。然而每一项都是某个大于 1 的数的对数，所以对**任何**权值都有 $L > 0$。没有哪组权值是最优的，也就是说，**极大似然估计不存在**。

# %% slideshow={"slide_type": "subslide"}
x, y = np.array([-2.0, -1.0, 1.0, 3.0]), np.array([0, 0, 1, 1])
signed = (2 * y - 1) * x  # for w = 1 and b = 0
for t in (1, 2, 5, 10, 20):
    print(f"t = {t:2}: L = {np.sum(np.log(1 + np.exp(-t * signed))):.9f}")

# %% slideshow={"slide_type": "fragment"}
try:
    logistic.fit(x, y, lam=0)
except logistic.NoOptimum as error:
    print(error)

# %% [markdown] slideshow={"slide_type": "subslide"} english="f99eb875"
# > **注意。** 许多程序照样会返回一组权值。它们在梯度很小或迭代次数用完时就停下，所以权值的大小反映的是停止条件，而不是数据。凸性也无济于事：凸的山谷可以一路下坡，永远没有尽头。

# %% [markdown] slideshow={"slide_type": "notes"} english="b249773c"
# 这种情况并不罕见。设有 $n$ 个样本、至少 $n - 1$ 个特征，则 $n$ 个方程 $z_i = 1$ 至少含有 $n$ 个未知数，**无论标记如何**，通常都有解。特征加得越多，训练集上全都分对就越说明不了问题。
#
# 还有一种不那么极端的情形，也更为常见。设三名受检者有某种罕见症状，某个特征对他们取 1，对其他人取 0。如果这三人都患病，那么增大该特征的权值对这三个样本有利，对其他样本又毫无影响。于是，无论其余样本重叠得多厉害，这个权值都会无限增大。

# %% [markdown] slideshow={"slide_type": "slide"} english="f667f716"
# ## 8.2 加上罚项，就有了最优解
#
# 既然提高把握无须付出代价，模型就会一味提高下去。那就仿照岭回归，让它付出代价。取惩罚系数 $\lambda > 0$，最小化
#
# $$\boxed{J(w, b) = L(w, b) + \tfrac{\lambda}{2} \lVert w \rVert^2}$$
#
# 新增的一项称为 **L2 罚项**（L2 penalty），得名于 $\lVert w \rVert^2 = \sum_j w_j^2$ 中的平方。截距不受惩罚，因此平移某个特征的零点，不会改变任何概率。
#
# **定理。** 只要两类样本都存在，无论数据是否线性可分，$J$ 都有且只有一个最小值点。

# %% [markdown] slideshow={"slide_type": "subslide"} english="07797203"
# **存在性。** 思路是把所有候选解限制在一个有界的范围内。当 $w = 0$、$b = 0$ 时，每个样本的损失都是 $\log 2$，记总和为 $J_0 = n \log 2$。只有满足 $J \le J_0$ 的权值才可能是最优解。
#
# $J$ 的各项都非负，所以对这样的权值，**每一项**都不超过 $J_0$。对罚项而言，即
#
# $$\tfrac{\lambda}{2} \lVert w \rVert^2 \le J_0, \qquad\text{从而}\qquad
# \lVert w \rVert \le R, \quad\text{其中 } R = \sqrt{2 J_0 / \lambda} .$$
#
# 对单个样本的损失而言，由 $\log(1 + e^{-z_i}) > \log e^{-z_i} = -z_i$，可得 $z_i > -J_0$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="a92dba66"
# 罚项约束不了 $b$，但这个不等式可以。任取一个正例 $x_+$ 和一个负例 $x_-$，有
#
# $$w^\top x_+ + b > -J_0, \qquad -(w^\top x_- + b) > -J_0 .$$
#
# 点积等于两个向量的长度之积再乘以夹角的余弦，所以 $\lvert w^\top x \rvert \le \lVert w \rVert \lVert x \rVert \le R \lVert x \rVert$。其中第一步就是**柯西-施瓦茨不等式**（Cauchy–Schwarz inequality）。从上面两个不等式中分别解出 $b$，得
#
# $$-J_0 - R \lVert x_+ \rVert \;\le\; b \;\le\; J_0 + R \lVert x_- \rVert .$$
#
# 可见所有候选解都落在一个有界闭区域（即包含边界的有界区域）内。连续函数在这样的区域上必能取到最小值（最值定理）。而在区域之外，$J > J_0$。因此这个值就是全局最小值。

# %% [markdown] slideshow={"slide_type": "subslide"} english="d839ae43"
# **唯一性。** 沿任意一条直线 $(w + tu,\; b + tc)$ 移动，其中 $u$ 与 $c$ 不同时为零。第 $i$ 个得分的变化率为 $u^\top x_i + c$，$L$ 的二阶导数已在 7.6 节求出。罚项为 $\tfrac{\lambda}{2} (\lVert w \rVert^2 + 2t\, w^\top u + t^2 \lVert u \rVert^2)$。两部分合起来，得
#
# $$\frac{\mathrm d^2 J}{\mathrm dt^2} = \sum_i p_i (1 - p_i)\, (u^\top x_i + c)^2 + \lambda \lVert u \rVert^2 .$$
#
# 若 $u \ne 0$，则最后一项为正；若 $u = 0$，则 $c \ne 0$，前面的和式为正。因此沿任何直线，斜率都严格递增，至多在一处为零。假如有两个不同的最小值点，那么在过这两点的直线上，斜率就会在两处为零，矛盾。∎

# %% [markdown] slideshow={"slide_type": "notes"} english="d0a76615"
# 证明中并未要求各列线性无关：即使有完全相同的特征，或者特征比样本还多，定理也成立。但两类样本都存在这个条件不能少。如果所有样本都是正例，不受惩罚的 $b$ 就会无限增大。

# %% [markdown] slideshow={"slide_type": "subslide"} english="b87a58c0"
# **求解。** 在第 7 章的梯度上，加上罚项的梯度 $\lambda w$ 即可。由于截距要另行处理，这里的 $X$ 不含全 1 列：
#
# $$\nabla_w J = X^\top (p - y) + \lambda w, \qquad \frac{\partial J}{\partial b} = \sum_i (p_i - y_i) .$$

# %% slideshow={"slide_type": "fragment"}
X, lam, eta = x[:, None], 0.5, 0.2
w, b = np.zeros(1), 0.0
for _ in range(500):
    p = logistic.sigmoid(X @ w + b)
    w, b = w - eta * (X.T @ (p - y) + lam * w), b - eta * np.sum(p - y)

fit = logistic.fit(X, y, lam)
assert np.allclose([*w, b], [*fit.coef, fit.intercept])
print(f"w = {w[0]:.2f}, b = {b:.2f}, probabilities {p.round(2)}")

# %% [markdown] slideshow={"slide_type": "notes"} english="b56bcf46"
# 这里用的正是刚才无解的那四个点。每一步都先把 $w$ 乘以 $1 - \eta\lambda$，再按数据调整，所以 L2 罚项又称**权值衰减**（weight decay）。与岭回归一样，惩罚的轻重与特征的单位有关，因此要先把特征标准化。

# %% [markdown] slideshow={"slide_type": "subslide"} english="09cce40f"
# **先猜一猜。** 包括 scikit-learn 在内的许多程序库不用 $\lambda$，而是最小化 $C \cdot L + \tfrac12 \lVert w \rVert^2$。$C$ 越大，正则化越强吗？
#
# <details><summary>不，越弱。</summary>
#
# 正确。除以 $C$ 不改变最小值点，得到 $L + \tfrac{1}{2C} \lVert w \rVert^2$，所以 $C = 1/\lambda$。可以把 $C$ 看作拟合不好的代价：代价越高，模型就越紧贴数据。
#
# </details>
# <details><summary>是的，和增大 λ 一样。</summary>
#
# 看看 $C$ 乘在哪一项上。$C$ 增大时，罚项的相对作用是变大还是变小？
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="4dfed653"
# > **注意。** $C = 1/\lambda$ 的前提是像本课程这样对损失**求和**。有的书把 $\tfrac{\lambda'}{2} \lVert w \rVert^2$ 加在**平均**损失上，这时 $\lambda' = \lambda / n$。另外，罚项往往默认是开启的：scikit-learn 默认 $C = 1$，`logistic.fit` 默认 `lam=1`。除非特意指定，两者给出的都不是极大似然估计。

# %% [markdown] slideshow={"slide_type": "slide"} english="f94c2e33"
# ## 8.3 弯曲的边界与过度自信
#
# 说决策边界是直的，是就**特征**而言的；而特征可以由原始输入任意构造，4.5 节就用过一个输入的各次幂。$d$ 次**多项式特征**（polynomial features）是指由 1 至 $d$ 个输入（可重复）相乘得到的所有乘积。有两个输入且 $d = 2$ 时，得分为
#
# $$w_1 x_1 + w_2 x_2 + w_3 x_1^2 + w_4 x_1 x_2 + w_5 x_2^2 + b .$$
#
# 得分为零的点可以构成圆、椭圆、抛物线或双曲线。但得分关于权值仍是线性的，所以损失、定理和算法都不用改。

# %% slideshow={"slide_type": "subslide"}
inputs, label = shapes.disc(60, seed=5)
x1, x2 = inputs.T
by_hand = np.column_stack([x1, x2, x1**2, x1 * x2, x2**2])  # no ones: b does that job
assert np.allclose(by_hand, polynomial.features(inputs, degree=2))

for m in (2, 30):
    print(f"{m:2} inputs, degrees 1 to 4:", [len(polynomial.terms(m, d)) for d in (1, 2, 3, 4)])

# %% [markdown] slideshow={"slide_type": "fragment"} english="3bfce368"
# 特征的个数增长得极快，而特征一旦足够多，训练样本就会变得线性可分。因此，弯曲的边界更离不开罚项。

# %% [markdown] slideshow={"slide_type": "subslide"} english="cd5d4fea"
# 上面单元格中的 60 个点是**模拟**生成的，真实的对数几率为 $6 - 10\,(x_1^2 + x_2^2)$：在某个圆内多为正例，圆外多为负例，圆周上则机会各半。我们先把多项式特征标准化，再拟合，然后用同一来源的 2,000 个验证点来评价。为了比较大小不同的数据集，这里报告每个点的**平均**对数损失。如果总是回答 ½，这个值是 $\log 2 \approx 0.69$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="fd68367a"
# **先猜一猜。** 次数为 4、$C = 1$ 时，验证集上的准确率为 87%，对数损失为 0.29。把 $C$ 增大到 1,000，准确率略降到 83%。这时对数损失如何？
#
# <details><summary>更低了：模型可以更自由地减小它。</summary>
#
# 在训练点上确实如此，但验证点并没有参与拟合。
#
# </details>
# <details><summary>比总是回答 ½ 还差。</summary>
#
# 正确。计算准确率时，任何错误都只记 1 次。而对很有把握却答错的点，对数损失约为 $\lvert z \rvert$，没有上限；偏偏现在的权值向量又非常长。
#
# </details>
# <details><summary>略有升高，幅度与准确率的变化相当。</summary>
#
# 分错的点确实只多了一些。但原先就分错的那些点，损失又有什么变化？
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.overconfidence()

# %% [markdown] slideshow={"slide_type": "notes"} english="b66a6897"
# **动手试，留心看。**
#
# 1. 点击“保守”。决策边界不错，88% 的验证点都分对了。但概率图几乎全是白色，对数损失为 0.58。模型心里有数，却不敢说。
# 2. 点击“恰到好处”。准确率几乎没变，对数损失却减半，降到 0.29。
# 3. 慢慢增大 $C$，或点击“过于自信”。决策边界为了迁就个别点而向外伸展，直到 60 个点全都分对，白色带也几乎消失。验证准确率仍有 83%，对数损失却高达 1.89。预测的标记还没怎么变差，概率早已不可信了。
# 4. 点击“只用直线”，再调节 $C$。怎么调都没用：缺少的特征，罚项是补不上的。
# 5. 点击“真实的次数”。惩罚同样很弱，对数损失却只有 0.37。五个特征不足以把这些点完全分开，于是分错的点拉住了权值。

# %% [markdown] slideshow={"slide_type": "subslide"} english="5aad6ac9"
# 因此，只要有人会依据这些概率作决定，就应当**按验证集上的对数损失来选择 $C$**。准确率只看得分的正负，几乎分辨不出保守的模型和恰当的模型。

# %% [markdown] slideshow={"slide_type": "slide"} english="053212a9"
# ## 8.4 L1 罚项：恰好为零的权值
#
# 也可以不惩罚权值的平方，而惩罚它的绝对值。这就是 **L1 罚项**（L1 penalty），在回归中称为 **Lasso**：
#
# $$J_1(w, b) = L(w, b) + \lambda \sum_j \lvert w_j \rvert .$$
#
# L1 罚项也能把 $w$ 限制在有界范围内，同理可证最小值存在。但它是分段线性的，因此最小值点未必唯一：两个完全相同的特征可以按任意比例分摊权值。

# %% [markdown] slideshow={"slide_type": "subslide"} english="eb9b08d6"
# **先猜一猜。** 某个特征对拟合有帮助，但帮助很小。哪种罚项会使它的权值恰好为 0？
#
# <details><summary>L2，因为平方罚得更重。</summary>
#
# 对大的权值确实罚得更重。但权值为 0.01 时，平方只有 0.0001。
#
# </details>
# <details><summary>都不会：只要有帮助，就值得给一点权值。</summary>
#
# 如果权值刚离开零时几乎没有代价，这话就对。两种罚项都是这样吗？
#
# </details>
# <details><summary>L1。</summary>
#
# 正确。权值刚一离开零，每单位就要付出 $\lambda$ 的代价。如果损失的下降抵不上这个代价，该特征就不值得选用。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="1462094f"
# 7.5 节说过，每个样本都在拉动自己的得分。所有样本对第 $j$ 个权值的总**拉力**（pull），就是增大该权值时损失下降的速率：
#
# $$g_j = -\frac{\partial L}{\partial w_j} = \sum_i (y_i - p_i)\, X_{ij} .$$
#
# **L2 罚项好比弹簧。** 在最小值点处，$-g_j + \lambda w_j = 0$，所以
#
# $$w_j = g_j / \lambda .$$
#
# 弹簧处于原长时毫无阻力。只有拉力恰好为零，权值才会为零，而这只能靠巧合。

# %% [markdown] slideshow={"slide_type": "subslide"} english="71c0cd65"
# **L1 罚项好比摩擦力。** 它的图像在 $w_j = 0$ 处有一个折点，所以要从这里向两侧分别试探。移动一小步 $h > 0$，$J_1$ 的改变量约为
#
# $$(\lambda - g_j)\, h \quad\text{（向正方向）}, \qquad (\lambda + g_j)\, h \quad\text{（向负方向）} .$$
#
# 若 $-\lambda \le g_j \le \lambda$，往哪边移动都没有好处。也就是说，使权值停在零的拉力不止一个值，而是**整整一个区间**，因此无须任何巧合。在零以外，$\lvert w_j \rvert$ 的斜率为 $\pm 1$，导数 $-g_j \pm \lambda$ 必须为零。因此，在最小值点处有
#
# $$\boxed{\lvert g_j \rvert \le \lambda \;\text{，若 } w_j = 0, \qquad g_j = \lambda \operatorname{sign}(w_j) \;\text{，其他}}$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="1d60977e"
# 取 $\lambda = 50$，用第 7 章的肿瘤数据来验证。这里使用细胞核的前十项指标，并作标准化，使每项指标都以一个标准差为单位。输出中 `weights` 是权值，`pulls` 是拉力。

# %% slideshow={"slide_type": "fragment"}
tumours = datasets.load("tumours")
ten, malignant = tumours.iloc[:, :10], tumours["malignant"].to_numpy()
Z, lam = scaling.fit(ten).transform(ten), 50

fit = logistic.fit(Z, malignant, lam, penalty="l1")
pull = Z.T @ (malignant - fit.probability(Z))
assert np.allclose(pull[fit.coef != 0], lam) and np.all(np.abs(pull[fit.coef == 0]) < lam)
print(f"weights {fit.coef.round(2)}\npulls   {pull.round(1)}")

# %% slideshow={"slide_type": "slide"}
figures.exact_zeros()

# %% [markdown] slideshow={"slide_type": "notes"} english="e720f862"
# **动手试，留心看。** 左图中每条曲线是一个权值的变化路径。
#
# 1. 在 L2 下调节 $C$。由于 $w_j = g_j/\lambda$，两组条形的数值始终一致。点击“L2，惩罚极强”：即使 $\lambda = 1{,}000$，也没有哪个权值为零，只是最后一个小得看不见。
# 2. 点击“L1，惩罚极强”。所有拉力都够不到虚线，十个权值全为零。慢慢增大 $C$，注意看右图：拉力一碰到虚线，相应的权值就离开零，而且拉力永远不会越过虚线。
# 3. 点击“L1 只留三个”。模型只需要纹理、周长和凹点数。非零权值很少的模型称为**稀疏**（sparse）模型：其余七项指标连测都不必测。
# 4. 点击“L1 改了主意”。$C$ 只是加了一倍，周长就落选了，换成了半径。两者的相关系数为 0.998，用哪个都行，落选者的拉力离虚线只差一点点。再切换到 L2，权值就几乎由两者平分。

# %% [markdown] slideshow={"slide_type": "subslide"} english="b0d072b0"
# > **注意。** 权值为零，并不表示该特征与标记无关，只表示按当前的代价衡量，**有了其他特征之后**，它的额外贡献太小。细胞核大是癌症的重要征兆，但 $\lambda = 50$ 时，模型给半径的权值却是零。

# %% [markdown] slideshow={"slide_type": "slide"} english="817d69df"
# ## 8.5 局限：特征的作用相互依赖
#
# 线性得分把各特征的作用**相加**：无论 $x_2$ 是多少，$x_1$ 每增加一个单位，对数几率都改变 $w_1$。如果一个输入的作用取决于另一个输入，就称两者有**交互作用**（interaction）。最典型的例子是楼梯上的双控灯：楼上楼下各有一个开关，两个开关状态不同时灯才亮。这一规则称为**异或**（exclusive or，XOR）。
#
# | $x_1$ | $x_2$ | 灯 $y$ |
# |--:|--:|--:|
# | −1 | −1 | 0 |
# | −1 | +1 | 1 |
# | +1 | −1 | 1 |
# | +1 | +1 | 0 |

# %% [markdown] slideshow={"slide_type": "subslide"} english="7cc483f3"
# 试取 $w = 0$、$b = 0$，此时所有 $p_i$ 都是 ½，$y_i - p_i$ 的四个值依次为 $-\tfrac12, \tfrac12, \tfrac12, -\tfrac12$。它们的和为零，所以 $b$ 受到的拉力为零。$w_1$ 也是如此：
#
# $$g_1 = (-\tfrac12)(-1) + \tfrac12 (-1) + \tfrac12 (+1) + (-\tfrac12)(+1) = 0 ,$$
#
# 同理 $g_2 = 0$。罚项的梯度 $\lambda w$ 也为零。因此对任何 $\lambda$，这一点**正是**唯一的最小值点。灯亮不亮本来完全可以预测，模型最好的回答却只是处处为 ½。

# %% [markdown] slideshow={"slide_type": "subslide"} english="790a5366"
# **先猜一猜。** 允许添加一个特征，哪一个能解决异或问题？
#
# <details><summary>两者之和 x₁ + x₂。</summary>
#
# 它恰好在灯亮时为 0，看起来有希望。但只要取 $w_1 = w_2$，原来的得分就已经能表示这个和了。
#
# </details>
# <details><summary>乘积 x₁x₂。</summary>
#
# 正确。两个开关状态不同时它为 $-1$，相同时为 $+1$。给它任意一个负的权值，四种情况就都能分对。
#
# </details>
# <details><summary>平方 x₁²。</summary>
#
# 它在四种情况下都是 1，只不过重复了截距的作用。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.third_feature()

# %% [markdown] slideshow={"slide_type": "notes"} english="0faebf9e"
# **动手试，留心看。** 中图是从侧面略微斜着看这个正方形，每个顶点的高度就是它的第三个特征。
#
# 1. 点击“几乎不惩罚”。概率仍是 ½：问题出在模型上，而不在训练上。
# 2. 先选 $x_1 + x_2$，再选 $x_1^2$。前者使正方形倾斜，后者把它整个抬高。正方形始终是平的，所以没有哪个平面能把两类顶点分开。
# 3. 点击“加入 x₁x₂”。两类顶点分开了，每个顶点的真实标记都得到 0.93 的概率。把它们分开的平面 $x_1 x_2 = 0$，对应输入平面上的一个十字。
# 4. 点击“x₁x₂，强惩罚”。决策边界不变，概率却只有 0.55。增大 $C$，概率逐渐趋近 1。现在数据已经线性可分，全靠罚项，$w_3$ 才不至于无限增大。

# %% [markdown] slideshow={"slide_type": "subslide"} english="8c73ef12"
# 加入乘积后，得分为 $(w_1 + w_3 x_2)\, x_1 + w_2 x_2 + b$，$x_1$ 方向的斜率就与 $x_2$ 有关了。不过，这个特征得靠**人**想出来。构造这样的新列称为**特征工程**（feature engineering）。第 12 章的神经网络能自己学出特征，代价是失去凸性。

# %% slideshow={"slide_type": "fragment"}
switches, lamp = shapes.xor()  # the table above, with the lamp coded as ±1
for columns in (switches, np.column_stack([switches, switches.prod(axis=1)])):
    print(logistic.fit(columns, lamp, lam=0.1).probability(columns).round(2))

# %% [markdown] slideshow={"slide_type": "slide"} english="61e2685c"
# ## 8.6 权值说明什么，何时选用这个模型
#
# **先猜一猜。** 某个模型经过了充分的验证，其中一个权值远大于其他权值。这是否说明找到了主要原因？
#
# <details><summary>是：这个特征对几率的影响最大。</summary>
#
# 按每单位来算，确实如此。可单位是谁定的呢？
#
# </details>
# <details><summary>是，只要特征经过了标准化。</summary>
#
# 这只排除了三个障碍中的一个。别忘了半径和周长的例子。
#
# </details>
# <details><summary>不一定，即使标准化了也是如此。</summary>
#
# 正确。权值说明的是，在给定模型中其他特征的条件下，如何用这个特征来**预测**；至于真去改变这个特征会有什么后果，权值并没有回答。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="6a3c208a"
# 从权值到因果，中间隔着三个障碍。
#
# - **单位。** 把长度的单位从毫米换成米，不加罚项时，相应的权值就变为原来的一千倍。
# - **多重共线性**（5.1 节）。信息重复的几个特征，可能分摊权值，可能互相取代，也可能符号相反。
# - **混杂**（confounding）。某个没有纳入模型的因素，可能同时影响着特征和标记。
#
# 为了看清最后一点，我们模拟 50,000 名海滩游客。阳光（`sun`）越强，冰淇淋（`ice_cream`）卖得越多，人也越容易晒伤（`burnt`）；而冰淇淋对皮肤毫无影响。

# %% slideshow={"slide_type": "subslide"}
rng = np.random.default_rng(0)
sun = rng.normal(size=50_000)
ice_cream = sun + 0.5 * rng.normal(size=50_000)
burnt = rng.random(50_000) < logistic.sigmoid(2 * sun)

alone = logistic.fit(ice_cream, burnt)
both = logistic.fit(np.column_stack([ice_cream, sun]), burnt)
print(f"ice cream alone: {alone.coef[0]:.2f}")
print(f"together: ice cream {both.coef[0]:.2f}, sun {both.coef[1]:.2f}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="9bdcce23"
# 把阳光纳入模型后，冰淇淋的权值就几乎为零了。第一个模型并没有错：冰淇淋确实能预测晒伤，做验证也会证实这一点。但禁售冰淇淋并不能让任何人免于晒伤。

# %% [markdown] slideshow={"slide_type": "subslide"} english="8f9b19f8"
# **先猜一猜。** 直接对原始输入做逻辑斯谛回归，在哪项任务上最可能表现出色？
#
# <details><summary>根据年龄、吸烟情况和血压，预测心脏病发作的风险。</summary>
#
# 正确。几率随每个因素较平稳地上升，所以对数几率大致是线性的。而且医生想要的正是一个概率，以及可以核查的依据。
#
# </details>
# <details><summary>根据像素，判断照片中有没有猫。</summary>
#
# 单个像素再亮，也不表示“有猫”。像素的含义取决于周围的像素：这项任务处处都是交互作用。
#
# </details>
# <details><summary>根据体温，判断一个人是否生病。</summary>
#
# 体温过低和过高都不好，而线性得分只能朝一个方向变化。加上平方项，才有可能奏效。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="c577fc8a"
# | | 长处 | 局限 |
# |:--|:--|:--|
# | **训练** | 是凸问题，求解快；加 L2 罚项后，从任何初值出发都得到同一个解 | 不加罚项时，对线性可分的数据无解 |
# | **形式** | 权值少，所需样本也少 | 曲线和交互项必须人工构造 |
# | **输出** | 不只给出类别，还给出概率 | 特征和 $C$ 都大致合适时，概率才可信 |
# | **权值** | 每个权值对应一个几率比，便于解读 | 与单位及其他特征有关，且不代表因果 |
#
# 所以，不妨先试逻辑斯谛回归。更复杂的模型要在相同划分的交叉验证中胜过它，才值得采用。

# %% [markdown] slideshow={"slide_type": "slide"} english="e3a5c1d4"
# ## 8.7 习题
#
# **习题 1：带罚项的损失。** 返回 $J$，即对数损失的总和加上 L2 罚项。标记 `y` 取 0 和 1。给定的是 $C$，而不是 $\lambda$。`X` 不含全 1 列；`b`、`C` 和返回值都是标量。


# %% slideshow={"slide_type": "fragment"}
def penalised_loss(X, y, w, b, C):
    """X (n, m), y (n,), w (m,), b and C numbers -> a number"""
    ...  # your code here


exercises.check("penalised_loss", penalised_loss)

# %% [markdown] slideshow={"slide_type": "notes"} english="eec76f27"
# 下图用你写的函数，画出 8.1 节那四个点的 $J$。增大 $C$，谷底应当向外移动。做对之后，去掉罚项，再运行这两个单元格。现在谷底在哪里？

# %% slideshow={"slide_type": "subslide"}
exercises.compare("penalised_loss", penalised_loss)

# %% [markdown] slideshow={"slide_type": "subslide"} english="f49cdafc"
# **习题 2：相应的梯度。** 这次与 7.5 节一样，`X` 的第一列全为 1，`w[0]` 是截距。标记 `y` 取 0 和 1，惩罚系数为 `lam`。求同一个 $J$ 的完整梯度，作为一个向量返回。不要改动传入的参数。可以调用 `logistic.sigmoid`。


# %% slideshow={"slide_type": "fragment"}
def penalised_gradient(X, y, w, lam):
    """X (n, m + 1), y (n,), w (m + 1,), lam a number -> (m + 1,)"""
    ...  # your code here


exercises.check("penalised_gradient", penalised_gradient)

# %% [markdown] slideshow={"slide_type": "subslide"} english="8d04d55d"
# **习题 3：构造特征。** 8.3 节手工写出了 2 次多项式特征。现在请对任意不小于 1 的整数次数 `degree`，构造两个输入的多项式特征，不要使用 `polynomial.features`。每个样本占一行，每个乘积占一列，列的顺序不限。使用这些特征的模型自带截距。


# %% slideshow={"slide_type": "fragment"}
def polynomial_features(inputs, degree):
    """inputs (n, 2), degree a whole number -> (n, the number of products)"""
    ...  # your code here


exercises.check("polynomial_features", polynomial_features)

# %% [markdown] slideshow={"slide_type": "slide"} english="6c110399"
# ## 8.8 真实数据：三十个特征与完美的拟合
#
# 表中有 569 个肿瘤，每个有 30 个特征：细胞核的十项指标，每项都给出均值、标准误（`_error`）和最大三个值的均值（`_worst`）。标记 `malignant` 表示是否恶性。
#
# 1. 把所有特征标准化，用 `logistic.history` 跟踪不加罚项的拟合过程。这些肿瘤线性可分吗？
# 2. 留出五分之一作为测试集。在其余数据上，按交叉验证的对数损失选择 $C$。`pipeline.standardised` 可以保证标准化在每一折内部进行。然后重新拟合，只测试一次。
# 3. 解读最大的几个权值。再看看 `compactness`（紧密度）：这个值高，是好消息吗？

# %% slideshow={"slide_type": "subslide"}
tumours.filter(regex="radius|malignant").head(3)

# %% slideshow={"slide_type": "skip"}
# A start: the row numbers of the two sets, and a procedure for C = 1. Your work goes below.
[(rest, test)] = validation.holdout(len(tumours), share=0.2, seed=0)
procedure = pipeline.standardised(lambda X, y: logistic.fit(X, y, lam=1))

# %% [markdown] slideshow={"slide_type": "subslide"} english="5a1d4284"
# <details><summary>参考解答：权值无限增大</summary>
#
# ```python
# tumours = datasets.load("tumours")
# features, y = tumours.drop(columns="malignant"), tumours["malignant"].to_numpy()
# Z = scaling.fit(features).transform(features)
# run = logistic.history(Z, y, lam=0, steps=25)
# signed, lengths = (2 * y - 1) * run.scores(Z), np.linalg.norm(run.coef, axis=1)
# for step in (5, 10, 15, 20, 25):
#     print(f"step {step:2}: {np.sum(signed[step] <= 0)} wrong, length {lengths[step]:.0f}")
# ```
#
# 输出：
#
# ```text
# step  5: 8 wrong, length 30
# step 10: 4 wrong, length 256
# step 15: 0 wrong, length 4265
# step 20: 0 wrong, length 9047
# step 25: 0 wrong, length 13810
# ```
#
# `wrong` 是分错的个数，`length` 是权值向量的长度。到第 15 步，已经没有肿瘤被分错，这就证明了数据线性可分。此后权值便无限增大。有 30 个特征可用，再难分的样本，模型也有办法分对。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="877eda0f"
# <details><summary>参考解答：选择 C</summary>
#
# ```python
# def log_loss(model, X, y):
#     return logistic.log_loss((2 * y - 1) * model.scores(X))
#
#
# X, Cs = features.to_numpy(), np.logspace(-2, 4, 7)
# [(rest, test)] = validation.holdout(len(y), share=0.2, seed=0)
# every_C = pipeline.standardised(lambda X, y: logistic.path(X, y, 1 / Cs))
# folds = validation.stratified(y[rest], k=5, seed=0)
# losses = validation.cross_validate(every_C, X[rest], y[rest], folds, log_loss)
# print("C         ", *(f"{C:6g}" for C in Cs))
# print("training  ", *(f"{each:6.3f}" for each in losses.training.mean(axis=1)))
# print("validation", *(f"{each:6.3f}" for each in losses.mean))
# ```
#
# 输出：
#
# ```text
# C            0.01    0.1      1     10    100   1000  10000
# training    0.183  0.086  0.045  0.024  0.008  0.002  0.000
# validation  0.189  0.097  0.076  0.135  0.301  0.539  0.801
# ```
#
# 训练损失（`training`）一路下降。验证损失（`validation`）在 $C = 1$ 时最小；$C = 10{,}000$ 时拟合近乎完美，验证结果却比总是回答 ½ 还差。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="9af39731"
# <details><summary>参考解答：测试结果与权值</summary>
#
# ```python
# C = Cs[losses.mean.argmin()]
# final = pipeline.standardised(lambda X, y: logistic.fit(X, y, 1 / C))(X[rest], y[rest])
# wrong = np.sum(final.predict(X[test]) != y[test])
# print(f"{wrong} of {len(test)} wrong, log-loss {log_loss(final, X[test], y[test]).mean():.3f}")
# w = final.model.coef
# for j in [*np.argsort(-np.abs(w))[:3], features.columns.get_loc("compactness")]:
#     alone = np.corrcoef(X[rest, j], y[rest])[0, 1]
#     print(f"{features.columns[j]:15} weight {w[j]:5.2f}, correlation with the label {alone:.2f}")
# ```
#
# 输出：
#
# ```text
# 3 of 114 wrong, log-loss 0.097
# radius_error    weight  1.37, correlation with the label 0.57
# texture_worst   weight  1.11, correlation with the label 0.47
# concave_points  weight  1.04, correlation with the label 0.78
# compactness     weight -0.48, correlation with the label 0.58
# ```
#
# `weight` 是权值，行末是该特征与标记的相关系数。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="079950b3"
# <details><summary>参考解答：权值的含义</summary>
#
# 模型最倚重的是细胞核大小不一的程度、最粗糙的纹理，以及轮廓上的凹陷。固定其余 29 个特征，`radius_error` 每增加一个标准差，几率就变为原来的 $e^{1.37} \approx 4$ 倍。
#
# 但其他特征很少会固定不变。单独看，`compactness` 越高越可能是癌症，它的权值却是负的。（虽然名叫“紧密度”，其实轮廓越参差不齐，这个值越高。）它与 `concavity`（凹度）和 `concave_points`（凹点数）密切相关，其权值只是对这两者已经提供的信息略作修正。这与第 5 章的阳台问题如出一辙。
#
# 114 个只错 3 个，听起来不错。但漏诊癌症和虚惊一场是性质完全不同的两种错误，我们却把它们同等看待了。这正是下一章的主题。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="247d7b26"
# ## 本章小结
#
# - 数据**线性可分**时，把能分开两类的 $(w, b)$ 放大，对数损失总会下降，因此没有最小值。
# - 只要两类样本都存在，加上 **L2 罚项**后就有唯一的最小值点。$C = 1/\lambda$ 越大，正则化越**弱**。
# - 惩罚太弱时，准确率也许还过得去，概率却可能已不可信。应在每一折内部做标准化，并按验证集上的对数损失选择 $C$。
# - 使用 **L1 罚项**时，只要拉力还没达到 $\lambda$，权值就恰好为零。
# - 对数几率近似线性时，模型表现出色。曲线和**交互作用**则需要专门构造特征。
# - 权值有助于预测。但由于单位、多重共线性和混杂，它不能用来衡量因果作用。

# %% slideshow={"slide_type": "skip"}
exercises.progress("regularised_logistic")

# %% [markdown] slideshow={"slide_type": "skip"} english="14100a93"
# **延伸阅读。** 权值究竟在什么条件下会无限增大，见 Albert 与 Anderson 的“On the Existence of Maximum Likelihood Estimates in Logistic Regression Models”（*Biometrika*，1984）。L1 罚项见 Tibshirani 的“Regression Shrinkage and Selection via the Lasso”（*Journal of the Royal Statistical Society B*，1996）。它在逻辑斯谛回归中的应用，见 Hastie、Tibshirani 与 Friedman 的 *The Elements of Statistical Learning* 4.4 节。
#
# **上一章：** [7. 逻辑斯谛回归](07_logistic.ipynb)。**下一章：** [9. 精确率、召回率与 ROC](09_roc.ipynb)，讨论准确率高达 99% 的检测仪会不会毫无用处。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
