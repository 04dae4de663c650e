# %% [markdown] slideshow={"slide_type": "slide"} english="10042ce4"
# # 3. 似然
#
# **400 人中有 117 人记得甲醇的化学式，为什么估计值是 0.2925？**
#
# 假设你在一座大城市的街头向 400 个人询问甲醇的化学式，有 117 人答出了 CH₃OH。全城能答出的人占多大比例？最自然的估计是 $117/400 = 0.2925$。可是，真实比例若是 0.28 或 0.31，也很容易得到同样的调查结果。凭什么偏偏选 0.2925？这背后有一条原理，它还能解释第 1 章为什么要对残差取**平方**。

# %% [markdown] slideshow={"slide_type": "subslide"} english="50ad7c14"
# 学完本章，你将能够：
#
# - 区分似然与概率，并求出似然的最大值点；
# - 说明似然曲线的高度和宽度各有什么含义，以及为什么总要取对数；
# - 由误差项的假设导出损失函数，并指出最小二乘法背后是哪种假设。
#
# 约需 80 分钟，其中习题占 20 分钟。需要先学过第 1 章、导数、对数和概率论入门。

# %% [markdown] slideshow={"slide_type": "skip"} english="b8849ffb"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, lad, likelihood, ols
from course_lib.figures import likelihood as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="43009ca2"
# ## 3.1 为调查建立模型
#
# 第 $i$ 个人给出了正确的化学式，就算“答对”（yes），记 $y_i = 1$；否则算“答错”（no），记 $y_i = 0$。模型中只有一个未知数，称为**参数**（parameter），即全城能答对的比例 $\theta$。模型有两条假设。
#
# 1. 每个人都是随机抽取的，所以 $P(y_i = 1) = \theta$，$P(y_i = 0) = 1 - \theta$。这种只有两个结果的变量称为**伯努利**（Bernoulli）变量。
# 2. 各人的回答相互**独立**（independent）：给定 $\theta$，知道一部分人的回答，对推测其他人的回答毫无帮助。当且仅当这一条成立时，概率才可以相乘。
#
# 只在化学楼门口调查，会违反第一条；允许朋友之间商量，会违反第二条。

# %% [markdown] slideshow={"slide_type": "subslide"} english="41870d11"
# 四个人的回答依次为“错、对、错、错”，其概率是 $(1 - \theta) \cdot \theta \cdot (1 - \theta) \cdot (1 - \theta)$。一般地，每答对一人就乘一个 $\theta$，每答错一人就乘一个 $1 - \theta$。因此，若 $n$ 人中有 $k$ 人答对，则这一回答序列出现的概率为
#
# $$\mathcal L(\theta) = \theta^k (1 - \theta)^{n - k} .$$
#
# 调查结束后，$k$ 和 $n$ 都已确定，未知的只有 $\theta$。把观测数据的概率看成参数的函数，就称为**似然**（likelihood），记作花体的 $\mathcal L$，以区别于损失 $L$。使似然最大的参数值 $\hat\theta$ 称为**极大似然估计**（maximum-likelihood estimate，MLE）：参数取这个值时，这组数据最有可能出现。

# %% [markdown] slideshow={"slide_type": "slide"} english="682c15f1"
# ## 3.2 一个公式，两种读法
#
# 假设只记录答对的人数 $k$，不记录顺序。答对的是哪 $k$ 个人，共有 $\binom nk$ 种情形，每种情形的概率相同，所以
#
# $$P(k) = \binom nk\, \theta^k (1 - \theta)^{n - k} .$$
#
# 多出来的因子不含 $\theta$，只会把似然曲线纵向拉伸，不会改变峰顶的位置，因此两种写法给出同一个估计值。下图采用这种写法；为便于作图，只调查少数几个人。

# %% [markdown] slideshow={"slide_type": "subslide"} english="9961d158"
# **先猜一猜。** 固定 $\theta$，答对人数为 $0, \dots, n$ 的概率之和等于 1。现在反过来，固定为四人中一人答对，以 $\theta$ 为横轴画出同一个公式。曲线下的面积是多少？
#
# <details><summary>等于 1，任何分布都是如此。</summary>
#
# 如果这条曲线是 $\theta$ 的分布，面积确实是 1。但曲线上的各个高度来自不同的城市，每座城市有自己的 $\theta$，没有理由要求它们合起来等于 1。
#
# </details>
# <details><summary>小于 1。</summary>
#
# 正确。曲线是 $4\theta(1 - \theta)^3$，区间长度为 1，而高度处处不到 1。它的面积是 $1/5$。
#
# </details>
# <details><summary>大于 1，因为 θ 有无穷多个取值。</summary>
#
# 取值确有无穷多个，但它们只占据长度为 1 的区间，而曲线的高度处处不超过 1。
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.two_readings()

# %% [markdown] slideshow={"slide_type": "notes"} english="2c686cd8"
# **动手试，留心看。**
#
# 1. 沿蓝色曲线拖动圆环。左图中，各根柱子此消彼长，但叠起来的高度始终是 1。曲线本身不动，它记录的是每个 $\theta$ 下橙色柱子的高度。
# 2. 点击“似然最大的 θ”。四人中一人答对的概率在 $\theta = 0.25$ 时最大，为 0.422。
# 3. 先点击“测量面积”，再点击“3/12 答对”，面积先后为 0.200 和 0.077。以答对人数为变量，这个公式是**归一化**（normalised）的，即总和为 1；以 $\theta$ 为变量则不是。所以似然并不是“$\theta$ 的概率”。
# 4. 点击“无人答对”。四人全都答错时，峰顶位于区间的端点，$\hat\theta = 0$。但把 $\theta$ 移到 0.15，出现这四个回答的概率仍超过一半。可见，似然最大的值未必是唯一可信的值。

# %% [markdown] slideshow={"slide_type": "slide"} english="924ddd89"
# ## 3.3 寻找峰顶
#
# 对于本章的调查，$\mathcal L(\theta) = \theta^{117} (1 - \theta)^{283}$。乘积不便求导，取对数可以化积为和；对数函数又严格递增，所以不会改变峰顶的位置。本课程一律使用自然对数，于是**对数似然**（log-likelihood）为
#
# $$\ell(\theta) = \log \mathcal L(\theta) = 117 \log \theta + 283 \log (1 - \theta) .$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="7d4b7b65"
# $\log \theta$ 的导数是 $1/\theta$；由链式法则，$\log(1 - \theta)$ 的导数是 $-1/(1 - \theta)$。峰顶处斜率为零：
#
# $$\ell'(\theta) = \frac{117}{\theta} - \frac{283}{1 - \theta} = 0 .$$
#
# 两边同乘 $\theta(1 - \theta)$，得 $117(1 - \theta) - 283\,\theta = 0$，即 $117 = 400\,\theta$。只要既有人答对又有人答错，同样的推导都成立：
#
# $$\boxed{\hat\theta = \frac kn = \frac{117}{400} = 0.2925}$$

# %% [markdown] slideshow={"slide_type": "subslide"} english="9da67910"
# **这真的是最高点吗？** 再求一次导：
#
# $$\ell''(\theta) = -\frac{k}{\theta^2} - \frac{n - k}{(1 - \theta)^2} < 0 \qquad\text{对任意 } 0 < \theta < 1 .$$
#
# 可见斜率一直在减小，在 $\hat\theta$ 左侧为正，右侧为负，也就是说，$\ell$ 先升后降，只有一个峰。两个端点也不可能更高，因为 $\theta = 0$ 时不会有人答对，$\theta = 1$ 时不会有人答错。
#
# **全对或全错是例外。** 若 $k = 0$，则 $\mathcal L = (1 - \theta)^n$ 从一开始就下降，在 $\theta = 0$ 处最大，尽管该处斜率不为零。若 $k = n$，则 $\mathcal L = \theta^n$ 在 1 处最大。两种情形的结果仍然是 $k/n$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="0cbfbaa4"
# 不用微积分也能验证：试遍 9999 个 $\theta$ 值，留下最好的一个。`np.argmax` 返回的是最大元素的**下标**，还要再按下标取值。输出的是峰顶的位置和高度。

# %% slideshow={"slide_type": "fragment"}
k, n = 117, 400
thetas = np.arange(1, 10_000) / 10_000
log_likelihoods = k * np.log(thetas) + (n - k) * np.log(1 - thetas)
theta_hat = thetas[np.argmax(log_likelihoods)]

assert np.allclose(log_likelihoods, likelihood.bernoulli_log_likelihood(thetas, k, n))
assert theta_hat == likelihood.bernoulli_mle(k, n)
print(f"the peak is at {theta_hat}, and its height is {np.exp(log_likelihoods.max()):.2e}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="f2da0280"
# **先猜一猜。** 即使取最好的 $\theta$，出现这 400 个回答的概率也只有约 $10^{-105}$。这说明模型不好吗？
#
# <details><summary>单凭这个数无法判断。</summary>
#
# 正确。可能的序列有 $2^{400}$ 种，而它们的概率加起来只有 1。即使模型完全正确，只要比例在 0.3 附近，每一种序列的概率都微乎其微。
#
# </details>
# <details><summary>是的，它把已经发生的事说成几乎不可能。</summary>
#
# 把一枚均匀的硬币抛 400 次，无论结果如何，**真实**模型给出的概率都是 $2^{-400}$，比这还要小。
#
# </details>
# <details><summary>不是，但应当多调查一些人，以提高这个概率。</summary>
#
# 每多一个回答，就多乘一个小于 1 的因子。数据越多，似然反而越小。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="2581218b"
# 似然只有在**同一组数据**上相互比较才有意义。要比较的是比值，它可以由对数似然之差算出：
#
# $$\frac{\mathcal L(\hat\theta)}{\mathcal L(\theta)} = e^{\ell(\hat\theta) - \ell(\theta)} .$$
#
# 下面算出峰值是其他几个 $\theta$ 处似然的多少倍。

# %% slideshow={"slide_type": "fragment"}
for rival in (0.28, 0.31, 0.35, 0.5):
    at_peak, at_rival = likelihood.bernoulli_log_likelihood([theta_hat, rival], k, n)
    print(f"the peak is {np.exp(at_peak - at_rival):.3g} times as high as θ = {rival}")

# %% [markdown] slideshow={"slide_type": "notes"} english="6c4ffb89"
# 可见，用 0.28 或 0.31 解释调查结果，几乎和 0.2925 一样好；0.35 就值得怀疑了；至于“全城有一半人知道”，则完全可以排除。峰顶的位置给出估计值，曲线向两侧下降的快慢则反映这个估计有多精确。

# %% [markdown] slideshow={"slide_type": "slide"} english="1f070be2"
# ## 3.4 调查更多的人
#
# 估计的精确程度可以用曲线的**半高宽**（width at half height）来衡量：似然不低于峰值一半的 $\theta$ 构成一个区间，半高宽就是这个区间的长度。

# %% slideshow={"slide_type": "fragment"}
close = thetas[log_likelihoods >= log_likelihoods.max() - np.log(2)]
assert np.allclose(close[[0, -1]], likelihood.half_height_interval(k, n), atol=1e-4)
print(f"from {close[0]:.3f} to {close[-1]:.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="8a074f97"
# **先猜一猜。** 把调查人数增加到四倍，答对的比例不变，即 1600 人中有 468 人答对。半高宽会怎样变化？
#
# <details><summary>不变，因为比例没有变。</summary>
#
# 峰顶的位置确实不变。但新的似然是原来的四次方，所以原曲线降到峰值一半的地方，新曲线已降到峰值的十六分之一。
#
# </details>
# <details><summary>缩小到四分之一。</summary>
#
# 在每个 $\theta$ 处，对数似然的降幅确实是原来的四倍。但在峰顶附近，降幅与距离的**平方**成正比。
#
# </details>
# <details><summary>缩小到一半。</summary>
#
# 正确。在峰顶附近，$\ell$ 近似于抛物线。抛物线乘以 4 以后，只需一半的距离就能下降同样的高度。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="415fd15b"
# 下图在人数取整数的前提下，让答对的比例尽量接近 0.2925。左图把似然除以峰值，以便看清形状；右图用对数坐标显示似然的实际大小。一开始，图中直接按公式 $\theta^k (1 - \theta)^{n - k}$ 计算，用的是**浮点数**（float），也就是计算机通常使用的数，约有十六位有效数字。

# %% slideshow={"slide_type": "slide"}
figures.growing_survey()

# %% [markdown] slideshow={"slide_type": "notes"} english="00e1d425"
# **动手试，留心看。**
#
# 1. 点击“人数减至四分之一”。半高宽加倍，从 0.0535 变为 0.1065。右图中整条曲线反而**升高**了：调查的人少，似然更大，提供的信息却更少。
# 2. 把峰顶向下拖向阴影区域，或者点击“有效数字所剩无几”。当 $n = 1230$ 时，左图光滑的山峰变成了阶梯，因为乘积只剩两个大于零的值可取。
# 3. 点击“人数增至四倍”。曲线消失了。乘积小得浮点数无法表示，对每个 $\theta$ 都被舍入为 0，而且没有任何报错。这种现象称为**下溢**（underflow）。
# 4. 点击“四倍人数，改用对数”。曲线又出现了，半高宽为 0.0268，是 400 人时的一半。峰顶处的对数似然为 −967，计算机处理这样的数毫无困难。

# %% [markdown] slideshow={"slide_type": "subslide"} english="0e1ff8df"
# **为什么是一半？** 把 $k = n\hat\theta$ 代入二阶导数：
#
# $$\ell''(\hat\theta) = -\frac{n}{\hat\theta} - \frac{n}{1 - \hat\theta} = -\frac{n}{\hat\theta(1 - \hat\theta)} .$$
#
# 峰顶处斜率为零，由泰勒公式，偏离一小段距离 $d$，$\ell$ 约下降 $\tfrac12 \lvert \ell''(\hat\theta) \rvert\, d^2$。似然降到一半，相当于 $\ell$ 下降 $\log 2$。由此解出 $d$，再把峰顶两侧都算上：
#
# $$\frac{n\, d^2}{2\, \hat\theta(1 - \hat\theta)} \approx \log 2 \quad\Longrightarrow\quad
# \text{半高宽} = 2d \approx 2 \sqrt{\frac{2 \log 2 \cdot \hat\theta(1 - \hat\theta)}{n}} .$$
#
# 半高宽与 $1/\sqrt n$ 成正比。要把精度提高一倍，就需要四倍的数据。

# %% [markdown] slideshow={"slide_type": "subslide"} english="deacb41c"
# **乘积何时下溢为零？** 每次多调查一个人，直到连峰值也变成 0。代码输出此时的人数，以及最小的正浮点数。

# %% slideshow={"slide_type": "fragment"}
for people in range(400, 2000):
    yes = round(theta_hat * people)
    if (yes / people) ** yes * (1 - yes / people) ** (people - yes) == 0:
        break
print(f"0 at n = {people}; the smallest positive float is {np.finfo(float).smallest_subnormal}")

# %% [markdown] slideshow={"slide_type": "fragment"} english="cbd842fe"
# 这样的数据集还算不上大。事后再取对数无济于事，因为有效数字已经丢失了。**要把对数相加，不要先算乘积。**

# %% [markdown] slideshow={"slide_type": "slide"} english="3c4e5112"
# ## 3.5 从回答到测量值
#
# 测量值可以连续变化，所以恰好取到任何一个值的概率都是零。这时要用**密度**（density）$f$ 来描述：落在 $r$ 附近长度为 $\Delta$ 的小区间内的概率约为 $f(r)\,\Delta$。因子 $\Delta$ 与参数无关，可以略去。因此，对测量值而言，**似然就是数据的密度**。
#
# 最著名的连续分布是**高斯分布**（Gaussian），也称正态分布，其密度曲线呈钟形。均值为零时，密度为
#
# $$f(r) = \frac{1}{\sigma\sqrt{2\pi}}\, \exp\left(-\frac{r^2}{2\sigma^2}\right) .$$
#
# 它的**方差**（variance），即 $r^2$ 的平均值，等于 $\sigma^2$。**标准差**（standard deviation，SD）$\sigma$ 决定钟形曲线的宽窄。

# %% [markdown] slideshow={"slide_type": "subslide"} english="77b8cefb"
# **先猜一猜。** 似然能大于 1 吗？
#
# <details><summary>不能，似然是概率。</summary>
#
# 在调查的例子里确实如此。但密度是**单位长度上**的概率，只要求曲线下的面积为 1。
#
# </details>
# <details><summary>能，如果数据是测量值。</summary>
#
# 正确。钟形曲线很窄时，必须很高，面积才能是 1。它的高度甚至与所用的单位有关，这也是只比较比值的又一个理由。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="6a1733c9"
# 设误差为 1 厘米，高斯分布的 $\sigma = 2$ 厘米。下面分别以厘米（`centimetres`）和米（`metres`）为单位，计算这同一个误差的似然。

# %% slideshow={"slide_type": "fragment"}
for unit, error, sigma in [("centimetres", 1, 2), ("metres", 0.01, 0.02)]:
    density = np.exp(-(error**2) / (2 * sigma**2)) / (sigma * np.sqrt(2 * np.pi))
    assert np.isclose(np.log(density), likelihood.gaussian_log_density(error, sigma))
    print(f"in {unit} the likelihood is {density:.3g}")

# %% [markdown] slideshow={"slide_type": "slide"} english="403f96e7"
# ## 3.6 由高斯误差导出最小二乘法
#
# 回到第 1 章的模型 $y = Xw + \varepsilon$，其中 $X$ 已知。误差项 $\varepsilon_i$ 又称**噪声**（noise），当时没有对它作任何假设。现在假设各误差项
#
# 1. 服从均值为零的高斯分布；
# 2. 方差相同，都是 $\sigma^2$；
# 3. 相互独立。
#
# 如果 $w$ 就是真实的权值，那么误差项就等于残差 $r = y - Xw$。于是第 $i$ 个观测值的密度为 $f(r_i)$，接下来希望把这些密度乘起来。

# %% [markdown] slideshow={"slide_type": "subslide"} english="494b546f"
# **先猜一猜。** 两个均值为零的误差项，若乘积的平均值也为零，就称它们**不相关**（uncorrelated）。假设各误差项都服从高斯分布，而且互不相关。仅凭这些，能把密度相乘吗？
#
# <details><summary>能，不相关就是没有关系。</summary>
#
# 相关系数只能反映线性关系。即使不相关，由一个误差项的**绝对值**仍可能推知另一个的绝对值。
#
# </details>
# <details><summary>能，因为每个误差项都服从高斯分布。</summary>
#
# 还差一点。如果它们服从**联合高斯分布**（jointly Gaussian），即任意加权和也都服从高斯分布，那就够了。各自服从高斯分布是更弱的条件。
#
# </details>
# <details><summary>不能。</summary>
#
# 正确。相乘需要独立性。若误差项服从**联合**高斯分布（任意加权和都服从高斯分布），由不相关可以推出独立；一般情况下则不能。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="2044a33a"
# 从 $\sigma = 1$ 的高斯分布中抽取第一个误差；第二个误差的绝对值与它相同，正负号由抛硬币决定。两者都服从高斯分布，乘积的平均值为零。两者的绝对值同时大于 1 的概率有多大？三行输出依次是相关系数的绝对值、按相乘算出的概率和实际的频率。

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(0)
first = rng.normal(size=200_000)
second = first * rng.choice([-1, 1], size=first.size)
large_first, large_second = np.abs(first) > 1, np.abs(second) > 1

print(f"size of the correlation: {abs(np.corrcoef(first, second)[0, 1]):.2f}")
print(f"both large, by multiplying: {large_first.mean() * large_second.mean():.2f}")
print(f"both large, in fact: {np.mean(large_first & large_second):.2f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="0aeb23d3"
# > **注意。** 你也许会读到“误差项不相关，所以把密度相乘”这样的说法。其实这一步需要更强的条件：**独立**。上面两个误差不相关，但一个的绝对值完全决定了另一个的绝对值。如果误差项服从**联合高斯分布**，即任意加权和都服从高斯分布，不相关就足够了。上面两个误差却不是这样：它们的和有一半的概率恰好为零，而钟形曲线不会有这样的尖峰。

# %% [markdown] slideshow={"slide_type": "subslide"} english="94c3e4c0"
# 有了独立性，就可以把密度相乘，再取对数：
#
# $$
# \begin{aligned}
# \mathcal L(w, \sigma) &= \prod_{i=1}^n \frac{1}{\sigma\sqrt{2\pi}}\, \exp\left(-\frac{r_i^2}{2\sigma^2}\right), \\
# \ell(w, \sigma) &= \sum_{i=1}^n \left( -\log\bigl(\sigma\sqrt{2\pi}\bigr) - \frac{r_i^2}{2\sigma^2} \right)
# = -n \log\bigl(\sigma\sqrt{2\pi}\bigr) - \frac{\mathrm{RSS}(w)}{2\sigma^2} .
# \end{aligned}
# $$
#
# 权值只出现在 RSS 中，而 RSS 前面是负号。所以无论 $\sigma$ 取何值，
#
# $$\boxed{\text{似然最大的 } w \text{ 就是使 RSS 最小的权值。}}$$

# %% [markdown] slideshow={"slide_type": "notes"} english="df53cfd7"
# 三条假设各起一个作用。独立性使对数似然成为各点贡献之**和**；高斯密度中的 $r^2$ 使它成为**平方**和；方差相同，才能把 $1/\sigma^2$ 提到求和号外，使各点同等重要，否则每个平方项都要除以各自的方差。
#
# 最小二乘法本身并**不需要**高斯误差，前两章就没有用到这个假设。这个假设的作用，是使最小二乘拟合同时成为极大似然拟合。

# %% [markdown] slideshow={"slide_type": "subslide"} english="5a22e37b"
# **似然最大的 $\sigma$。** 代入最小二乘解，再对 $\sigma$ 求导：
#
# $$\frac{\partial \ell}{\partial \sigma} = -\frac n\sigma + \frac{\mathrm{RSS}}{\sigma^3}
# = \frac{n}{\sigma^3} \left( \frac{\mathrm{RSS}}{n} - \sigma^2 \right) .$$
#
# $\sigma^2$ 小于 $\mathrm{RSS}/n$ 时导数为正，大于时为负，所以峰顶位于
#
# $$\boxed{\hat\sigma^2 = \frac{\mathrm{RSS}}{n}}$$
#
# 可见，第 1 章的均方误差就是噪声方差的极大似然估计。

# %% [markdown] slideshow={"slide_type": "notes"} english="00d6e56b"
# 有两点需要注意。第一，$p$ 个权值正是为了让这些残差尽量小才选出来的，所以平均而言，$\mathrm{RSS}/n$ 比真实的 $\sigma^2$ 偏小。各列线性无关时，$\mathrm{RSS}/(n - p)$ 平均而言恰好等于真实值（原因见第 6 章）。统计软件报告的是后者，但它不是极大似然估计。第二，若 $\mathrm{RSS} = 0$，则峰顶根本不存在：随着 $\sigma$ 减小，似然会无限增大。

# %% [markdown] slideshow={"slide_type": "subslide"} english="73df77ba"
# 用第 1 章八名学生的数据检验一下。完全不借助最小二乘法，在网格上试遍截距（`intercept`）、斜率（`slope`）和 $\sigma$ 的所有组合，留下似然最大的一组。

# %% slideshow={"slide_type": "fragment"}
x = np.array([1.0, 2.0, 3.0, 4.0, 6.0, 7.0, 8.0, 9.0])
y = np.array([2.9, 2.3, 4.9, 3.6, 6.6, 5.0, 7.5, 7.2])

grid = np.meshgrid(np.linspace(0, 4, 41), np.linspace(0, 1, 21), np.linspace(0.05, 2, 40))
w0, w1, sigma = (values.reshape(-1, 1) for values in grid)  # a row for each combination
r = y - (w0 + w1 * x)  # and a column for each student
best = np.argmax(np.sum(-np.log(sigma * np.sqrt(2 * np.pi)) - r**2 / (2 * sigma**2), axis=1))
print("intercept", w0[best], " slope", w1[best], " σ", sigma[best])

# %% [markdown] slideshow={"slide_type": "subslide"} english="a57dc4c4"
# 得到的正是最小二乘直线 $\hat y = 2 + 0.6x$，而 $\sigma$ 是网格上最接近 $\sqrt{\mathrm{RSS}/n}$ 的值。课程库则直接按这个公式计算。

# %% slideshow={"slide_type": "fragment"}
fit = likelihood.fit_gaussian(x, y)
assert np.allclose([fit.intercept, *fit.coef], [w0[best, 0], w1[best, 0]])
print(f"σ = {fit.scale:.3f}, and √(RSS/n) = {np.sqrt(np.mean(r[best] ** 2)):.3f}")

# %% [markdown] slideshow={"slide_type": "slide"} english="2d152431"
# ## 3.7 换一种噪声，换一种损失
#
# 高斯分布只是一种选择。**拉普拉斯分布**（Laplace）的宽窄由**尺度**（scale）$b$ 决定，其密度为
#
# $$f(r) = \frac{1}{2b}\, \exp\left(-\frac{\lvert r \rvert}{b}\right) .$$
#
# 它的顶部是尖的，而且**尾部更重**（heavier tails），俗称重尾：远离零点时，密度衰减得比高斯分布慢得多。它的方差为 $2b^2$。令两种分布的方差都为 1，在几个误差值处计算拉普拉斯密度与高斯密度之比。

# %% slideshow={"slide_type": "subslide"}
for error in (1, 3, 5):
    gaussian = np.exp(likelihood.gaussian_log_density(error, sigma=1))
    laplace = np.exp(likelihood.laplace_log_density(error, b=np.sqrt(0.5)))
    print(f"at an error of {error}, Laplace ÷ Gaussian = {laplace / gaussian:.1f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="250c9a75"
# **先猜一猜。** 第九名学生练习了十小时，成绩却误录成了 19 分。在哪种噪声下，似然最大的直线会更偏向这个点？
#
# <details><summary>高斯噪声。</summary>
#
# 正确。在高斯噪声下，这么大的误差几乎不可能出现，模型宁可把其他点拟合得差一些，也要向它靠拢。拉普拉斯噪声本来就容许偶尔出现极端值，可以不去迁就它。
#
# </details>
# <details><summary>拉普拉斯噪声，因为它重视大误差。</summary>
#
# 在拉普拉斯噪声下，大误差**并不稀奇**，所以反而不太需要移动直线去消除它。
#
# </details>
# <details><summary>一样，因为两者都关于零对称。</summary>
#
# 对称只说明偏高和偏低的代价相同，并没有说明大误差的代价比小误差高多少。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="5db08d9c"
# 设各误差项相互独立且尺度相同，按同样的步骤可得
#
# $$\ell(w, b) = \sum_{i=1}^n \left( -\log(2b) - \frac{\lvert r_i \rvert}{b} \right)
# = -n \log(2b) - \frac1b \sum_{i=1}^n \lvert r_i \rvert .$$
#
# 无论 $b$ 取何值，似然最大的 $w$ 都使 $\sum_i \lvert r_i \rvert$ 最小。这就是第 1 章的绝对损失，相应的拟合方法称为**最小一乘法**（least absolute deviations，LAD）。再看尺度，导数
#
# $$\frac{\partial \ell}{\partial b} = -\frac nb + \frac{\sum_i \lvert r_i \rvert}{b^2}
# = \frac{n}{b^2} \left( \frac{\sum_i \lvert r_i \rvert}{n} - b \right)$$
#
# 在 $\hat b = \frac1n \sum_i \lvert r_i \rvert$ 处由正变负，所以尺度的估计值就是残差绝对值的平均。

# %% [markdown] slideshow={"slide_type": "notes"} english="ea59b372"
# 课程库中的两个拟合函数，与这两段推导逐行对应。

# %% slideshow={"slide_type": "notes"}
course_lib.show_source(likelihood.fit_gaussian, likelihood.fit_laplace)

# %% [markdown] slideshow={"slide_type": "notes"} english="f3da4f83"
# 下图在每个 $x_i$ 处侧着画出一条噪声密度曲线，中心位于似然最大的直线上。黑色横线的长度表示观测成绩处的密度，似然就是这九个密度的乘积。（为了看得清楚，所有的峰都画得一样高；实际上，密度曲线越宽就越矮。）右图对每个斜率，都配上最优的截距和 $\sigma$ 或 $b$，再画出所得的对数似然。星号标出普通最小二乘法（OLS）的斜率，菱形标出最小一乘法的斜率。

# %% slideshow={"slide_type": "slide"}
figures.two_noises()

# %% [markdown] slideshow={"slide_type": "notes"} english="1c213ddb"
# **动手试，留心看。**
#
# 1. 点击“无误录，拉普拉斯”。钟形曲线变尖了，斜率却几乎不变：原来是 0.60，现在是 0.57。数据中没有极端值时，选哪种噪声关系不大。
# 2. 点击“有误录，高斯”。斜率加倍，达到 1.19，$\sigma$ 也从 0.80 猛增到 3.06。为了解释这一个成绩，模型牺牲了对其余八个成绩的预测。
# 3. 点击“有误录，拉普拉斯”。斜率为 0.66，误录的点远远地留在分布的尾部。在这个模型下，九个点的似然约为高斯噪声下的 8 倍。
# 4. 随意拖动这个点。星号始终在蓝色曲线的最高处，菱形始终在粉色曲线的最高处。最大化似然与最小化损失是同一个问题。

# %% [markdown] slideshow={"slide_type": "subslide"} english="798c7ce8"
# 由此得到构造损失函数的通用方法：先说明数据是怎样产生的，再最小化**负对数似然**（negative log-likelihood）。
#
# | 数据 | 单个观测值的损失（略去常数） | 方法 |
# |:--|:--|:--|
# | 直线 + 高斯噪声 | $r_i^2$ | 最小二乘法 |
# | 直线 + 拉普拉斯噪声 | $\lvert r_i \rvert$ | 最小一乘法 |
# | 答对或答错 | $-y_i \log \theta - (1 - y_i) \log (1 - \theta)$ | 比例 $k/n$ |
#
# 第 7 章将让 $\theta$ 随特征变化，表中最后一行就成了逻辑斯谛回归。

# %% [markdown] slideshow={"slide_type": "slide"} english="de3f9015"
# ## 3.8 习题
#
# **习题 1：对数似然。** `answers` 中，1 表示答对，0 表示答错。求这些回答恰好按此顺序出现的概率，返回它的自然对数。回答可能多达数千个，`theta` 也可能恰好为 0 或 1。若此时这组回答不可能出现，就返回 `-np.inf`，即 `np.log(0)` 的结果。


# %% slideshow={"slide_type": "fragment"}
def survey_log_likelihood(answers, theta):
    """answers (n,), theta a number -> a number"""
    ...  # your code here


exercises.check("survey_log_likelihood", survey_log_likelihood)

# %% [markdown] slideshow={"slide_type": "notes"} english="8d046b25"
# 下图以 $\theta$ 为横轴画出你的函数。写对以后，不妨故意改错，再重新运行这两个单元格。先漏掉答错的人：峰顶跑到了哪里？再改成先相乘、后取对数，并增加调查人数。

# %% slideshow={"slide_type": "subslide"}
exercises.compare("survey_log_likelihood", survey_log_likelihood)

# %% [markdown] slideshow={"slide_type": "subslide"} english="c7fc76bc"
# **习题 2：峰顶。** 有 `yes` 人答对，`no` 人答错；总人数至少为 1，也可能多达数千。返回两个 $\theta$ 值：第一个是候选值 `candidates` 中似然最大的（候选值都严格介于 0 和 1 之间）；第二个是所有取值中似然最大的，请用公式求出。第一个值一定是离第二个值最近的候选值吗？


# %% slideshow={"slide_type": "fragment"}
def likeliest_share(yes, no, candidates):
    """yes and no counts, candidates (c,) -> a number, a number"""
    ...  # your code here


exercises.check("likeliest_share", likeliest_share)

# %% [markdown] slideshow={"slide_type": "subslide"} english="60caa93f"
# **习题 3：噪声。** 数据满足 $y = Xw + \varepsilon$，各误差项相互独立，服从均值为零、方差相同的高斯分布。$w$ 和方差都未知。返回方差的极大似然估计。请直接使用 `X`：它的各列线性无关，而且只有模型含截距时，它才含有全 1 列。


# %% slideshow={"slide_type": "fragment"}
def likeliest_variance(X, y):
    """X (n, p), y (n,) -> a number"""
    ...  # your code here


exercises.check("likeliest_variance", likeliest_variance)

# %% [markdown] slideshow={"slide_type": "slide"} english="6b7d1096"
# ## 3.9 真实数据：从烟囱逸出的氨
#
# 某工厂用氨生产硝酸。表中是 21 天的记录（Brownlee，1965）：`stack_loss` 是逸出的氨所占的千分比，其余三列是运行条件，即空气流量 `air_flow`、水温 `water_temp` 和酸浓度 `acid_conc`。
#
# 1. 分别用 `ols.fit` 和 `lad.fit`，由其余三列预测 `stack_loss`。
# 2. 对两种噪声模型，分别求出似然最大的尺度及相应的对数似然。数据更支持哪一种？
# 3. 哪几天的数据明显偏离拉普拉斯模型的拟合结果？只看最小二乘法的残差，能挑出这几天吗？去掉这几天，再做一次最小二乘拟合。

# %% slideshow={"slide_type": "subslide"}
plant = datasets.load("stack_loss")
plant.head()

# %% slideshow={"slide_type": "skip"}
# A start: the two fits' weights, in the order of the columns. Your work goes below.
conditions, escaped = plant.drop(columns="stack_loss"), plant["stack_loss"]
ols.fit(conditions, escaped).coef, lad.fit(conditions, escaped).coef

# %% [markdown] slideshow={"slide_type": "subslide"} english="f16cefdd"
# <details><summary>参考解答：两个模型</summary>
#
# ```python
# plant = datasets.load("stack_loss")
# X, y = plant.drop(columns="stack_loss").to_numpy(), plant["stack_loss"].to_numpy()
# squared, absolute = ols.fit(X, y), lad.fit(X, y)
# r_ols, r_lad = y - squared.predict(X), y - absolute.predict(X)
# sigma, b = np.sqrt(np.mean(r_ols**2)), np.mean(np.abs(r_lad))
# gaussian = likelihood.gaussian_log_density(r_ols, sigma).sum()
# laplace = likelihood.laplace_log_density(r_lad, b).sum()
# print(f"Gaussian {squared.coef.round(2)}, σ = {sigma:.2f}, ℓ = {gaussian:.2f}")
# print(f"Laplace  {absolute.coef.round(2)}, b = {b:.2f}, ℓ = {laplace:.2f}")
# print(f"ratio {np.exp(laplace - gaussian):.1f}")
# ```
#
# 输出：
#
# ```text
# Gaussian [ 0.72  1.3  -0.15], σ = 2.92, ℓ = -52.29
# Laplace  [ 0.83  0.57 -0.06], b = 2.00, ℓ = -50.15
# ratio 8.5
# ```
#
# 两个模型都有四个权值和一个尺度，所以比较是公平的。数据更支持拉普拉斯噪声，但只有 21 天的数据，8.5 的似然比（`ratio`）只能算线索，算不上证明。选哪种噪声确实有影响：高斯模型给出的水温权值是拉普拉斯模型的两倍多。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="13d4c2ab"
# <details><summary>参考解答：有争议的几天</summary>
#
# ```python
# worst = np.argsort(-np.abs(r_lad))[:5]
# print("day", worst + 1)
# print("LAD", r_lad[worst].round(1))
# print("OLS", r_ols[worst].round(1))
# rest = np.delete(np.arange(len(y)), worst[:4])
# print(f"largest OLS miss on the other days {np.abs(r_ols[rest]).max():.1f}")
# print("OLS without four days", ols.fit(X[rest], y[rest]).coef.round(2))
# ```
#
# 输出：
#
# ```text
# day [21  4  3  1 13]
# LAD [-9.5  7.6  5.4  5.1 -2.9]
# OLS [-7.2  5.7  4.6  3.2 -1.4]
# largest OLS miss on the other days 3.1
# OLS without four days [ 0.8   0.58 -0.07]
# ```
#
# 最小一乘法（LAD）在第 1、3、4、21 天的残差绝对值超过 5，其余各天都不到 3。最小二乘法（OLS）向这四天靠拢，使界限变得模糊：第 1 天的残差为 3.2，与另一天的 3.1 相差无几。去掉这四天后（输出的最后一行），它的结果就与最小一乘法几乎一致。因此，有理由追问那几天工厂里发生了什么；但仅凭这一点，还不足以删除这些数据。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="9ac5e73a"
# ## 本章小结
#
# - 把观测数据的概率或密度看作参数的函数，就是**似然**。它不是参数的分布，只有比值才有意义。
# - $n$ 个独立的回答中有 $k$ 个答对时，似然在 $\hat\theta = k/n$ 处最大，曲线的宽度与 $1/\sqrt n$ 成正比。
# - 相乘需要独立性，仅仅不相关是不够的。写代码时，应当把对数相加。
# - 由独立、同方差的高斯误差可导出最小二乘法，且 $\hat\sigma^2 = \mathrm{RSS}/n$。
# - 由拉普拉斯误差可导出绝对损失。选定了噪声，就选定了损失。

# %% slideshow={"slide_type": "skip"}
exercises.progress("likelihood")

# %% [markdown] slideshow={"slide_type": "skip"} english="d9b1df1e"
# **延伸阅读。** 高斯分布与伯努利分布的似然，见 Bishop 的 *Pattern Recognition and Machine Learning* 1.2.4、1.2.5 和 2.1 节。从整条似然曲线能读出多少信息，见 Pawitan 的 *In All Likelihood*。这一思想的历史及其失效的情形，见 Stigler 的“The Epic Story of Maximum Likelihood”（*Statistical Science*，2007）。
#
# **上一章：** [2. 投影](02_projection.ipynb)。**下一章：** [4. 偏差与方差](04_bias_variance.ipynb)，讨论重新收集一次数据，估计值会变动多少。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
