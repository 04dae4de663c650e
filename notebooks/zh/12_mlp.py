# %% [markdown] slideshow={"slide_type": "slide"} english="b77df351"
# # 12. 多层感知机与反向传播
#
# **一条直线解决不了异或问题，两条为什么就行？**
#
# 第 8 章的双控灯有两个开关，恰有一个朝上时灯才亮。这条规则小孩子一分钟就能学会，却先后难倒了逻辑斯谛回归和感知机。当时我们构造了一个新特征，才帮前者过了关。模型能不能自己构造特征呢？能，只要把两条直线的输出送给第三条直线。可是这样一来，谁来告诉中间那两条直线，它们本该输出什么？

# %% [markdown] slideshow={"slide_type": "subslide"} english="aaa0eff1"
# 学完本章，你将能够：
#
# - 构造一个解决异或问题的网络，并说明它为什么离不开非线性；
# - 用 softmax 把各类别的得分变成概率；
# - 由链式法则推导反向传播，用六行代码实现，并加以检验；
# - 说明训练为什么要从随机权值开始，富余的单元又为什么有用。
#
# 约需 130 分钟，学完 12.5 节可以休息一下。需要用到链式法则、逻辑斯谛回归及其罚项（第 [7](07_logistic.ipynb)、[8](08_regularised_logistic.ipynb) 章）和感知机（第 10 章）。最后的任务还会用到第 6 章的学习曲线。

# %% [markdown] slideshow={"slide_type": "skip"} english="b8849ffb"
# 选择菜单 **运行 ▸ 运行所有单元格**，图就能动起来。

# %% slideshow={"slide_type": "skip"}
import matplotlib.pyplot as plt
import numpy as np

import course_lib
from course_lib import datasets, exercises, logistic, mlp, validation
from course_lib.figures import mlp as figures

course_lib.setup("zh")

# %% [markdown] slideshow={"slide_type": "slide"} english="3167c6d6"
# ## 12.1 直线分不开的四个点
#
# 再来看异或（exclusive or，XOR）问题。开关朝上记为 1，灯亮也记为 1，否则记为 0。四种情况正好是正方形的四个顶点，对角的两个顶点属于同一类。

# %% slideshow={"slide_type": "fragment"}
X = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])
y = np.array([0, 1, 1, 0])

# %% [markdown] slideshow={"slide_type": "subslide"} english="b3dc93aa"
# 回顾 10.7 节的论证。线性分类器在得分 $s = w_1 x_1 + w_2 x_2 + b$ 大于或等于零时输出 1，因此必须满足：
#
# | $(x_1, x_2)$ | $y$ | 条件 |
# |:-:|:-:|:--|
# | $(0, 0)$ | 0 | $b < 0$ |
# | $(0, 1)$ | 1 | $w_2 + b \ge 0$ |
# | $(1, 0)$ | 1 | $w_1 + b \ge 0$ |
# | $(1, 1)$ | 0 | $w_1 + w_2 + b < 0$ |
#
# 中间两式相加，得 $w_1 + w_2 + 2b \ge 0$；首尾两式相加，得 $w_1 + w_2 + 2b < 0$。没有哪组权值能同时满足这两式。问题出在**模型**上，因此换什么损失、什么算法都无济于事。

# %% [markdown] slideshow={"slide_type": "subslide"} english="57b84514"
# 这个证明也可以用图来看：把同类的两个点用线段连起来。如果线段的两端都在直线的同一侧，那么整条线段都在这一侧。可是两条线段相交于 $(\tfrac12, \tfrac12)$，而这个点不可能同时位于两侧。
#
# 于是有了一个办法：先**移动**这些点，让两条线段分开，再画直线。在 8.5 节，我们借助特征 $x_1 x_2$ 亲手移动了它们。这一次，怎样移动将由权值决定，而权值是学出来的。

# %% [markdown] slideshow={"slide_type": "slide"} english="d4d98f36"
# ## 12.2 用隐单元移动样本点
#
# **单元**（unit）先求加权和 $z = w^\top x + b$，再输出 $h = f(z)$。在网络中，截距 $b$ 称为**偏置**（bias，与第 4 章的偏差英文相同，但并无关系），$f$ 称为**激活函数**（activation）。
#
# | 激活函数 | $f(z)$ | 形状 |
# |:--|:--|:--|
# | 符号函数 | $+1$ 或 $-1$ | 感知机的阶跃：两侧斜率都为零，梯度下降法无从下降 |
# | **ReLU**（rectified linear unit，修正线性单元） | $\max(0, z)$ | 先水平，后直线上升 |
# | sigmoid | $\sigma(z) = 1/(1 + e^{-z})$ | 第 7 章中从 0 到 1 的光滑阶跃 |
# | **tanh** | $(e^z - e^{-z})/(e^z + e^{-z})$ | 同样的阶跃，从 $-1$ 到 $1$，等于 $2\sigma(2z) - 1$ |

# %% [markdown] slideshow={"slide_type": "subslide"} english="3dd1a3eb"
# 令 $t = x_1 + x_2$，即朝上的开关数。当 $t$ 依次取 0、1、2 时，我们希望输出 0、1、0，也就是先升后降。上升用一个 ReLU 就能做到。第二个 ReLU 从 $t = 1$ 起才激活，减去它的两倍，斜率就从 $+1$ 变成了 $-1$：
#
# $$h_1 = \mathrm{ReLU}(t), \qquad h_2 = \mathrm{ReLU}(t - 1), \qquad \hat y = h_1 - 2h_2 .$$

# %% slideshow={"slide_type": "fragment"}
t = X.sum(axis=1)
h1, h2 = np.maximum(0, t), np.maximum(0, t - 1)
print(f"h1 = {h1},  h2 = {h2},  h1 - 2 h2 = {h1 - 2 * h2}")

# %% [markdown] slideshow={"slide_type": "notes"} english="f45ee930"
# 这正是异或。前两个单元称为**隐单元**（hidden unit），因为数据并没有告诉我们它们该输出什么。第三个是**输出单元**（output unit），它就是普通的线性模型，只不过看到的特征是 $(h_1, h_2)$，而不是 $(x_1, x_2)$。要把它变成分类器，取得分为 $h_1 - 2h_2 - \tfrac12$ 即可。

# %% [markdown] slideshow={"slide_type": "subslide"} english="57c06c40"
# **先猜一猜。** 去掉激活函数，即令 $h = z$。作为补偿，单元想叠多少层都可以，每层以前一层的输出为输入。这样能解决异或问题吗？
#
# <details><summary>不能，叠多少层都不行。</summary>
#
# 正确。加权和的加权和仍是加权和。叠得再多，实质上还是一条直线。
#
# </details>
# <details><summary>能，用原来的两个隐单元就行。</summary>
#
# 算算看：$t - 2(t - 1) = 2 - t$。上升的一段没有了，只剩下降。
#
# </details>
# <details><summary>能，但要叠很多层。</summary>
#
# 层数多了，权值是多了，可是能表示新的函数吗？把 $z = 2x + 1$ 代入 $3z - 4$，看看得到什么。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="e590a1dc"
# 左图中，每条橙色直线对应一个隐单元，在直线上该单元的 $z = 0$，平移直线就是改变该单元的偏置。右图把四个点画在新坐标 $(h_1, h_2)$ 处，灰色网格也随之变形。只要右图中有直线能分开两类，就用深蓝色画出；映射到这条直线上的输入，在左图中也画成深蓝色。

# %% slideshow={"slide_type": "slide"}
figures.hidden_space()

# %% [markdown] slideshow={"slide_type": "notes"} english="d077b8af"
# **动手试，留心看。**
#
# 1. 起初两条直线都不经过正方形，ReLU 没有截去任何部分，网格虽然倾斜，却仍是直的。把一条直线拖进正方形，$z < 0$ 的一侧就全被压到 $h = 0$ 上。你能让两条线段分开吗？
# 2. 点击“正文的解”。两个三角形都落在 $(1, 0)$，位于 $(0, 0)$ 到 $(2, 1)$ 的线段下方。右图的**一条**深蓝色直线，在左图中成了**两条**，把三角形夹在中间。
# 3. 点击“直线不变，无激活函数”，然后随意拖动。两条线段的间距始终为零。
# 4. 点击“直线不变，用 tanh”。光滑的弯曲同样有效。
# 5. 点击“每个三角形一个单元”。这次是类别 0 的两个点重合了。可见，很不一样的隐单元可以解决同一个问题。

# %% [markdown] slideshow={"slide_type": "subslide"} english="914e5d0e"
# 间距为什么始终为零？把一层的权值写成矩阵 $W$，每个单元占一列，偏置写成行向量 $b$。没有激活函数时，行向量 $x$ 经过两层变为
#
# $$(xW_1 + b_1)\,W_2 + b_2 = x\,\underbrace{(W_1 W_2)}_{W} + \underbrace{(b_1 W_2 + b_2)}_{b} .$$
#
# 这其实只是一层，即一个**仿射**（affine）映射：线性映射加上常数。依此类推，无论多少层都会合并成一层。
#
# > **注意。** 你也许读到过“三层网络（输入层、隐层、输出层）能解决异或问题”的说法。这句话的前提是激活函数**非线性**。真正起作用的是它带来的弯折。

# %% [markdown] slideshow={"slide_type": "slide"} english="31f348c6"
# ## 12.3 模型：逐层计算，再接 softmax
#
# **多层感知机**（multilayer perceptron，MLP）由三部分组成：**输入层**（input layer），只存放 $m$ 个特征；一个或多个**隐层**（hidden layer）；**输出层**（output layer），为 $K$ 个类别各给出一个得分。
#
# 它是**前馈**（feedforward）网络：数值单向流动，没有回路。本章的网络还是**全连接**（fully connected）的：每个单元都接收前一层所有单元的输出，同层单元之间则没有连接。一层中单元的个数称为该层的**宽度**（width）。

# %% [markdown] slideshow={"slide_type": "subslide"} english="d41e3e85"
# 设只有一个隐层，含 $d$ 个 tanh 单元。同时对全部 $n$ 个样本做**前向传播**（forward pass），步骤如下：
#
# | 步骤 | 形状 | 参数 |
# |:--|:--|:--|
# | $Z = XW_1 + b_1$ | $n \times d$ | $W_1$ 为 $m \times d$，$b_1$ 为 $1 \times d$ |
# | $H = \tanh Z$，逐元素计算 | $n \times d$ | |
# | $S = HW_2 + b_2$ | $n \times K$ | $W_2$ 为 $d \times K$，$b_2$ 为 $1 \times K$ |
#
# 偏置会加到每一行上，所以这里的 $X$ 不需要全 1 列。$H$ 存放隐单元的值，既不是帽子矩阵，也不是黑塞矩阵。得分最高的类别就是预测结果。

# %% [markdown] slideshow={"slide_type": "subslide"} english="798a88fe"
# 训练时，只知道哪个类别胜出还不够，还要知道每个类别离胜出**差多少**。取一个样本的得分 $s_0, \dots, s_{K-1}$。得分可以是任意实数，概率却必须为正，且总和为 1。取指数可以满足前一条，再除以它们的总和就满足了后一条。这就是 **softmax**：
#
# $$p_k = \frac{e^{s_k}}{\sum_j e^{s_j}} .$$

# %% slideshow={"slide_type": "fragment"}
s = np.array([2.0, 1.0, -1.0])
p = np.exp(s) / np.exp(s).sum()
p

# %% [markdown] slideshow={"slide_type": "subslide"} english="2ece2a5b"
# 由于 $p_k / p_j = e^{s_k - s_j}$，**起作用的只是得分之差**。得分领先 1，概率就是对方的 $e$ 倍；领先很多，就几乎独占全部概率。softmax 意为“软”的最大值，名字正是由此而来。
#
# 因此，所有得分加上同一个数，结果不变。课程库利用了这一点：先减去每一行的最大得分，这样指数就不会上溢。

# %% slideshow={"slide_type": "fragment"}
assert np.allclose(mlp.softmax(s + 1000), p)
print(mlp.softmax(5 * s), mlp.softmax(0 * s))

# %% [markdown] slideshow={"slide_type": "subslide"} english="f18351f7"
# 只有两个类别时，分子分母同除以 $e^{s_1}$，softmax 就成了得分之差的 sigmoid 函数：
#
# $$p_1 = \frac{e^{s_1}}{e^{s_0} + e^{s_1}} = \frac{1}{1 + e^{-(s_1 - s_0)}} = \sigma(s_1 - s_0) .$$
#
# 可见 $s_1 - s_0$ 就是第 7 章的得分，即对数几率，而输出层就是**以隐单元的值为特征的逻辑斯谛回归**。

# %% slideshow={"slide_type": "fragment"}
assert np.isclose(mlp.softmax(s[:2])[1], logistic.sigmoid(s[1] - s[0]))

# %% [markdown] slideshow={"slide_type": "subslide"} english="0b903cd1"
# 损失也沿用第 7 章的对数损失。设样本 $i$ 的真实类别为 $c$，它的损失就是模型赋予这一类别的概率的负对数：
#
# $$L_i = -\log p_c = -s_c + \log \sum_j e^{s_j} .$$
#
# 第 7、8 章是把各样本的损失相加。本章的 $L$ 则像第 1 章那样取**平均值**，这样步长就不必随样本数而改变。

# %% [markdown] slideshow={"slide_type": "slide"} english="86f12d01"
# ## 12.4 反向传播：逐个求导
#
# 梯度下降法需要每个权值的 $\partial L/\partial w$，不论它在网络中藏得多深。这要靠**链式法则**（chain rule）：若 $u$ 只通过 $v_1, v_2, \dots$ 影响 $L$，则
#
# $$\frac{\partial L}{\partial u} = \sum_k \frac{\partial L}{\partial v_k}\, \frac{\partial v_k}{\partial u} .$$
#
# 也就是沿每条路径相乘，再把各条路径相加。因此，知道了某一层的导数，只需简单求和，就能得到**前一层**的导数。**反向传播**（backpropagation）从损失出发，逐层往回算，算出的每个结果都反复利用。下面只考虑一个样本，$L$ 就是它的损失。

# %% [markdown] slideshow={"slide_type": "subslide"} english="106d96f5"
# **从损失到得分。** 把标记写成**独热**（one-hot）形式：对真实类别 $c$，$y_k$ 为 1，对其余类别为 0。现在对 $L = -s_c + \log \sum_j e^{s_j}$ 求导。第一项只在 $k = c$ 时含有 $s_k$，而 $\log u$ 的导数是 $u'/u$，于是
#
# $$\frac{\partial L}{\partial s_k} = -y_k + \frac{e^{s_k}}{\sum_j e^{s_j}} = p_k - y_k .$$
#
# 结果是预测减去标记，正是 7.5 节的 $p - y$，只是每个类别各有一个。

# %% [markdown] slideshow={"slide_type": "subslide"} english="f12c1f35"
# **经权值回传。** 由 $s_k = \sum_j h_j (W_2)_{jk} + (b_2)_k$ 可知，隐单元 $j$ 影响每一个得分，因此每个类别对应一条路径：
#
# $$\frac{\partial L}{\partial h_j} = \sum_k \frac{\partial L}{\partial s_k}\, (W_2)_{jk} .$$
#
# 这就回答了本章开头的问题。没有谁告诉隐单元它本该输出什么；它只是从每个输出的误差中分得一份，份额与两者之间的权值成正比。

# %% [markdown] slideshow={"slide_type": "subslide"} english="2a7159ca"
# **经激活函数回传。** $z_j$ 只影响 $h_j = \tanh z_j$。由商的求导法则，
#
# $$\tanh'(z) = \frac{(e^z + e^{-z})^2 - (e^z - e^{-z})^2}{(e^z + e^{-z})^2} = 1 - \tanh^2 z ,
# \qquad\text{所以}\qquad \frac{\partial L}{\partial z_j} = \frac{\partial L}{\partial h_j}\, (1 - h_j^2) .$$
#
# $h_j$ 在前向传播中已经算出，保留下来即可。（若用 ReLU，这个因子在 $z_j > 0$ 时为 1，在 $z_j < 0$ 时为 0。）

# %% [markdown] slideshow={"slide_type": "subslide"} english="2421240e"
# **对权值求导。** 从输入 $i$ 到单元 $j$ 的权值只出现在 $z_j = \sum_i x_i (W_1)_{ij} + (b_1)_j$ 中，与 $x_i$ 相乘。同理，$(W_2)_{jk}$ 只出现在 $s_k$ 中。于是
#
# $$\frac{\partial L}{\partial (W_1)_{ij}} = x_i\, \frac{\partial L}{\partial z_j}, \qquad
# \frac{\partial L}{\partial (W_2)_{jk}} = h_j\, \frac{\partial L}{\partial s_k} .$$
#
# 可以把权值看成一条连线，损失对它的导数等于**起点的数值乘以终点的导数**。偏置则是起点恒为 1 的连线。

# %% [markdown] slideshow={"slide_type": "subslide"} english="df937529"
# **先猜一猜。** 对同一个样本，先做一次前向传播，接着做反向传播，然后再做一次前向传播。第二次的损失与第一次相比如何？
#
# <details><summary>变小了：网络已经从误差中学到了东西。</summary>
#
# 再看一遍这四条规则。哪一条改变了权值？
#
# </details>
# <details><summary>要看步长。</summary>
#
# 如果做了一步梯度下降，的确要看步长。可是四条规则里都没有出现 $\eta$。
#
# </details>
# <details><summary>不变。</summary>
#
# 正确。反向传播只负责**计算**梯度。更新权值是另一回事，由梯度下降法或同类算法来完成。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="e5379e2a"
# 下图把一个属于类别 1 的样本 $x = (2, -1)$ 送入含两个隐单元的网络。每条连线旁标有权值，偏置全为 0。右图用来检验链式法则：稍稍改动橙色的权值，重新运行网络，看损失实际怎样变化。

# %% slideshow={"slide_type": "slide"}
figures.chain_rule()

# %% [markdown] slideshow={"slide_type": "notes"} english="a0a043dd"
# **动手试，留心看。**
#
# 1. 回到开头，一步步前进，直到算出损失。每一列出现之前，先自己算一算，例如 $z_1 = 2 \times 0.4 - 1 \times 0.3 = 0.5$。
# 2. 继续前进，导数就沿着原来的连线传回来：$\partial L/\partial h_1 = 0.46 \times 1.0 + (-0.46) \times (-0.6) = 0.74$。权值都没有变，损失仍是 0.62。
# 3. 点击“小扰动”。损失对橙色权值的导数是 $x_1$ 乘以 $\partial L/\partial z_1$，等于 1.165。由此预测，扰动 0.02 会使损失增加 0.0233；重新运行网络，实际增加了 0.0232。
# 4. 点击“大扰动”。预测值是 0.58，真实值却是 0.39。导数只能描述附近的情况，所以梯度下降法每次只走一小步。
# 5. 点击“饱和的单元”。单元 2 已经**饱和**（saturated）：它处在 tanh 末端的平坦处，$1 - h_2^2$ 不到 0.03。传来的导数是 $-0.42$，传过去的却只有 $-0.01$。因此，连入这个单元的权值从该样本中几乎学不到什么。
# 6. 点击“输出层的权值”。损失对该权值的导数为负，所以梯度下降法会**增大**它。扰动这个权值时，连线左边的数值都不变。

# %% [markdown] slideshow={"slide_type": "slide"} english="94034b4d"
# ## 12.5 反向传播：逐层求导
#
# 每一层都是由某个输入 $A$ 算出 $Z = AW + b$。对第 $r$ 行、第 $j$ 个单元，就是 $Z_{rj} = \sum_i A_{ri} W_{ij} + b_j$。假设已知**上游梯度**（upstream gradient）$G$，即元素为 $G_{rj} = \partial L/\partial Z_{rj}$ 的矩阵。看看各个量分别出现在哪里：
#
# | 量 | 出现在 | 因此对它的导数是 |
# |:--|:--|:--|
# | $W_{ij}$ | 每一行 $r$ 的 $Z_{rj}$ 中，系数为 $A_{ri}$ | $\sum_r A_{ri} G_{rj}$ |
# | $b_j$ | 每一行 $r$ 的 $Z_{rj}$ 中，系数为 1 | $\sum_r G_{rj}$ |
# | $A_{ri}$ | 每个单元 $j$ 的 $Z_{rj}$ 中，系数为 $W_{ij}$ | $\sum_j G_{rj} W_{ij}$ |

# %% [markdown] slideshow={"slide_type": "subslide"} english="efc42f58"
# 第一个和最后一个求和式都是矩阵乘积：
#
# $$\boxed{\frac{\partial L}{\partial W} = A^\top G, \qquad
# \frac{\partial L}{\partial b} = \text{按列求和后的 } G, \qquad
# \frac{\partial L}{\partial A} = G W^\top}$$
#
# 三者的形状分别与 $W$、$b$、$A$ 相同。最后一个要继续往回传：逐元素乘以激活函数的斜率，就是前一层的 $G$。
#
# 最初的 $G$ 这样得到：把各样本的概率排成矩阵 $P$，独热标记排成矩阵 $Y$，两者都是 $n \times K$ 的。由于 $L$ 是对样本取平均，输出层有 $G = (P - Y)/n$。取 $A = X$，把 $A^\top G$ 与第 7 章的梯度 $X^\top (p - y)$ 比较一下，可见新出现的只是 $GW^\top$。

# %% [markdown] slideshow={"slide_type": "subslide"} english="b783976a"
# 下面用 numpy 实现，以含三个隐单元的异或网络为例。先是前向传播，`forward` 对给定的 `W1` 返回隐单元的值、概率和损失：

# %% slideshow={"slide_type": "fragment"}
rng = np.random.default_rng(0)
W1, b1, W2, b2 = (rng.normal(size=shape) for shape in [(2, 3), (1, 3), (3, 2), (1, 2)])
Y, n = np.eye(2)[y], len(y)


def forward(W1):
    """The hidden values (n, 3), the probabilities (n, 2) and the loss, for this W1."""
    H = np.tanh(X @ W1 + b1)
    powers = np.exp(H @ W2 + b2)
    P = powers / powers.sum(axis=1, keepdims=True)
    return H, P, -np.sum(Y * np.log(P)) / n


# %% [markdown] slideshow={"slide_type": "subslide"} english="3246a866"
# 再是反向传播。从 `G2` 到 `db1` 的六行就是整个算法。代码中的 `dW1` 是 $\partial L/\partial W_1$ 的简写。

# %% slideshow={"slide_type": "fragment"}
H, P, loss = forward(W1)

G2 = (P - Y) / n
dW2 = H.T @ G2
db2 = G2.sum(axis=0, keepdims=True)
G1 = (G2 @ W2.T) * (1 - H**2)
dW1 = X.T @ G1
db1 = G1.sum(axis=0, keepdims=True)
dW1

# %% [markdown] slideshow={"slide_type": "subslide"} english="bd6fd4ff"
# 没有检验过的导数不可轻信。仿照 1.7 节，把 $W_1$ 的每个元素分别加、减一个微小的扰动，再用两处损失之差除以两处的距离。

# %% slideshow={"slide_type": "fragment"}
nudges = 1e-6 * np.eye(W1.size).reshape(-1, *W1.shape)
measured = [(forward(W1 + e)[-1] - forward(W1 - e)[-1]) / 2e-6 for e in nudges]
assert np.allclose(measured, dW1.ravel(), rtol=0, atol=1e-8)
np.reshape(measured, W1.shape)

# %% [markdown] slideshow={"slide_type": "subslide"} english="40284091"
# 既然如此，为什么不干脆都用扰动来求导？因为**每个权值**都要做两次前向传播，一百万个权值就是两百万次。而前向传播每层做一次矩阵乘法，反向传播每层也只做两次。也就是说，只花大约两次前向传播的代价，就求出了**全部**导数。

# %% [markdown] slideshow={"slide_type": "subslide"} english="0894ea1e"
# 课程库把同样的几行代码放进循环，以适用于任意层数，算出的结果与我们的一致。

# %% slideshow={"slide_type": "fragment"}
course_lib.show_source(mlp.backward)

# %% slideshow={"slide_type": "subslide"}
layers = [(W1, b1), (W2, b2)]
first, second = mlp.backward(layers, mlp.forward(layers, X), Y)
assert all(map(np.allclose, [*first, *second], [dW1, db1, dW2, db2]))

# %% [markdown] slideshow={"slide_type": "slide"} english="88c76a0c"
# ## 12.6 训练与初值的选取
#
# 训练的每一步分三个环节：先前向传播，再反向传播，最后才让所有权值和偏置沿下坡方向移动，即 $W \leftarrow W - \eta\, \partial L/\partial W$。如果提前更新了 $W_2$，反向传播经过的就不再是前向传播所用的权值了。

# %% slideshow={"slide_type": "fragment"}
run = mlp.descend(layers, X, y, eta=1, steps=200)
assert np.allclose(run.layers[1][0][0], W1 - dW1)  # W1 after one step
print(f"the loss falls from {run.loss[0]:.3f} to {run.loss[-1]:.3f}")

# %% [markdown] slideshow={"slide_type": "subslide"} english="ee7e7a42"
# **先猜一猜。** 让六个隐单元的输入权值、偏置和输出权值都完全相同。用普通的梯度下降法训练，它们会怎样？
#
# <details><summary>逐渐分开，各司其职。</summary>
#
# 靠什么把它们分开呢？找找看，反向传播中有哪个量会因单元而异。
#
# </details>
# <details><summary>会变化，但始终彼此相同。</summary>
#
# 正确。输入权值相同，$h$ 就相同；输出权值相同，$\partial L/\partial h$ 就相同。于是它们的梯度相同，更新之后仍然完全一样。这样的六个单元并不比一个单元强。
#
# </details>
# <details><summary>始终不变。</summary>
#
# 它们的梯度相等，但相等不意味着等于零。
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="75a9343a"
# 选取初值称为**初始化**（initialisation），通常的做法是权值随机选取，偏置取零。权值的大小很有讲究。设有 $m$ 个大小约为 1 的输入，各乘以均值为 0、方差为 $v$ 且相互独立的权值，那么总和 $z$ 的方差约为 $mv$。我们取 $v = 1/m$，使 $z$ 的大小也约为 1，这样 tanh 就不会一开始便落在两端的平坦处。后面各层同样处理，只是换成各自的输入个数。

# %% [markdown] slideshow={"slide_type": "subslide"} english="a75db7b6"
# **先猜一猜。** 两个隐单元足以解决异或问题，我们已经手工构造过这样的网络。如果从随机的初值出发，步长也合适，梯度下降法能找到这样的解吗？
#
# <details><summary>常常能，但远非每次都能。</summary>
#
# 正确。逻辑斯谛回归的损失只有一个山谷，而这里的损失在远高于谷底的地方也有近乎平坦的地带，最后停在哪里取决于初值。
#
# </details>
# <details><summary>总是能：解是存在的，而梯度下降法一直在下坡。</summary>
#
# 一直下坡，未必能到达**最低**处。梯度下降法只能感知脚下的坡度。
#
# </details>
# <details><summary>几乎不能：权值必须分毫不差。</summary>
#
# 其实不必。在第一幅图中，两条直线有许多种摆法都能让线段分开。
#
# </details>

# %% [markdown] slideshow={"slide_type": "notes"} english="edf9d678"
# 下图用 50 个随机种子分别训练 tanh 网络，取 $\eta = 1$。左图显示所选那次训练的 $p_1$，配色与第 7 章相同，在 0.1、0.3、0.7 和 0.9 处改变深浅。只要 $L < 0.1$，就算解决了问题：此时任何样本的损失都不到 0.4，因此每个样本的真实类别得到的概率都大于 $e^{-0.4} \approx 0.67$。

# %% slideshow={"slide_type": "slide"}
figures.many_starts()

# %% [markdown] slideshow={"slide_type": "notes"} english="c876f62a"
# **动手试，留心看。**
#
# 1. 点击“两个单元，运气好”，然后播放。损失先在 $\log 2 \approx 0.69$ 附近徘徊，这是处处都预测 ½ 时的损失。随后两条直线分别移到三角形的两侧，损失便降了下来。
# 2. 点击“两个单元，停滞”。这次只换了初值。网络对其中两个点很有把握，对另外两个点却预测 ½，所以损失停在 $\frac12 \log 2 \approx 0.35$ 附近。在后两个点上，两个单元都已饱和，梯度几乎传不过去。
# 3. 增加隐单元数。50 组初值中，两个单元能成功 29 次，三个单元 46 次，四个单元 48 次，六个单元则全部成功。富余的单元越多，就越有机会碰上一开始就有用的单元。模型**能表示**答案是一回事，梯度下降法**能找到**答案是另一回事。
# 4. 点击“六个单元”，再逐一查看各组初值。训练出的网络在四个样本点上预测一致，在样本点之间却各不相同，因为损失只在样本点上计算。
# 5. 点击“六个相同的单元”，然后播放。六条直线始终重合，一起移动，从哪组初值出发都解决不了异或问题。

# %% [markdown] slideshow={"slide_type": "subslide"} english="e9fbbcc3"
# **损失不是凸函数。** 取一个含两个隐单元且 $L < 0.1$ 的网络，让两个隐单元连同各自的全部权值和偏置互换位置。得分都不变，所以新网络的损失与原来相同。
#
# 现在从第一组权值沿直线走到第二组。走到中点时，两个单元完全相同，相当于一个单元。而一个单元只能给出直线边界，所以必有某个样本，其真实类别得到的概率至多为 ½，从而 $L \ge \tfrac14 \log 2 \approx 0.17$。可见损失先升后降。而凸函数沿直线的斜率只增不减（7.6 节）。失去凸性，就是让模型自己学习特征的代价。

# %% [markdown] slideshow={"slide_type": "slide"} english="3f131df5"
# ## 12.7 实用的网络
#
# `mlp.fit` 计算的梯度与前面相同，另外加上了实践中常用的四种做法。
#
# - 像第 5 章那样把每个特征标准化。否则，一个大到几百的输入会让几乎所有单元从一开始就饱和。
# - 最小化第 8 章的 $J$：对数损失的**总和**，加上所有权值平方和的 $\frac\lambda2$ 倍，偏置不受惩罚。若没有罚项，网络一旦把所有样本都分对，就会像 8.1 节那样无止境地增大输出层的权值。
# - 样本很多时，每一步只用随机抽取的一部分，称为**小批量**（minibatch）。第 1 章每步用全部样本，第 10 章每步只用一个，这是两者的折中。
# - 用 **Adam** 更新参数。它是梯度下降法的一种变体，会对最近的梯度取平均，并给每个权值各自的步长。

# %% [markdown] slideshow={"slide_type": "subslide"} english="df823a9f"
# **什么时候停止？** 走完规定的步数就停止；如果 $\lambda > 0$，且在**全部**样本上算出的梯度已接近零，则提前停止。只有满足后一条件，`model.converged` 才为真。小批量的梯度噪声太大，无法据此判断，所以用小批量训练时总会走完所有步数。
#
# > **注意。** 有了隐层，“收敛”只表示到了平地，并不表示到了最低处。停滞的网络同样是收敛的。要看看它的损失，再换个随机种子试试。

# %% [markdown] slideshow={"slide_type": "subslide"} english="a032bbc1"
# `hidden` 是隐层的宽度；有多个隐层时，用元组给出各层宽度。`hidden=()` 表示没有隐层，此时的模型称为 **softmax 回归**（softmax regression），即 $K$ 个类别的逻辑斯谛回归。它的损失是凸的，所以 `mlp.fit` 每一步都使用全部样本，到了平地就是到了谷底。但它的决策边界是直的，在异或问题上只会像 8.5 节那样处处预测 ½。下面的 `lit` 表示灯亮，`dark` 表示灯灭。

# %% slideshow={"slide_type": "fragment"}
lamp = ["dark", "lit", "lit", "dark"]
for hidden in [(), 4]:
    model = mlp.fit(X, lamp, hidden=hidden, seed=0)
    print(f"hidden={hidden}: probability of lit = {model.probabilities(X)[:, 1].round(2)}")
model.predict(X).tolist()

# %% [markdown] slideshow={"slide_type": "subslide"} english="79f4d5ac"
# 类别更多时不需要新方法，增加输出就行。比如改问有几个开关朝上（`none`、`one`、`two` 即零个、一个、两个），每种答案就各有一列概率。

# %% slideshow={"slide_type": "fragment"}
model = mlp.fit(X, ["none", "one", "one", "two"], hidden=4, seed=0)
print(model.classes)
print(model.probabilities(X).round(2))

# %% [markdown] slideshow={"slide_type": "slide"} english="f2b8359f"
# ## 12.8 习题
#
# **习题 1：前向传播。** `layers` 是由 `(W, b)` 对组成的列表，最后一对是输出层。它前面可以有任意多个隐层，也可以没有，隐单元都用 **ReLU**。`X` 的形状为 `(n, m)`；每层的 `W` 为（输入数，单元数），`b` 为（1，单元数）。返回每个样本属于各类别的概率，形状为 `(n, K)`。softmax 要自己写，并且得分高达数千时也要能算对。


# %% slideshow={"slide_type": "fragment"}
def forward_pass(X, layers):
    """X (n, m), a list of pairs W (inputs, units) and b (1, units) -> (n, K)"""
    ...  # your code here


exercises.check("forward_pass", forward_pass)

# %% [markdown] slideshow={"slide_type": "notes"} english="50a43205"
# 下图把 12.2 节的两个 ReLU 交给你的函数，得分取 $s_0 = 0$，$s_1 = 8\,(h_1 - 2h_2 - \tfrac12)$。函数写对之后，去掉激活函数，重新运行这两个单元格。拖动滑块，有哪个位置能让曲线的峰重新出现吗？

# %% slideshow={"slide_type": "subslide"}
exercises.compare("forward_pass", forward_pass)

# %% [markdown] slideshow={"slide_type": "subslide"} english="37a71dd8"
# **习题 2：反向传播。** 这个网络有一个由 **sigmoid** 单元组成的隐层（其斜率已在 7.5 节求出），最后接 softmax。给定独热标记 `Y`，以 `eta` 为步长，对平均对数损失 $L$ 做一步梯度下降。依次返回新的 `W1`、`b1`、`W2`、`b2` 四个数组，不要改动传入的参数。可以调用 `logistic.sigmoid` 和 `mlp.softmax`。


# %% slideshow={"slide_type": "fragment"}
def backprop_step(X, Y, W1, b1, W2, b2, eta):
    """X (n, m), Y (n, K), W1 (m, d), b1 (1, d), W2 (d, K), b2 (1, K), eta -> W1, b1, W2, b2"""
    ...  # your code here


exercises.check("backprop_step", backprop_step)

# %% [markdown] slideshow={"slide_type": "notes"} english="384df27a"
# 现在用你的函数在异或问题上训练三个隐单元。通过检查之后，故意**先**更新 `W2`，再让梯度经它往回传，然后重新运行这两个单元格。只看不断下降的损失，你能发现这个错误吗？步长取到最大时呢？

# %% slideshow={"slide_type": "subslide"}
exercises.compare("backprop_step", backprop_step)

# %% [markdown] slideshow={"slide_type": "subslide"} english="3a17657d"
# **习题 3：梯度检验。** 梯度算错了，损失也可能照样下降，所以梯度需要单独检验。12.5 节只检验了 $W_1$。这里的 `weights` 是数组的列表，如 `[W1, b1, W2, b2]`，`loss(weights)` 返回一个数。请用 1.7 节的**中心差分**（central difference）测出每个导数：把一个元素分别加 `h`、减 `h`，其余元素保持不变。返回一个列表，其中各数组的形状与 `weights` 中的一一对应。函数结束时，`weights` 应保持原样。


# %% slideshow={"slide_type": "fragment"}
def measured_gradients(loss, weights, h):
    """loss, a list of arrays, h a number -> a list of arrays of the same shapes"""
    ...  # your code here


exercises.check("measured_gradients", measured_gradients)

# %% [markdown] slideshow={"slide_type": "slide"} english="b27cf1df"
# ## 12.9 真实数据：十种手写数字
#
# 数据表中有 1,797 个手写数字，每个都是 8 × 8 的图像，墨色深浅取 0 到 16（Alpaydin 和 Kaynak，1998）。隐层值不值得加？请比较 `hidden=32` 的网络与 `hidden=()` 的线性模型。两者都取 `lam=1`，按照[第 6 章](06_validation.ipynb)的步骤来做。`mlp.fit` 自带标准化，因此标准化是在各折内部完成的。
#
# 1. 封存五分之一的样本作为测试集。
# 2. 在其余样本上，用 `validation.learning_curve` 和损失 `validation.misclassified`，按同样的三折画出两个模型的学习曲线，并选定一个模型。
# 3. 重新拟合该模型，只测试一次。打印混淆矩阵，也就是把第 9 章的那张表扩展到十个类别。这次每行对应一个真实数字，每列对应一个预测数字。
# 4. 说明你这样选的理由。你有多大把握？

# %% slideshow={"slide_type": "subslide"}
digits = datasets.load("digits")
pictures = digits.drop(columns="digit").to_numpy().reshape(-1, 8, 8)
_, panels = plt.subplots(2, 10, figsize=(9, 2.4))
for panel, picture, digit in zip(panels.flat, pictures, digits["digit"], strict=False):
    panel.imshow(picture, cmap="gray_r", vmin=0, vmax=16)
    panel.set(title=digit, xticks=[], yticks=[], frame_on=False)
plt.show()

# %% slideshow={"slide_type": "skip"}
# A start: the row numbers of the two sets. Your work goes below.
[(rest, test)] = validation.holdout(len(digits), share=0.2, seed=0)

# %% [markdown] slideshow={"slide_type": "subslide"} english="feb6e224"
# <details><summary>参考解答：学习曲线</summary>
#
# ```python
# from functools import partial
#
# digits = datasets.load("digits")
# X, y = digits.drop(columns="digit").to_numpy(), digits["digit"].to_numpy()
# [(rest, test)] = validation.holdout(len(y), share=0.2, seed=0)
# folds, sizes = validation.stratified(y[rest], 3), [50, 150, 400, 950]
# fits = {"linear": partial(mlp.fit, hidden=(), lam=1), "network": partial(mlp.fit, hidden=32, lam=1)}
# _, axes = plt.subplots(subplot_kw={"xlabel": "training rows", "ylabel": "wrong (%)"})
# for name, fit in fits.items():
#     curve = validation.learning_curve(fit, X[rest], y[rest], folds, validation.misclassified, sizes)
#     seen, unseen = 100 * curve.training.mean(axis=1), 100 * curve.mean
#     [line] = axes.plot(sizes, unseen, "o-", label=f"{name}, validation")
#     axes.plot(sizes, seen, "--", color=line.get_color(), label=f"{name}, training")
#     print(f"{name}: % wrong {unseen.round(1)}, in training at most {seen.max():.1f}")
#     print("  fold by fold, at 950 rows:", (100 * curve.validation[-1]).round(1))
# _ = axes.legend()
# ```
#
# 输出（`linear` 是线性模型，`network` 是网络；各自的第一行是验证错误率和最高的训练错误率，第二行是 950 个样本时各折的错误率，均为百分数）：
#
# ```text
# linear: % wrong [15.9  8.8  5.   3.9], in training at most 0.1
#   fold by fold, at 950 rows: [4.4 4.  3.3]
# network: % wrong [15.6  8.   4.9  3. ], in training at most 0.0
#   fold by fold, at 950 rows: [3.1 3.5 2.3]
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="45eb83f1"
# <details><summary>参考解答：测试</summary>
#
# 训练样本为 950 个时，网络在每一折上都领先，所以选网络。测试线性模型只是为了对照：不论它成绩如何，选择都不再更改。
#
# ```python
# said = {name: fit(X[rest], y[rest]).predict(X[test]) for name, fit in fits.items()}
# confusion = np.zeros((10, 10), dtype=int)
# np.add.at(confusion, (y[test], said["network"]), 1)
# print(confusion)
# linear, network = said["linear"] != y[test], said["network"] != y[test]
# both = linear & network
# print(f"wrong of {len(test)}: network {network.sum()}, linear {linear.sum()}, both {both.sum()}")
# ```
#
# 输出（末行依次是网络、线性模型以及两者都认错的个数）：
#
# ```text
# [[38  0  0  0  0  0  0  0  0  0]
#  [ 0 37  0  0  0  0  0  0  0  0]
#  [ 0  0 47  0  0  0  0  0  0  0]
#  [ 0  0  0 28  0  0  0  0  0  0]
#  [ 0  0  0  0 41  0  0  1  0  0]
#  [ 0  0  0  0  0 32  0  0  0  0]
#  [ 0  0  0  0  0  0 36  0  1  0]
#  [ 0  0  0  0  0  0  0 27  0  0]
#  [ 0  0  0  0  0  0  0  0 30  0]
#  [ 0  0  0  0  0  2  0  0  1 38]]
# wrong of 359: network 5, linear 9, both 5
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"} english="2e01c760"
# <details><summary>参考解答：理由</summary>
#
# **样本数比模型更重要。** 两个模型都几乎分对了全部训练样本，可见都不算过于简单，主要问题在于方差。样本从 50 个增加到 950 个，错误率下降了约 12 个百分点，而且还在下降；隐层带来的改进则不到 1 个百分点。
#
# **我们选网络。** 它在三折上全部胜出，359 个测试数字中认错了 5 个。矩阵的行和列都按 0 到 9 排列，可见这五个中有三个是 9：两个认成了 5，一个认成了 8。
#
# **但证据并不充分。** 每次划分都还有八九个训练样本没有用上，把它们加进去，网络就会输掉一折。另外，只有一个模型认对的测试数字总共才四个。这四个虽然都是网络认对的，但把一枚均匀的硬币抛四次，也有八分之一的概率四次结果相同。况且我们只试了一个 $\lambda$ 和一个随机种子。
#
# 线性模型只有 650 个参数（网络有 2,410 个），损失是凸的，每个数字的权值还能画成图像直接查看。如果你更看重这些，而不在乎每一百个数字多认错一个，那么选线性模型也同样站得住脚。
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"} english="fd16449d"
# ## 本章小结
#
# - 直线解决不了异或问题。隐单元把样本点移到直线能分开的位置，但激活函数必须是非线性的：多个仿射层会合并成一层。
# - softmax 把得分变成概率。采用对数损失时，对单个样本有 $\partial L/\partial s = p - y$。
# - 设 $Z = AW + b$，上游梯度为 $G$，则 $W$ 的梯度是 $A^\top G$，$b$ 的梯度由 $G$ 按列求和得到，$GW^\top$ 继续往回传。
# - 反向传播计算梯度，梯度下降法更新权值。
# - 相同的单元会一直相同，所以要随机初始化。损失不是凸函数，梯度下降法可能停滞，多设一些单元会有帮助。

# %% [markdown] slideshow={"slide_type": "subslide"} english="58057733"
# 本课程的最后一个模型，归根结底仍是第 1 章的三个选择：**模型**如今能自己学习特征，**损失**评价的是概率，**算法**依然是一路下坡。规模最大的网络也由这三个选择构成，面对它们，你同样可以问这三个问题。

# %% slideshow={"slide_type": "skip"}
exercises.progress("mlp")

# %% [markdown] slideshow={"slide_type": "skip"} english="6aea65ea"
# **延伸阅读。** Rumelhart、Hinton 和 Williams，“Learning representations by back-propagating errors”（*Nature*，1986）。Goodfellow、Bengio 和 Courville，*Deep Learning* 第 6 章，开篇就用同样的两个 ReLU 解决异或问题。Nielsen，*Neural Networks and Deep Learning* 第 2 章，循序渐进地讲解反向传播。Kingma 和 Ba，“Adam: A Method for Stochastic Optimization”（2015）。
#
# **上一章：** [11. 支持向量机](11_svm.ipynb)。**下一章：** [13. 你自己的数据](13_your_data.ipynb)，看看这些方法用在你关心的数据上是否管用。
#
# **术语表：** [本课程的全部术语](glossary.ipynb)。
